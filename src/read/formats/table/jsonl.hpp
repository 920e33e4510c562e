// What the format `json` borrows from `jsonl`.
#pragma once

#include "read/formats/format.hpp"
#include "read/formats/table/fields.hpp"

namespace gridsieve {

// Whether a value is an array of records, and not itself a grid or another record.
bool is_record_list(Json value, const ReadOptions& options);

// Whether the line is one JSON record.
bool is_jsonl_record(std::string_view line, const ReadOptions& options);

// For an array that was taken for one grid.
std::optional<OtherReading> reading_as_record_list(const ReadOptions& options);

std::string describe(simdjson::error_code error);

void write_json_record(const ParsedRecord& parsed, const WriteOptions& options, std::string& out);

}  // namespace gridsieve
