// For kernels that are compiled for every back end, the scalar one included.
#pragma once

#include <cstddef>

#include "core/simd/this_build.hpp"

#if !defined(GRIDSIEVE_ISA_SCALAR)
#include "core/board/lane_groups.hpp"
#endif

namespace gridsieve {

// How many lanes the next of the `remaining` grids fill.
template <class Lanes>
inline int lanes_filled(std::size_t remaining) {
  return remaining < Lanes::count ? static_cast<int>(remaining) : Lanes::count;
}

// Puts the next of the `remaining` grids in each lane: `rows[r]` gets row r of them all.
template <class Lanes>
inline void load_rows(const typename Lanes::Row* grids, [[maybe_unused]] std::size_t remaining,
                      int height, typename Lanes::Vector* rows) {
#if defined(GRIDSIEVE_ISA_SCALAR)
  for (int r = 0; r < height; ++r) rows[r] = grids[r];
#else
  load_group(grids, remaining, height, rows);
#endif
}

// The other way, for the first `count` lanes.
template <class Lanes>
inline void store_rows(const typename Lanes::Vector* rows, int height, int count,
                       typename Lanes::Row* grids) {
  for (int r = 0; r < height; ++r) {
    typename Lanes::Row row[Lanes::count];
    Lanes::store(row, rows[r]);
    for (int lane = 0; lane < count; ++lane) grids[lane * height + r] = row[lane];
  }
}

}  // namespace gridsieve
