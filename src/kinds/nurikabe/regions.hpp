// Flood fill on one board, for code outside the kernels.
#pragma once

#include "core/board/board.hpp"
#include "core/board/flood.hpp"
#include "core/simd/scalar_lanes.hpp"

namespace gridsieve::nurikabe {

// The cells of `open` that connect to `start`.
inline Lines region_at(Cell start, const Lines& open, int height) {
  Lines region{};
  region[start.row] = bit_at(start.column);
  flood<simd::ScalarLanes<std::uint64_t>>(region.data(), open.data(), height, bit_at(start.row));
  return region;
}

inline Lines white_cells(const Lines& black, Size size) {
  Lines white{};
  for (int r = 0; r < size.rows; ++r) white[r] = ~black[r] & low_bits(size.columns);
  return white;
}

}  // namespace gridsieve::nurikabe
