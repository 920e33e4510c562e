#pragma once

#include <concepts>
#include <cstdint>

namespace gridsieve {

/// No grid of any kind has more rows or columns than this.
inline constexpr int max_side = 64;

/// Rows and columns count from 0.
struct Cell {
  int row = 0;
  int column = 0;

  friend constexpr bool operator==(Cell, Cell) = default;
};

struct Size {
  int rows = 0;
  int columns = 0;

  [[nodiscard]] constexpr int cells() const { return rows * columns; }
  [[nodiscard]] constexpr bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.column >= 0 && cell.column < columns;
  }
  friend constexpr bool operator==(Size, Size) = default;
};

/// A row of cells: bit c is the cell in column c. Narrower types check faster.
template <class Row>
concept RowMask = std::same_as<Row, std::uint16_t> || std::same_as<Row, std::uint32_t> ||
    std::same_as<Row, std::uint64_t>;

}  // namespace gridsieve
