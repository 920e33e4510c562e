// Between a caller's grid-after-grid array and the kernels' layout of a grid to a lane:
//
//   memory   a0 a1 a2 .. b0 b1 b2 .. c0 c1 c2 ..        rows[0]   a0 b0 c0 ..
//                                                 ->    rows[1]   a1 b1 c1 ..
//                                                       rows[2]   a2 b2 c2 ..
#pragma once

#include <cstddef>
#include <cstring>

#include "core/simd/lanes.hpp"
#include "core/simd/unroll.hpp"
#include "gridsieve/size.hpp"
#include "gridsieve/verdict.hpp"

namespace gridsieve {

// How many rows one part of a vector holds.
template <class Row>
constexpr int part_rows = simd::part_bytes / static_cast<int>(sizeof(Row));

// Transposes the square of words in each part of `block`.
template <class Row>
inline void transpose_parts(simd::Lanes<Row> (&block)[part_rows<Row>]) {
  constexpr int side = part_rows<Row>;
  simd::for_each_index(simd::Fixed<__builtin_ctz(side)>{}, [&](int /*round*/) {
    simd::Lanes<Row> next[side];
    simd::for_each_index(simd::Fixed<side / 2>{}, [&](int i) {
      simd::interleave(block[i], block[i + side / 2], next[2 * i], next[2 * i + 1]);
    });
    simd::for_each_index(simd::Fixed<side>{}, [&](int i) { block[i] = next[i]; });
  });
}

// Loads a vector's worth of the `remaining` grids. Lanes past the last grid are zero, and nothing
// past it is read.
template <class Row, class Count>
inline void load_group(const Row* grids, std::size_t remaining, Count row_count,
                       simd::Lanes<Row>* rows) {
  constexpr int side = part_rows<Row>;
  constexpr int lanes = simd::lane_count<Row>;
  const int height = row_count;
  const int needed = lanes * height + (height < side ? side : 0);
  Row padded[lanes * max_side];
  if (remaining * height < static_cast<std::size_t>(needed)) [[unlikely]] {
    std::memset(padded, 0, needed * sizeof(Row));
    std::memcpy(padded, grids, remaining * height * sizeof(Row));
    grids = padded;
  }
  const auto load_block = [&](int first) {
    simd::Lanes<Row> block[side];
    simd::for_each_index(simd::Fixed<side>{}, [&](int i) {
      block[i] = simd::load_parts<Row>(
          [&](int part) { return grids + (part * side + i) * height + first; });
    });
    transpose_parts<Row>(block);
    simd::for_each_index(simd::Fixed<side>{}, [&](int i) {
      if (i < height) rows[first + i] = block[i];
    });
  };
  for (int first = 0; first + side < height; first += side) load_block(first);
  load_block(height > side ? height - side : 0);
}

// A verdict in each lane, as its two 16-bit halves.
template <class Row, class Arch = simd::Arch>
struct LaneVerdicts {
  simd::Lanes<Row> reason_and_place;
  simd::Lanes<Row> row_and_column;

  static simd::Lanes<Row> encode(Reason reason, Place place = Place::none) {
    return simd::splat<Row>(static_cast<int>(reason) | static_cast<int>(place) << 8);
  }

  void store(Verdict* verdicts, std::size_t remaining) const {
    static_assert(sizeof(Verdict) == 4 && offsetof(Verdict, place) == 1 &&
                  offsetof(Verdict, row) == 2 && __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__);
    constexpr std::size_t lanes = simd::lane_count<Row>;
    Row low[lanes];
    Row high[lanes];
    reason_and_place.store_unaligned(low);
    row_and_column.store_unaligned(high);
    std::uint32_t words[lanes];
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      words[lane] = static_cast<std::uint32_t>(low[lane]) | static_cast<std::uint32_t>(high[lane])
                                                                << 16;
    }
    if (remaining >= lanes) {
      std::memcpy(static_cast<void*>(verdicts), words, sizeof(words));
    } else {
      std::memcpy(static_cast<void*>(verdicts), words, remaining * sizeof(Verdict));
    }
  }
};

}  // namespace gridsieve
