// One grid of any kind and size, for code that takes records one at a time.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "gridsieve/detail/lines.hpp"
#include "gridsieve/size.hpp"

namespace gridsieve {

using detail::low_bits;

enum class Kind : std::uint8_t { binario, nurikabe, path };

using Lines = std::array<std::uint64_t, max_side>;

inline std::span<const std::uint64_t> first_lines(const Lines& lines, int count) {
  return {lines.data(), static_cast<std::size_t>(count)};
}

constexpr bool has_bit(std::uint64_t line, int place) { return (line >> place & 1U) != 0; }
constexpr std::uint64_t bit_at(int place) { return std::uint64_t{1} << place; }

// Rows past `size.rows` mean nothing.
struct Board {
  Size size;
  Lines ones{};                      // in Nurikabe, the black cells
  Lines givens{};                    // the cells that are not blank; in Nurikabe, the clues
  std::vector<std::uint16_t> clues;  // Nurikabe's numbers in reading order, 0 for any size

  [[nodiscard]] bool has_blank() const {
    const auto rows = first_lines(givens, size.rows);
    return std::any_of(rows.begin(), rows.end(),
                       [&](std::uint64_t row) { return row != low_bits(size.columns); });
  }

  [[nodiscard]] bool has_one() const {
    const auto rows = first_lines(ones, size.rows);
    return std::any_of(rows.begin(), rows.end(), [](std::uint64_t row) { return row != 0; });
  }

  void set_finished(Size new_size, std::span<const std::uint64_t> rows) {
    size = new_size;
    std::copy_n(rows.begin(), size.rows, ones.begin());
    std::fill_n(givens.begin(), size.rows, low_bits(size.columns));
    clues.clear();
  }
};

// As in "12x8", rows first.
std::string to_string(Size size);

int count_cells(const Lines& cells, int rows);

// Where the clue of a cell is, or would be, in `board.clues`.
inline int clue_index(const Board& board, Cell cell) {
  return count_cells(board.givens, cell.row) +
         std::popcount(board.givens[cell.row] & low_bits(cell.column));
}

// Calls `use(cell, number)` for each Nurikabe clue, in reading order.
template <class Use>
void for_each_clue(const Board& board, Use use) {
  auto clue = board.clues.begin();
  for (int r = 0; r < board.size.rows; ++r) {
    for (std::uint64_t left = board.givens[r]; left != 0; left &= left - 1)
      use(Cell{r, std::countr_zero(left)}, *clue++);
  }
}

// The columns of a grid, as lines. The lines past them are zero.
Lines transposed(const Lines& rows, Size size);

}  // namespace gridsieve
