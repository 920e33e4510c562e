// One grid of any kind and size, for code that takes records one at a time.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "core/board/codec.hpp"
#include "core/board/kept_list.hpp"
#include "gridsieve/detail/lines.hpp"
#include "gridsieve/size.hpp"
#include "gridsieve/verdict.hpp"

namespace gridsieve {

using detail::low_bits;

using Lines = std::array<std::uint64_t, max_side>;

inline std::span<const std::uint64_t> first_lines(const Lines& lines, int count) {
  return {lines.data(), static_cast<std::size_t>(count)};
}

constexpr bool has_bit(std::uint64_t line, int place) { return (line >> place & 1U) != 0; }
constexpr std::uint64_t bit_at(int place) { return std::uint64_t{1} << place; }

// Outside the kernels, which may use the processor's own count, std::popcount is a call.
template <class Row>
constexpr int count_bits(Row bits) {
  constexpr auto ones = static_cast<Row>(-1);
  bits = static_cast<Row>(bits - (bits >> 1 & ones / 3));
  bits = static_cast<Row>((bits & ones / 5) + (bits >> 2 & ones / 5));
  bits = static_cast<Row>((bits + (bits >> 4)) & ones / 17);
  return static_cast<Row>(bits * (ones / 255)) >> 8 * (sizeof(Row) - 1);
}

// The verdict `blank` on the first cell that is not known.
inline Verdict find_blank(const Lines& known, Size size) {
  for (int r = 0; r < size.rows; ++r) {
    if (known[r] != low_bits(size.columns))
      return Verdict::in_cell(Reason::blank, r, std::countr_one(known[r]));
  }
  return {};
}

// A plane has a bit for each cell, and the same meaning in every kind. Rows past `size.rows` mean
// nothing.
struct Board {
  Size size;
  Lines ones{};                      // the cells that are a one, or black
  Lines known{};                     // the cells that are not blank
  Lines clue_cells{};                // the cells that hold a number
  std::vector<std::uint16_t> clues;  // their numbers, in reading order
  KeptList<Board> parts;             // as its kind lists them; none in a solution

  [[nodiscard]] bool has_blank() const { return !find_blank(known, size).valid(); }
  [[nodiscard]] bool has_one() const {
    const auto rows = first_lines(ones, size.rows);
    return std::ranges::any_of(rows, [](std::uint64_t row) { return row != 0; });
  }

  void set_finished(Size new_size, std::span<const std::uint64_t> rows) {
    size = new_size;
    for (int r = 0; r < new_size.rows; ++r) {
      ones[r] = rows[r];
      known[r] = low_bits(new_size.columns);
      clue_cells[r] = 0;
    }
    clues.clear();
    parts.clear();
  }
  // Every cell is blank, and so is the row past the last. The parts stay.
  void set_blank(Size new_size) {
    constexpr int usual = 16;  // a fixed count needs no call, and no branch
    size = new_size;
    for (int r = 0; r < usual; ++r) ones[r] = known[r] = clue_cells[r] = 0;
    for (int r = usual; r <= std::min(size.rows, max_side - 1); ++r)
      ones[r] = known[r] = clue_cells[r] = 0;
    clues.clear();
  }

  // Where there are no zeros, a cell is blank unless it has a mark or a clue.
  void know_ones_and_clues() {
    for (int r = 0; r < size.rows; ++r) known[r] = ones[r] | clue_cells[r];
  }
};

// As in "12x8", rows first.
std::string to_string(Size size);

int count_cells(const Lines& cells, int rows);

// Of boards of one size.
inline bool have_same_clues(const Board& a, const Board& b) {
  return a.clues == b.clues && std::ranges::equal(first_lines(a.clue_cells, a.size.rows),
                                                  first_lines(b.clue_cells, b.size.rows));
}

// Where the clue of a cell is, or would be, in `board.clues`.
inline int clue_index(const Board& board, Cell cell) {
  return count_cells(board.clue_cells, cell.row) +
         std::popcount(board.clue_cells[cell.row] & low_bits(cell.column));
}

// Calls `use(cell, number)` for each clue, in reading order.
template <class Use>
void for_each_clue(const Board& board, Use use) {
  auto clue = board.clues.begin();
  for (int r = 0; r < board.size.rows; ++r) {
    for (std::uint64_t left = board.clue_cells[r]; left != 0; left &= left - 1)
      use(Cell{r, std::countr_zero(left)}, *clue++);
  }
}

// Calls `use(cell, value)` in reading order. A clue hides a mark on its cell.
template <class Use>
void for_each_cell(const Board& board, Use use) {
  auto clue = board.clues.begin();
  for (int r = 0; r < board.size.rows; ++r) {
    for (int c = 0; c < board.size.columns; ++c) {
      use(Cell{r, c}, has_bit(board.clue_cells[r], c) ? CellValue{Symbol::clue, *clue++}
                      : has_bit(board.ones[r], c)     ? CellValue{Symbol::one}
                      : has_bit(board.known[r], c)    ? CellValue{Symbol::zero}
                                                      : CellValue{Symbol::blank});
    }
  }
}

// In reading order.
std::vector<CellValue> values_of(const Board& board);

// The columns of a grid, as lines. The lines past them are zero.
Lines transposed(const Lines& rows, Size size);

}  // namespace gridsieve
