#pragma once

#include <algorithm>
#include <cstdint>

#include "front/hidden_cell/strategies.hpp"
#include "gridsieve/path.hpp"

namespace gridsieve::hidden_cell {

// Of the cases that were solved.
struct Score {
  std::uint64_t solved = 0;
  std::uint64_t max_queries = 0;
  std::uint64_t total_queries = 0;

  void add(std::uint64_t queries) {
    *this = {solved + 1, std::max(max_queries, queries), total_queries + queries};
  }
  [[nodiscard]] double mean_queries() const {
    return solved == 0 ? 0 : static_cast<double>(total_queries) / static_cast<double>(solved);
  }
};

inline int count_hiding_places(int n) { return (n - 2) * (n - 2); }
inline Cell hiding_place(int n, int index) { return {1 + index / (n - 2), 1 + index % (n - 2)}; }

// The true reply to a query.
inline bool has_path(const Lines& matrix, int n, Cell hidden) {
  return path::check(first_lines(matrix, n), n, hidden).valid();
}

// Plays against every cell, with no limit on queries.
inline Score play_every_cell(const Strategy& strategy, int n) {
  Score score;
  for (int index = 0; index < count_hiding_places(n); ++index) {
    const Cell hidden = hiding_place(n, index);
    std::uint64_t queries = 0;
    const Cell found = strategy.find(n, [&](const Lines& matrix) {
      ++queries;
      return has_path(matrix, n, hidden);
    });
    if (found == hidden) score.add(queries);
  }
  return score;
}

}  // namespace gridsieve::hidden_cell
