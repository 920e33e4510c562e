// A puzzle of a marking kind, as its rules look at it. It may lie in a board or in a batch.
#pragma once

#include "core/board/kind.hpp"

namespace gridsieve::marking {

using Numbers = std::span<const std::uint16_t>;

template <class Use>
void for_each_bit(std::uint64_t bits, Use use) {
  for (; bits != 0; bits &= bits - 1) use(std::countr_zero(bits));
}

// The numbers of a part, line after line.
struct Beside {
  const std::uint64_t* places = nullptr;  // for each line, a low bit for each of its numbers
  const std::uint16_t* numbers = nullptr;

  // Takes those of the next line.
  Numbers take() {
    const Numbers own(numbers, std::bit_width(*places++));
    numbers += own.size();
    return own;
  }
};

enum Axis : std::uint8_t { rows, columns };
inline constexpr std::array axes{rows, columns};

struct Clues {
  Size size;
  const std::uint64_t* cells;  // that have a number, or are a wall, a tree or a hole
  Numbers numbers;             // of those, in reading order
  std::array<Beside, 2> parts{};

  [[nodiscard]] int count_of(Axis axis) const { return axis == rows ? size.rows : size.columns; }
  [[nodiscard]] int length_of(Axis axis) const { return axis == rows ? size.columns : size.rows; }
  [[nodiscard]] bool has(Cell cell) const {
    return size.contains(cell) && has_bit(cells[cell.row], cell.column);
  }
  [[nodiscard]] bool is_open(Cell cell) const { return size.contains(cell) && !has(cell); }

  // Calls `use(cell, number)` in reading order.
  template <class Use>
  void for_each(Use use) const {
    const std::uint16_t* number = numbers.data();
    for (int r = 0; r < size.rows; ++r)
      for_each_bit(cells[r], [&](int c) { use(Cell{r, c}, *number++); });
  }

  [[nodiscard]] std::uint16_t at(Cell cell) const {
    int index = count_bits(cells[cell.row] & low_bits(cell.column));
    for (int r = 0; r < cell.row; ++r) index += count_bits(cells[r]);
    return numbers[index];
  }
};

inline Clues clues_of(const Board& puzzle) {
  Clues clues{puzzle.size, puzzle.clue_cells.data(), puzzle.clues};
  for (std::size_t i = 0; i < puzzle.parts.size(); ++i)
    clues.parts.at(i) = {puzzle.parts[i].clue_cells.data(), puzzle.parts[i].clues.data()};
  return clues;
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

template <class Use>
void for_each_in(const Lines& cells, Size size, Use use) {
  for (int r = 0; r < size.rows; ++r) for_each_bit(cells[r], [&](int c) { use(Cell{r, c}); });
}

// The cells of a grid in a row, for a size whose `columns` are those of the grid.
constexpr int index_of(Cell cell, Size size) { return cell.row * size.columns + cell.column; }

}  // namespace gridsieve::marking
