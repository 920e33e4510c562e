// Cells as numbers: 0 and 1, and -1 for a blank. Nurikabe has its clues, and a few more below -1.
#pragma once

#include "formats/array/numbers.hpp"
#include "spelling/board_builder.hpp"

namespace gridsieve {

enum CellNumber : int { blank_cell = -1, black_cell = -2, any_clue_cell = -3, white_cell = -4 };

// Adds the numbers of one grid to a board.
class NumberCells {
 public:
  explicit NumberCells(BoardBuilder& builder) : builder_(builder) {}

  bool add(const Number& number);

 private:
  bool add_integer(std::int64_t value);

  BoardBuilder& builder_;
  bool has_zero_ = false;
  bool has_minus_one_ = false;
};

// A shortcut for a grid of nothing but 0, 1 and blanks. For any other it returns false.
bool read_plain_numbers(const NumberArray& grid, const ReadOptions& options, Narrower& narrower,
                        Board& board);

// Writes the cells in reading order.
template <class Item>
void write_numbers(const Board& board, Kind kind, Item* out) {
  const bool has_clues = traits(kind).has_clues;
  const std::array<int, 2> colours{has_clues ? white_cell : 0, has_clues ? black_cell : 1};
  for (int r = 0; r < board.size.rows; ++r) {
    for (int c = 0; c < board.size.columns; ++c) {
      const int colour = colours[board.ones[r] >> c & 1U];
      out[r * board.size.columns + c] =
          static_cast<Item>(has_bit(board.known[r], c) ? colour : blank_cell);
    }
  }
  for_each_clue(board, [&](Cell cell, int clue) {
    out[cell.row * board.size.columns + cell.column] =
        static_cast<Item>(clue == 0 ? any_clue_cell : clue);
  });
}

}  // namespace gridsieve
