// The questions that strategies are made of. None has a path of its own.
#pragma once

#include "core/board/board.hpp"

namespace gridsieve::hidden_cell {

// Rows up to `last` are `upper`, and the rest `lower`.
inline Lines split_at(int n, int last, std::uint64_t upper, std::uint64_t lower) {
  Lines matrix{};
  for (int r = 0; r < n; ++r) matrix[r] = r <= last ? upper : lower;
  return matrix;
}

inline Lines is_in_row(int n, int row) {
  Lines matrix = split_at(n, n, low_bits(n), 0);
  matrix[row] = 0;
  return matrix;
}

inline Lines is_in_column(int n, int column) {
  return split_at(n, n, low_bits(n) ^ bit_at(column), 0);
}

// For a cell that is known to be in `column`.
inline Lines is_at_or_above(int n, int row, int column) {
  return split_at(n, row, low_bits(n) ^ bit_at(column), bit_at(n - 1));
}

// Column lane-1 hangs down to row `to`, and column lane+1 stands up to row `from`. The cells that
// would join them are those of the lane in rows `from` to `to`.
inline void add_tooth(Lines& matrix, int n, int lane, int from, int to) {
  for (int r = 1; lane > 0 && r <= std::min(to, n - 3); ++r) matrix[r] |= bit_at(lane - 1);
  for (int r = std::max(from, 2); lane < n - 1 && r <= n - 2; ++r) matrix[r] |= bit_at(lane + 1);
}

// Full teeth on every third lane from `first` to `last`. They hang from the first row, and stand on
// the last.
inline Lines comb_of(int n, int first, int last) {
  Lines matrix{};
  matrix[0] = matrix[n - 1] = low_bits(n);
  for (int lane = first; lane <= last; lane += 3) add_tooth(matrix, n, lane, 1, n - 2);
  return matrix;
}

// The answer from `first` to `last`, given a test of whether it is at most some value.
template <class AtMost>
int bisect(int first, int last, AtMost at_most) {
  while (first < last) {
    const int middle = (first + last) / 2;
    if (at_most(middle)) {
      last = middle;
    } else {
      first = middle + 1;
    }
  }
  return first;
}

// The first value from `first` that passes the test, or else `last`, which is not tested.
template <class Test>
int first_passing(int first, int last, Test test) {
  while (first < last && !test(first)) ++first;
  return first;
}

}  // namespace gridsieve::hidden_cell
