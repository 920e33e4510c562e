// One board as plain text.
#pragma once

#include "core/board/cell_reader.hpp"
#include "core/board/kind.hpp"

namespace gridsieve {

// A long clue needs something between the cells.
void spell_rows(const Board& board, const Codec& codec, RowStyle style, std::string& out);

// Calls `use(blanks, is_one)` for each cell of a grid of colours that is not blank, with how many
// blanks are right before it. Returns how many are behind the last.
template <class Use>
int for_each_given(const Board& board, Use use) {
  const Size size = board.size;
  int next = 0;
  // Several rows go in a word, since the end of each loop is hard to predict.
  for (int r = 0; r < size.rows;) {
    const int first = r * size.columns;
    std::uint64_t known = 0;
    std::uint64_t ones = 0;
    for (int shift = 0; r < size.rows && shift + size.columns <= 64; shift += size.columns, ++r) {
      known |= board.known[r] << shift;
      ones |= board.ones[r] << shift;
    }
    for (; known != 0; known &= known - 1) {
      const int place = std::countr_zero(known);
      use(first + place - next, has_bit(ones, place));
      next = first + place + 1;
    }
  }
  return size.cells() - next;
}

// Whether a board has a clue that is more than one character.
inline bool has_long_clue(const Board& board, const Codec& codec) {
  return std::ranges::any_of(board.clues, [&](std::uint16_t clue) {
    return clue > 9 && codec.character_of({Symbol::clue, clue}) == '\0';
  });
}

// In a marking kind, whether the board is a solution that is just marks. It is written as 0 and 1.
inline bool is_mask(const Board& board, Kind kind) {
  return kind->is_marking() && board.clues.empty() && !board.has_blank();
}

// The cells of a board of any kind. They have `between` them if a clue is long. Regions are written
// as letters in order, or as numbers if they are too many.
void spell_cells(const Board& board, Kind kind, RowStyle style, char between, std::string& out);

// As `lines` has it: rows joined by slashes, and each part behind a colon. A square from 6x6 up has
// no slashes, unless its kind has narrow grids or parts.
void spell_line_grid(const Board& board, Kind kind, std::string& out, bool always_slashes = false);
// A number, or a region's letters as the puzzle has them.
std::string name_of_clue(std::uint16_t clue, const Codec& codec);
// Of a part that is not of edges.
std::string spell_numbers(const Board& part, const Codec& codec, int line);

}  // namespace gridsieve
