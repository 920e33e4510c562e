// Flood fill over whole rows, with a board in each lane.
#pragma once

#include <cstdint>
#include <limits>

#include "gridsieve/detail/lines.hpp"

namespace gridsieve {

// The cells of `open` that steps to the left reach. Each round doubles the distance.
template <class Lanes, class Vector>
inline Vector fill_leftwards(Vector filled, Vector open) {
#pragma GCC unroll 6
  for (int step = 1; step < std::numeric_limits<typename Lanes::Row>::digits; step *= 2) {
    filled = filled | (open & (filled >> step));
    open = open & (open >> step);
  }
  return filled;
}

// The stretches of `open` that hold a seed.
template <class Lanes, class Vector>
inline Vector fill_row(Vector seeds, Vector open) {
  return fill_leftwards<Lanes>(detail::run_on(seeds, open), open);
}

// Grows `filled` within `open` from its seeds, which are in `seed_rows`, and returns the rows that
// then have cells. Only a row next to a change is visited again, so a winding sea costs a visit
// for each row that it crosses, not a pass over the board for each turn.
template <class Lanes, class Vector>
inline std::uint64_t flood(Vector* filled, const Vector* open, int height,
                           std::uint64_t seed_rows) {
  std::uint64_t touched = 0;
  std::uint64_t later = 0;
  // Each round takes the pending rows from the top; those above a change wait for the next.
  for (std::uint64_t pending = seed_rows; (pending | later) != 0;) {
    if (pending == 0) {
      pending = later;
      later = 0;
    }
    const int r = __builtin_ctzll(pending);
    const std::uint64_t row = std::uint64_t{1} << r;
    pending ^= row;
    touched |= row;
    const Vector grown = filled[r] = fill_row<Lanes>(filled[r], open[r]);
    const auto leak_into = [&](int next) {
      const Vector fresh = grown & open[next] & ~filled[next];
      filled[next] = filled[next] | fresh;
      return static_cast<std::uint64_t>(Lanes::lanes_with(fresh) != 0) << next;
    };
    if (r + 1 < height) pending |= leak_into(r + 1);
    if (r > 0) later |= leak_into(r - 1);
  }
  return touched;
}

}  // namespace gridsieve
