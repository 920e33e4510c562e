// A puzzle as a person fills it in.
#pragma once

#include "kinds/binario/signs.hpp"

namespace gridsieve::binario {

// Axis 0 is the rows and axis 1 the columns.
struct LineAt {
  int axis;
  int index;

  [[nodiscard]] Cell cell(int place) const {
    return axis == 0 ? Cell{index, place} : Cell{place, index};
  }
};

// Some cells of one line, by colour.
using Colours = std::array<std::uint64_t, 2>;

// Every known cell is held on both axes.
class Sheet {
 public:
  // The signs are not copied.
  Sheet(const Puzzle& puzzle, bool allow_repeats, const Signs* signs = nullptr)
      : lines_{puzzle.size.rows, puzzle.size.columns},
        blanks_(puzzle.size.cells()),
        allow_repeats_(allow_repeats),
        signs_(signs) {
    for (int r = 0; r < puzzle.size.rows; ++r)
      fill({0, r}, {puzzle.givens[r] & ~puzzle.ones[r], puzzle.givens[r] & puzzle.ones[r]});
  }

  [[nodiscard]] int lines(int axis) const { return lines_[axis]; }
  [[nodiscard]] int length(int axis) const { return lines_[1 - axis]; }
  [[nodiscard]] int limit(int axis) const { return detail::colour_limit(length(axis)); }
  [[nodiscard]] bool allows_repeats() const { return allow_repeats_; }
  [[nodiscard]] const Signs* signs() const { return signs_; }
  [[nodiscard]] bool is_filled() const { return blanks_ == 0; }

  [[nodiscard]] const Colours& cells(LineAt line) const { return cells_[line.axis][line.index]; }
  [[nodiscard]] std::uint64_t blanks(LineAt line) const {
    return ~(cells(line)[0] | cells(line)[1]) & low_bits(length(line.axis));
  }
  [[nodiscard]] bool is_blank(Cell cell) const {
    return has_bit(blanks({0, cell.row}), cell.column);
  }
  // How many more cells of the colour the line can take.
  [[nodiscard]] int lacks(LineAt line, int colour) const {
    return limit(line.axis) - counts_[line.axis][line.index][colour];
  }

  // The lines that lack none of a colour.
  [[nodiscard]] const Colours& complete(int axis) const { return complete_[axis]; }

  // The cells are blank.
  void fill(LineAt line, Colours filled) {
    const int across = 1 - line.axis;
    for (const int colour : {0, 1}) {
      if (filled[colour] == 0) continue;
      cells_[line.axis][line.index][colour] |= filled[colour];
      int count = 0;
      for (std::uint64_t left = filled[colour]; left != 0; left &= left - 1) {
        const int place = std::countr_zero(left);
        cells_[across][place][colour] |= bit_at(line.index);
        add({across, place}, colour, 1);
        ++count;
      }
      add(line, colour, count);
      blanks_ -= count;
    }
  }

  // The cell is not blank.
  void clear(Cell cell) {
    const int colour = has_bit(cells_[0][cell.row][1], cell.column) ? 1 : 0;
    cells_[0][cell.row][colour] ^= bit_at(cell.column);
    cells_[1][cell.column][colour] ^= bit_at(cell.row);
    for (const LineAt line : {LineAt{0, cell.row}, LineAt{1, cell.column}}) {
      complete_[line.axis][colour] &= ~bit_at(line.index);
      add(line, colour, -1);
    }
    ++blanks_;
  }

 private:
  void add(LineAt line, int colour, int count) {
    counts_[line.axis][line.index][colour] += count;
    complete_[line.axis][colour] |= static_cast<std::uint64_t>(lacks(line, colour) == 0)
                                    << line.index;
  }

  std::array<int, 2> lines_;
  std::array<Colours, 2> complete_{};
  int blanks_;
  bool allow_repeats_;
  const Signs* signs_;
  std::array<std::array<Colours, max_side>, 2> cells_{};
  std::array<std::array<std::array<std::int16_t, 2>, max_side>, 2> counts_{};
};

inline Colours one_cell(int place, int colour) {
  return colour == 0 ? Colours{bit_at(place), 0} : Colours{0, bit_at(place)};
}

}  // namespace gridsieve::binario
