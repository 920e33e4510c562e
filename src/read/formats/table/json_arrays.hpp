// A record as an app would load it: arrays and numbers, which are those of the Python package.
#pragma once

#include <string>

#include "read/records/parsed_record.hpp"

namespace gridsieve {

// The name of a field which says that -1 is a blank, where that would be in doubt.
inline constexpr std::string_view blank_field = "blank";

// As members of an object.
void append_puzzle_as_arrays(const ParsedRecord& parsed, std::string& out);
void append_grid_as_arrays(const Board& board, Kind kind, std::string& out);

}  // namespace gridsieve
