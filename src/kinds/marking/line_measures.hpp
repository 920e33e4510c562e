// What the numbers beside a line can say of its marks.
#pragma once

#include "kinds/marking/cells.hpp"

namespace gridsieve::marking {

enum class Measure : std::uint8_t { count, sum, runs };

// For each byte, the count of its bits and the sum of their places.
inline constexpr auto measures_of_bytes = [] {
  std::array<std::array<std::uint8_t, 2>, 256> table{};
  for (std::size_t bits = 1; bits < table.size(); ++bits) {
    const auto [count, sum] = table[bits / 2];
    table[bits] = {static_cast<std::uint8_t>(count + bits % 2),
                   static_cast<std::uint8_t>(sum + count + bits % 2)};
  }
  return table;
}();

// Calls `use` with each number that measures the line.
template <Measure measure, class Use>
void measure_line(std::uint64_t marks, Use use) {
  if constexpr (measure == Measure::count) {
    use(count_bits(marks));
  } else if constexpr (measure == Measure::sum) {
    int sum = 0;
    // Two bytes at a time, so that the usual line takes one round.
    for (int place = 0; marks != 0; place += 16, marks >>= 16) {
      const auto [low_count, low_sum] = measures_of_bytes[marks & 0xFF];
      const auto [high_count, high_sum] = measures_of_bytes[marks >> 8 & 0xFF];
      sum += low_sum + high_sum + place * low_count + (place + 8) * high_count;
    }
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
