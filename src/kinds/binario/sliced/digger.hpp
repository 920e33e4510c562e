// Takes givens away from many solved grids at once.
//
// Tango puzzles, and sides over 32, are not dug here, but one puzzle at a time.
#pragma once

#include "kinds/binario/sliced/stack.hpp"

namespace gridsieve::binario {

struct DigTask {
  Size size;
  bool allow_repeats = false;
  Difficulty top;  // no higher than Stack::highest_rung
  // They start as finished grids. A given goes if the techniques up to `top` get it back.
  RowMasks<void> grids;
  // For each grid, the order in which its cells are tried, by their places in reading order.
  std::span<const std::uint16_t> orders;
};

// Whether so many grids are dug sooner together than one at a time.
bool is_worth_digging(std::size_t count, Size size, const Stack& stack);

// Each grid keeps the givens that digging it alone would leave.
void dig(const DigTask& task, Stack& stack);

}  // namespace gridsieve::binario
