// Seeded Binario puzzles, made one at a time.
#pragma once

#include "kinds/binario/generator.hpp"
#include "support/boards.hpp"

namespace gridsieve::binario {

// With one solution, which its `ones` hold, and no given that the techniques up to `top` can spare.
inline Puzzle dug_puzzle(GridMaker& maker, Size size, Difficulty top, Random& random) {
  Puzzle puzzle{.size = size, .ones = maker.grid(random)};
  std::fill_n(puzzle.givens.begin(), size.rows, low_bits(size.columns));
  std::vector<std::uint16_t> order(size.cells());
  shuffle_cells(order, random);
  maker.dig(puzzle.ones, puzzle.givens, std::min(top, Difficulty::repeat), order);
  if (top == Difficulty::lookahead) maker.dig(puzzle.ones, puzzle.givens, top, order);
  if (top == Difficulty::search)
    maker.minimise(puzzle.ones, puzzle.givens, random, default_max_steps);
  return puzzle;
}

}  // namespace gridsieve::binario
