// One board as plain text.
#pragma once

#include <string>
#include "grid/board.hpp"

namespace gridsieve {

struct RowStyle {
  char between_cells = '\0';  // none
  char after_row = '\n';      // likewise
  std::string_view blank = ".";
  std::string_view any_clue = "?";
};

void spell_rows(const Board& board, Kind kind, const RowStyle& style, std::string& out);

// Whether a Nurikabe board has a clue that is more than one digit.
bool has_long_clue(const Board& board);

// As `lines` has it: rows joined by slashes, unless it is a square Binario from 6x6 up.
void spell_line_grid(const Board& board, Kind kind, std::string& out, bool always_slashes = false);

}  // namespace gridsieve
