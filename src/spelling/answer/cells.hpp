// The cells in a row of an answer, whatever their symbols.
#pragma once

#include <string_view>
#include <vector>
#include "spelling/read_options.hpp"

namespace gridsieve {

using Cells = std::vector<std::string_view>;

// Returns false if the text has a word. A row too long for any grid is cut short.
bool split_cells(std::string_view row, const ReadOptions& options, Cells& cells);

// Whether a run of letters is a word, and not cells such as xoxo, ABBA or None.
bool is_word(std::string_view letters, const Alphabet& alphabet);

// Without "Row 3:" or "3)" in front.
std::string_view without_row_label(std::string_view line);

}  // namespace gridsieve
