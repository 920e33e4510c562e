// Grids as plain cells, for references that share nothing with the code under test.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace reference {

// A string for each row, with '0', '1' or '.' for each cell.
using Cells = std::vector<std::string>;

template <class Rows>
Cells cells_of(const Rows& masks, int rows, int columns) {
  Cells cells(rows, std::string(columns, '0'));
  for (int r = 0; r < rows; ++r) {
    for (int c = 0; c < columns; ++c) cells[r][c] = (masks[r] >> c & 1U) != 0 ? '1' : '0';
  }
  return cells;
}

// Appends a mask for each row, of the cells that are one of `symbols`.
template <class Row>
void append_masks(const Cells& cells, const std::string& symbols, std::vector<Row>& masks) {
  for (const std::string& row : cells) {
    std::uint64_t mask = 0;
    for (std::size_t c = 0; c < row.size(); ++c)
      mask |= std::uint64_t{symbols.find(row[c]) != std::string::npos} << c;
    masks.push_back(static_cast<Row>(mask));
  }
}

template <class Grid>
Grid transpose(const Grid& cells) {
  Grid columns(cells[0].size());
  for (const auto& row : cells) {
    for (std::size_t c = 0; c < row.size(); ++c) columns[c].push_back(row[c]);
  }
  return columns;
}

inline std::string join(const Cells& cells, const std::string& separator) {
  std::string text;
  for (const std::string& row : cells) text.append(text.empty() ? "" : separator).append(row);
  return text;
}

}  // namespace reference
