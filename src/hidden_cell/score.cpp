#include "hidden_cell/score.hpp"

#include "gridsieve/path.hpp"

namespace gridsieve::hidden_cell {

bool has_path(const Lines& matrix, int n, Cell hidden) {
  return path::check(first_lines(matrix, n), n, hidden).valid();
}

Score play_every_cell(const Strategy& strategy, int n) {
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
