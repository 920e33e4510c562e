// What the numbers beside a line can say of its marks.
#pragma once

#include "marking/clues.hpp"

namespace gridsieve::marking {

enum class Measure : std::uint8_t { count, sum, runs };

// Calls `use` with each number that measures the line.
template <Measure measure, class Use>
void measure_line(std::uint64_t marks, Use use) {
  if constexpr (measure == Measure::count) {
    use(count_bits(marks));
  } else if constexpr (measure == Measure::sum) {
    int sum = 0;
    for (; marks != 0; marks &= marks - 1) sum += std::countr_zero(marks) + 1;
    use(sum);
  } else {
    for (std::uint64_t starts = marks & ~(marks << 1), ends = marks & ~(marks >> 1); starts != 0;
         starts &= starts - 1, ends &= ends - 1)
      use(std::countr_zero(ends) - std::countr_zero(starts) + 1);
  }
}

// Gives the puzzle its two parts, as they are for these marks.
template <Measure measure>
void set_line_clues(const Lines& marks, Kind kind, Board& puzzle) {
  clear_parts(puzzle, kind);
  for (const Axis axis : axes) {
    const Lines lines = axis == rows ? marks : transposed(marks, puzzle.size);
    Board& part = puzzle.parts[axis];
    for (int line = 0; line < part.size.rows; ++line) {
      measure_line<measure>(lines[line], [&](int number) {
        part.known[line] = part.clue_cells[line] = part.clue_cells[line] << 1 | 1;
        part.clues.push_back(static_cast<std::uint16_t>(number));
      });
    }
  }
}

}  // namespace gridsieve::marking
