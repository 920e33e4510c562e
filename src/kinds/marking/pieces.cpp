#include "kinds/marking/pieces.hpp"

#include "core/board/board.hpp"
#include "core/board/flood.hpp"
#include "core/simd/scalar_lanes.hpp"

namespace gridsieve::marking {

void find_unmarked_piece(Cell start, const std::uint64_t* marks, Size size, std::uint64_t* piece) {
  Lines unmarked{};
  for (int r = 0; r < size.rows; ++r) {
    unmarked[r] = ~marks[r] & low_bits(size.columns);
    piece[r] = r == start.row ? bit_at(start.column) : 0;
  }
  flood<simd::ScalarLanes<std::uint64_t>>(piece, unmarked.data(), size.rows, bit_at(start.row));
}

}  // namespace gridsieve::marking
