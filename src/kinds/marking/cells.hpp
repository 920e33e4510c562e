// Cells one at a time, for the code that does not work on planes.
#pragma once

#include <cstring>
#include <limits>

#include "core/board/by_width.hpp"
#include "core/board/kind.hpp"
#include "kinds/marking/layers.hpp"
#include "kinds/marking/pieces.hpp"

namespace gridsieve::marking {

template <class Use>
void for_each_bit(std::uint64_t bits, Use use) {
  for (; bits != 0; bits &= bits - 1) use(std::countr_zero(bits));
}

constexpr Cell cell_in(Axis axis, int line, int place) {
  return axis == rows ? Cell{line, place} : Cell{place, line};
}

// Some may be off the board.
constexpr std::array<Cell, 4> cells_beside(Cell cell) {
  const auto [r, c] = cell;
  return {{{r - 1, c}, {r, c - 1}, {r, c + 1}, {r + 1, c}}};
}

inline bool has_cell(const Lines& cells, Cell cell) {
  return has_bit(cells[cell.row], cell.column);
}
inline void flip_cell(Lines& cells, Cell cell) { cells[cell.row] ^= bit_at(cell.column); }

inline int count_beside(Cell cell, const Lines& cells, Size size) {
  return static_cast<int>(std::ranges::count_if(cells_beside(cell), [&](Cell other) {
    return size.contains(other) && has_cell(cells, other);
  }));
}

// The other cells that a lamp there would light. A wall lights none.
template <class Use>
void for_each_in_sight(Cell lamp, const Lines& wall_cells, Size size, Use use) {
  for (const Cell step : cells_beside({})) {
    for (Cell cell = lamp; size.contains(cell) && !has_cell(wall_cells, cell);
         cell = {cell.row + step.row, cell.column + step.column}) {
      if (cell != lamp) use(cell);
    }
  }
}

// As in "row 2, column 3".
inline std::string name_of(Cell cell) {
  return "row " + std::to_string(cell.row) + ", column " + std::to_string(cell.column);
}

template <class Use>
void for_each_in(const Lines& cells, Size size, Use use) {
  for (int r = 0; r < size.rows; ++r) for_each_bit(cells[r], [&](int c) { use(Cell{r, c}); });
}

// The cells of a grid in a row, for a size whose `columns` are those of the grid.
constexpr int index_of(Cell cell, Size size) { return cell.row * size.columns + cell.column; }

inline Lines lines_of(RowMasks masks, Size size) {
  Lines lines{};
  with_line_type(size, [&]<class Row>(Row) {
    std::copy_n(static_cast<const Row*>(masks), size.rows, lines.begin());
  });
  return lines;
}

// The reverse.
class NarrowRows {
 public:
  NarrowRows(const Lines& lines, Size size) {
    with_line_type(size, [&]<class Row>(Row) {
      for (int r = 0; r < std::numeric_limits<Row>::digits; ++r) {
        const auto row = static_cast<Row>(lines[r]);
        std::memcpy(bytes_.data() + r * sizeof(Row), &row, sizeof(Row));
      }
    });
  }
  [[nodiscard]] RowMasks masks() const { return bytes_.data(); }
  void* masks() { return bytes_.data(); }

 private:
  alignas(std::uint64_t) std::array<std::byte, sizeof(Lines)> bytes_;
};

// The cells of a layer.
inline Lines cells_of(const Clues& clues, LayerName name) {
  return lines_of(clues[name].places, clues.size);
}

// Calls `use(cell, number)` in reading order.
template <class Use>
void for_each_number(const Clues& clues, LayerName name, Use use) {
  const std::uint16_t* number = clues[name].numbers;
  for_each_in(cells_of(clues, name), clues.size, [&](Cell cell) { use(cell, *number++); });
}

// The unmarked cells that are connected to that one.
inline Lines unmarked_piece(Cell start, const Lines& marks, Size size) {
  Lines piece{};
  find_unmarked_piece(start, marks.data(), size, piece.data());
  return piece;
}

// The cells of a row that share an edge with one of these. Some may be off the board.
inline std::uint64_t beside_in_row(const Lines& cells, Size size, int r) {
  return cells[r] << 1 | cells[r] >> 1 | (r > 0 ? cells[r - 1] : 0) |
         (r + 1 < size.rows ? cells[r + 1] : 0);
}

}  // namespace gridsieve::marking
