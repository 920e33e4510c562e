// One board to and from plain text.
#pragma once

#include "grid/kind.hpp"

namespace gridsieve {

struct RowStyle {
  char between_cells = '\0';  // none
  char after_row = '\n';      // likewise
};
void spell_rows(const Board& board, const Codec& codec, RowStyle style, std::string& out);

// Whether a board has a clue that is more than one digit.
bool has_long_clue(const Board& board);

// As `lines` has it: rows joined by slashes, and each part behind a colon. A square from 6x6 up has
// no slashes, unless its kind has narrow grids or parts.
void spell_line_grid(const Board& board, Kind kind, std::string& out, bool always_slashes = false);
// Of a part that is not of edges.
std::string spell_numbers(const Board& part, const Codec& codec, int line);

// These two take only the characters that are written, and return what is wrong, or nothing.
std::string read_rows(std::string_view text, const Codec& codec, Board& board);
std::string read_part(std::string_view text, const Part& part, Size cells, Board& board);

}  // namespace gridsieve
