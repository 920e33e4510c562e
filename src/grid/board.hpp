// One grid of any kind and size, for code that takes records one at a time.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "grid/kind.hpp"
#include "gridsieve/detail/lines.hpp"
#include "gridsieve/size.hpp"

namespace gridsieve {

using detail::low_bits;

using Lines = std::array<std::uint64_t, max_side>;

inline std::span<const std::uint64_t> first_lines(const Lines& lines, int count) {
  return {lines.data(), static_cast<std::size_t>(count)};
}

constexpr bool has_bit(std::uint64_t line, int place) { return (line >> place & 1U) != 0; }
constexpr std::uint64_t bit_at(int place) { return std::uint64_t{1} << place; }

// Outside the kernels, which may use the processor's own count, std::popcount is a call.
constexpr int count_bits(std::uint64_t bits) {
  bits -= bits >> 1 & 0x5555555555555555;
  bits = (bits & 0x3333333333333333) + (bits >> 2 & 0x3333333333333333);
  return static_cast<int>(((bits + (bits >> 4)) & 0x0F0F0F0F0F0F0F0F) * 0x0101010101010101 >> 56);
}

// A plane has a bit for each cell, and the same meaning in every kind. Rows past `size.rows` mean
// nothing.
struct Board {
  Size size;
  Lines ones{};                      // the cells that are a one, or black
  Lines known{};                     // the cells that are not blank
  Lines clue_cells{};                // the cells that hold a number
  std::vector<std::uint16_t> clues;  // their numbers in reading order, 0 for any size

  [[nodiscard]] bool has_blank() const {
    const auto rows = first_lines(known, size.rows);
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
    std::fill_n(known.begin(), size.rows, low_bits(size.columns));
    std::fill_n(clue_cells.begin(), size.rows, 0);
    clues.clear();
  }
  // For a kind with clues, where a cell is blank unless it is black or has a clue.
  void know_ones_and_clues() {
    for (int r = 0; r < size.rows; ++r) known[r] = ones[r] | clue_cells[r];
  }
};

// As in "12x8", rows first.
std::string to_string(Size size);

int count_cells(const Lines& cells, int rows);

// Where the clue of a cell is, or would be, in `board.clues`.
inline int clue_index(const Board& board, Cell cell) {
  return count_cells(board.clue_cells, cell.row) +
         std::popcount(board.clue_cells[cell.row] & low_bits(cell.column));
}

// Calls `use(cell, number)` for each Nurikabe clue, in reading order.
template <class Use>
void for_each_clue(const Board& board, Use use) {
  auto clue = board.clues.begin();
  for (int r = 0; r < board.size.rows; ++r) {
    for (std::uint64_t left = board.clue_cells[r]; left != 0; left &= left - 1)
      use(Cell{r, std::countr_zero(left)}, *clue++);
  }
}

// The columns of a grid, as lines. The lines past them are zero.
Lines transposed(const Lines& rows, Size size);

}  // namespace gridsieve
