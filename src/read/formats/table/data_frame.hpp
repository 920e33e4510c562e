// The layouts in which pandas writes a table as one JSON object, and no option could find its rows:
//     columns  {"puzzle": {"0": ..., "1": ...}, "id": {"0": ..., "1": ...}}
//     list     {"puzzle": [..., ...], "id": [..., ...]}
//     split    {"columns": ["puzzle", "id"], "index": [0, 1], "data": [[..., ...], [..., ...]]}
#pragma once

#include "read/formats/table/fields.hpp"

namespace gridsieve {

bool has_numbered_keys(simdjson::dom::object object);

// The first cell, if the value is a column with numbered rows.
std::optional<Json> first_in_column(Json value);

// The rows, as a line of JSON each. Nothing unless the value is such a table, with a puzzle column.
std::optional<std::string> rows_of_data_frame(Json value, const ReadOptions& options);

// Whether the line starts an object whose first value is a list.
bool starts_with_a_column(std::string_view line);

// For a line that is too long to see whole: whether it starts as pandas starts a document.
bool starts_like_data_frame(std::string_view line);

}  // namespace gridsieve
