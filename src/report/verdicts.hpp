// A record's verdict, in each of the reports that have a line for it.
#pragma once

#include <string>

#include "kinds/kind_table.hpp"
#include "ops/summary.hpp"

namespace gridsieve {

// The fault in words, with its options still to be spelt. The record is not valid.
std::string fault_in_words(const Record& record, const JudgeOptions& options);

void append_verdict_line(Verdict verdict, std::string& out);

// `file_json` is the file's name as a JSON string.
// The object is left open, for further members.
void append_json_members(std::string_view file_json, const Record& record,
                         const JudgeOptions& options, std::string& out);

}  // namespace gridsieve
