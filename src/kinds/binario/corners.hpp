// A second solution without a search. Four blanks at the corners of a rectangle, whose colours
// alternate, can swap them and keep every count. So only runs, repeats and signs can stand in the
// way.
#pragma once

#include <optional>

#include "core/board/board.hpp"

namespace gridsieve::binario {

struct Corners {
  std::array<int, 2> rows;
  std::uint64_t columns;  // two bits

  void swap_in(Lines& ones) const {
    for (const int r : rows) ones[r] ^= columns;
  }
};

// As row masks, the cells that have a sign on their right, and those that have one below.
struct SignedCells {
  Lines right;
  Lines below;
};

// If the ones are a solution, so is what the swap makes of them. `signs` may be null.
std::optional<Corners> find_corners(const Lines& ones, const Lines& givens, Size size,
                                    bool allow_repeats, const SignedCells* signs);

}  // namespace gridsieve::binario
