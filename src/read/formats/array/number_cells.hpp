// Cells as the numbers of an array.
#pragma once

#include "read/formats/array/numbers.hpp"
#include "read/spelling/board_builder.hpp"

namespace gridsieve {

bool add_number(BoardBuilder& builder, const Number& number);

// Reads a grid without a call for each item. If anything in it is odd, it returns false.
bool read_plain_numbers(const NumberArray& grid, BoardBuilder& builder, Narrower& narrower,
                        Board& board);

// Writes the cells in reading order.
template <class Item>
void write_numbers(const Board& board, const Codec& codec, Item* out) {
  const std::array colours{codec.number_of({Symbol::zero}), codec.number_of({Symbol::one})};
  const int blank_cell = codec.number_of({Symbol::blank});
  for (int r = 0; r < board.size.rows; ++r) {
    for (int c = 0; c < board.size.columns; ++c) {
      const int colour = colours[board.ones[r] >> c & 1U];
      out[r * board.size.columns + c] =
          static_cast<Item>(has_bit(board.known[r], c) ? colour : blank_cell);
    }
  }
  for_each_clue(board, [&](Cell cell, std::uint16_t clue) {
    out[cell.row * board.size.columns + cell.column] =
        static_cast<Item>(codec.number_of({Symbol::clue, clue}));
  });
}

}  // namespace gridsieve
