// scan, scan-bisect, shells and comb are from the editorial of CodeChef's HIDECELL, by Jatin Yadav.
#include "front/hidden_cell/strategies.hpp"

#include <vector>

#include "front/hidden_cell/queries.hpp"

namespace gridsieve::hidden_cell {
namespace {

int scan_rows(int n, int last, const Ask& ask) {
  return first_passing(1, last, [&](int row) { return ask(is_in_row(n, row)); });
}

int scan_columns(int n, int last, const Ask& ask) {
  return first_passing(1, last, [&](int column) { return ask(is_in_column(n, column)); });
}

int bisect_rows(int n, int first, int last, int column, const Ask& ask) {
  return bisect(first, last, [&](int row) { return ask(is_at_or_above(n, row, column)); });
}

Lines is_on_diagonal(int n) {
  Lines matrix{};
  for (int r = 0; r < n; ++r)
    matrix[r] = r == 0 || r == n - 1 ? bit_at(r) : low_bits(n) ^ bit_at(r);
  return matrix;
}

// Whether the larger coordinate is k. It misses the cell (k, k).
Lines is_in_shell(int n, int k) {
  Lines matrix = split_at(n, k, low_bits(n) ^ bit_at(k), low_bits(n));
  matrix[k] &= ~low_bits(k);
  return matrix;
}

// A tooth tests its own column, except that in the top and bottom rows it is off by one.
int lane_of(int n, Cell cell) {
  return cell.column + (cell.row == 1 ? -1 : cell.row == n - 2 ? 1 : 0);
}

// The cells of the lanes that leave this remainder by 3, by lane and then by row.
std::vector<Cell> cells_of_class(int n, int remainder) {
  std::vector<Cell> cells;
  cells.reserve(n * n / 3 + n);
  for (int lane = remainder; lane < n; lane += 3) {
    for (int row = 1; row <= n - 2; ++row) {
      const int column = lane - lane_of(n, {row, 0});
      if (column >= 1 && column <= n - 2) cells.push_back({row, column});
    }
  }
  return cells;
}

}  // namespace

Cell scan(int n, const Ask& ask) {
  const int row = scan_rows(n, n - 1, ask);
  return {row, scan_columns(n, n - 1, ask)};
}

Cell scan_bisect(int n, const Ask& ask) {
  const int column = scan_columns(n, n - 1, ask);
  return {bisect_rows(n, 1, n - 2, column, ask), column};
}

Cell shells(int n, const Ask& ask) {
  if (ask(is_on_diagonal(n))) {
    const int row = scan_rows(n, n - 2, ask);
    return {row, row};
  }
  int k = n - 2;
  while (k > 2 && !ask(is_in_shell(n, k))) --k;
  if (ask(is_in_row(n, k))) return {k, scan_columns(n, k - 1, ask)};
  return {scan_rows(n, k - 1, ask), k};
}

Cell comb(int n, const Ask& ask) {
  for (const int row : {1, n - 2}) {
    if (!ask(is_in_row(n, row))) continue;
    return {row, bisect(1, n - 2, [&](int column) {
              Lines matrix = split_at(n, n - 2, low_bits(column + 1), low_bits(n));
              matrix[row] = 0;
              return ask(matrix);
            })};
  }
  const int first = first_passing(1, 3, [&](int column) { return ask(comb_of(n, column, n - 2)); });
  const int column = first + 3 * bisect(0, (n - 2 - first) / 3, [&](int tooth) {
                               return ask(comb_of(n, first, first + 3 * tooth));
                             });
  return {bisect_rows(n, 2, n - 3, column, ask), column};
}

Cell lanes(int n, const Ask& ask) {
  if (n < 5) {
    const int row = scan_rows(n, n - 2, ask);
    return {row, scan_columns(n, n - 2, ask)};
  }
  // The largest class gets the fewest questions here, since it needs the most below.
  std::array classes{cells_of_class(n, 0), cells_of_class(n, 1), cells_of_class(n, 2)};
  std::ranges::stable_sort(classes,
                           [](const auto& a, const auto& b) { return a.size() > b.size(); });
  const auto first_lane = [&](const std::vector<Cell>& cells) { return lane_of(n, cells.front()); };
  const std::vector<Cell>& cells = classes[first_passing(
      0, 2, [&](int i) { return ask(comb_of(n, first_lane(classes[i]), n - 1)); })];

  return cells[bisect(0, static_cast<int>(cells.size()) - 1, [&](int middle) {
    const int lane = lane_of(n, cells[middle]);
    const int row = cells[middle].row;
    // A tooth down to row n-3 also tests the row below, so there the question is turned round.
    const bool turned = row == n - 3;
    Lines matrix = turned ? comb_of(n, lane + 3, n - 1) : comb_of(n, first_lane(cells), lane - 1);
    add_tooth(matrix, n, lane, turned ? n - 2 : 1, turned ? n - 2 : row);
    return ask(matrix) != turned;
  })];
}

}  // namespace gridsieve::hidden_cell
