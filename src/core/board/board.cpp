#include "core/board/board.hpp"

#include "core/board/transpose.hpp"

namespace gridsieve {

std::string to_string(Size size) {
  return std::to_string(size.rows) + "x" + std::to_string(size.columns);
}

int count_cells(const Lines& cells, int rows) {
  int count = 0;
  for (const std::uint64_t row : first_lines(cells, rows)) count += count_bits(row);
  return count;
}

std::vector<CellValue> values_of(const Board& board) {
  std::vector<CellValue> values;
  for_each_cell(board, [&](Cell /*cell*/, CellValue value) { values.push_back(value); });
  return values;
}

Lines transposed(const Lines& rows, Size size) {
  Lines lines{};
  std::copy_n(rows.begin(), size.rows, lines.begin());
  const int side = std::max(size.rows, size.columns);
  if (side <= 16) {
    transpose<std::uint64_t, 16>(lines.data());
  } else if (side <= 32) {
    transpose<std::uint64_t, 32>(lines.data());
  } else {
    transpose<std::uint64_t, 64>(lines.data());
  }
  return lines;
}

}  // namespace gridsieve
