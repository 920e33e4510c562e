// What the kinds draw and tighten their drafts with.
#pragma once

#include "kinds/marking/genre.hpp"
#include "kinds/marking/line_measures.hpp"

namespace gridsieve::marking {

inline std::vector<Cell> shuffled_cells(const Lines& among, Size size, Random& random) {
  std::vector<Cell> cells;
  cells.reserve(count_cells(among, size.rows));
  for_each_in(among, size, [&](Cell cell) { cells.push_back(cell); });
  random.shuffle(std::span(cells));
  return cells;
}

inline std::vector<Cell> shuffled_cells(Size size, Random& random) {
  Lines all;
  all.fill(low_bits(size.columns));
  return shuffled_cells(all, size, random);
}

inline Lines random_marks(Size size, double share, Random& random) {
  Lines marks{};
  for (int r = 0; r < size.rows; ++r) {
    for (int c = 0; c < size.columns; ++c) marks[r] |= random.chance(share) ? bit_at(c) : 0;
  }
  return marks;
}

// Those that the first has and the second lacks.
inline std::vector<Cell> cells_only_in(const Lines& first, const Lines& second, Size size,
                                       Random& random) {
  Lines only;
  for (int r = 0; r < size.rows; ++r) only[r] = first[r] & ~second[r];
  return shuffled_cells(only, size, random);
}

// `numbers` has one for each cell in reading order, or -1 where there is none.
inline void set_cells(Size size, std::span<const int> numbers, Board& puzzle) {
  puzzle.size = size;
  puzzle.clue_cells = {};
  puzzle.clues.clear();
  for (int r = 0, index = 0; index < std::ssize(numbers); ++r) {
    for (int c = 0; c < size.columns; ++c, ++index) {
      if (numbers[index] < 0) continue;
      puzzle.clue_cells[r] |= bit_at(c);
      puzzle.clues.push_back(static_cast<std::uint16_t>(numbers[index]));
    }
  }
  puzzle.known = puzzle.clue_cells;
}

inline std::vector<int> cells_of(const Board& puzzle) {
  std::vector<int> numbers(puzzle.size.cells(), -1);
  for_each_clue(puzzle,
                [&](Cell cell, int number) { numbers[index_of(cell, puzzle.size)] = number; });
  return numbers;
}

// Gives its clue to a line that has none, and in which the rival would break it.
template <Measure measure>
bool fill_in_a_clue(const Lines& rival, Random& random, Draft& draft) {
  struct Missing {
    Axis axis;
    int line;
    int number;
  };
  std::vector<Missing> telling;
  const Size size = draft.puzzle.size;
  for (const Axis axis : axes) {
    const Lines own = axis == rows ? draft.marks : transposed(draft.marks, size);
    const Lines other = axis == rows ? rival : transposed(rival, size);
    const Board& part = draft.puzzle.parts[axis];
    for (int line = 0; line < part.size.rows; ++line) {
      measure_line<measure>(own[line], [&](int number) {
        measure_line<measure>(other[line], [&](int other_number) {
          if (part.clue_cells[line] == 0 && number != other_number)
            telling.push_back({axis, line, number});
        });
      });
    }
  }
  if (telling.empty()) return false;
  const auto [axis, line, number] = telling[random.below(static_cast<int>(telling.size()))];
  Board& part = draft.puzzle.parts[axis];
  part.clues.insert(part.clues.begin() + clue_index(part, {line, 0}),
                    static_cast<std::uint16_t>(number));
  part.known[line] = part.clue_cells[line] = 1;
  return true;
}

}  // namespace gridsieve::marking
