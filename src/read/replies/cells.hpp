// The cells in a row of an answer, whatever their symbols.
#pragma once

#include <string_view>
#include "read/spelling/drawing.hpp"
#include "system/io/text.hpp"

namespace gridsieve {

// Returns false if the text has a word. A row too long for any grid is cut short.
bool split_cells(std::string_view row, const ReadOptions& options, Cells& cells);

inline bool is_bullet(std::string_view cell) { return cell == "-" || cell == "*" || cell == "•"; }

}  // namespace gridsieve
