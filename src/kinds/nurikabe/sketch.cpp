#include "kinds/nurikabe/sketch.hpp"

#include "kinds/nurikabe/regions.hpp"

namespace gridsieve::nurikabe {

Cell any_cell(Size size, Random& random) {
  const int cell = random.below(size.cells());
  return {cell / size.columns, cell % size.columns};
}

Cell any_cell_of(const Lines& cells, int count, Random& random) {
  int row = 0;
  for (int skip = random.below(count); skip >= std::popcount(cells[row]); ++row)
    skip -= std::popcount(cells[row]);
  return {row, random.bit_of(cells[row])};
}

bool has_pool_near(const Lines& black, int row, int height) {
  const auto has_pool = [&](int top) {
    const std::uint64_t doubled = top >= 0 && top + 1 < height ? black[top] & black[top + 1] : 0;
    return (doubled & doubled >> 1) != 0;
  };
  return has_pool(row - 1) || has_pool(row);
}

std::array<Cell, 4> neighbours(Cell at) {
  return {{{at.row - 1, at.column},
           {at.row + 1, at.column},
           {at.row, at.column - 1},
           {at.row, at.column + 1}}};
}

Lines grow_sea(Size size, Random& random) {
  Lines black{};
  std::vector<Cell> shore{any_cell(size, random)};
  while (!shore.empty()) {
    std::swap(shore[random.below(static_cast<int>(shore.size()))], shore.back());
    const Cell cell = shore.back();
    shore.pop_back();
    if (!size.contains(cell) || has_bit(black[cell.row], cell.column)) continue;
    flip(black, cell);
    if (has_pool_near(black, cell.row, size.rows)) {
      flip(black, cell);
    } else {
      for (const Cell next : neighbours(cell)) shore.push_back(next);
    }
  }
  return black;
}

bool holds_together(const Lines& black, Cell cell, Size size) {
  std::array<Cell, 4> around = neighbours(cell);
  auto* const end = std::remove_if(around.begin(), around.end(), [&](Cell next) {
    return !size.contains(next) || !has_bit(black[next.row], next.column);
  });
  if (end <= around.begin() + 1) return end != around.begin();
  const Lines sea = region_at(around[0], black, size.rows);
  return std::all_of(around.begin(), end,
                     [&](Cell next) { return has_bit(sea[next.row], next.column); });
}

void add_clue(Board& board, Cell cell, int number) {
  board.clues.insert(board.clues.begin() + clue_index(board, cell),
                     static_cast<std::uint16_t>(number));
  flip(board.clue_cells, cell);
}

void remove_clue(Board& board, Cell cell) {
  if (!has_bit(board.clue_cells[cell.row], cell.column)) return;
  board.clues.erase(board.clues.begin() + clue_index(board, cell));
  flip(board.clue_cells, cell);
}

}  // namespace gridsieve::nurikabe
