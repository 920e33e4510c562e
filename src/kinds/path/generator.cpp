#include "kinds/path/generator.hpp"

#include <stdexcept>

namespace gridsieve::path {
namespace {

// Each order of the steps is as likely as any other.
void walk(Lines& rows, Cell from, Cell to, Random& random) {
  for (rows[from.row] |= bit_at(from.column); from != to; rows[from.row] |= bit_at(from.column)) {
    const int down = to.row - from.row;
    ++(random.below(down + to.column - from.column) < down ? from.row : from.column);
  }
}

}  // namespace

Lines find_path(Lines rows, Size size, std::optional<Cell> hidden) {
  if (hidden) rows[hidden->row] |= bit_at(hidden->column);
  std::uint64_t reached = 1;
  for (int r = 0; r < size.rows; ++r) rows[r] = reached = detail::run_on(reached, rows[r]);
  Lines path{};
  Cell at{size.rows - 1, size.columns - 1};
  if (!has_bit(reached, at.column)) return path;
  for (path[at.row] |= bit_at(at.column); at != Cell{}; path[at.row] |= bit_at(at.column)) {
    --(at.row > 0 && has_bit(rows[at.row - 1], at.column) ? at.row : at.column);
  }
  return path;
}

Lines random_matrix(Size size, std::optional<Cell> hidden, Random& random) {
  Lines rows{};
  for (int r = 0; r < size.rows; ++r) {
    // Five cells in eight: just short of where paths appear by themselves.
    const std::uint64_t half = random.next();
    const std::uint64_t other_half = random.next();
    rows[r] = (half | (other_half & random.next())) & low_bits(size.columns);
  }
  const Cell middle = hidden.value_or(Cell{});
  walk(rows, {}, middle, random);
  walk(rows, middle, {size.rows - 1, size.columns - 1}, random);
  if (hidden) rows[hidden->row] &= ~bit_at(hidden->column);
  return rows;
}

void spoil(Lines& rows, Size size, std::optional<Cell> hidden, Random& random) {
  if (hidden && size.cells() == 1)
    throw std::runtime_error(
        "a 1x1 matrix with a hidden cell always has a path. Leave out --faulty.");
  for (Lines path = find_path(rows, size, hidden); path[0] != 0;
       path = find_path(rows, size, hidden)) {
    const int row = random.below(size.rows);
    rows[row] &= ~bit_at(random.bit_of(path[row]));
  }
}

}  // namespace gridsieve::path
