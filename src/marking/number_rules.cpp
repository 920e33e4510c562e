// The rules that read the numbers in the cells.
#include "grid/renaming.hpp"
#include "marking/deducer.hpp"
#include "marking/rule.hpp"

namespace gridsieve::marking {
namespace {

struct NumberedCell {
  int number;
  Cell cell;
};

// Calls `use` with each set of cells that have one number.
template <class Use>
void for_each_number(std::vector<NumberedCell>& cells, Use use) {
  std::ranges::sort(cells, {}, [](const NumberedCell& each) {
    return (each.number * max_side + each.cell.row) * max_side + each.cell.column;
  });
  for (auto first = cells.begin(); first != cells.end();) {
    const auto end = std::find_if(
        first, cells.end(), [&](const NumberedCell& each) { return each.number != first->number; });
    use(std::span(first, end));
    first = end;
  }
}

// A bit stands for all the numbers that leave one remainder, so it may see a repeat too many.
bool may_repeat(const Clues& clues, const Lines& marks) {
  Lines in_columns;
  std::fill_n(in_columns.begin(), clues.size.columns, 0);
  std::uint64_t twice = 0;
  const std::uint16_t* number = clues.numbers.data();
  for (int r = 0; r < clues.size.rows; ++r) {
    std::uint64_t in_row = 0;
    const std::uint64_t unmarked = ~marks[r];
    for (std::uint64_t left = clues.cells[r]; left != 0; left &= left - 1) {
      const int c = std::countr_zero(left);
      const std::uint64_t bit = (unmarked >> c & 1) << *number++ % 64;
      twice |= bit & (in_row | in_columns[c]);
      in_row |= bit;
      in_columns[c] |= bit;
    }
  }
  return twice != 0;
}

// The other unmarked cells of its lines that have the cell's number.
Lines repeats_of(Cell cell, const Clues& clues, const Lines& marks) {
  const int own = clues.at(cell);
  Lines found{};
  clues.for_each([&](Cell other, int number) {
    if (number == own && (other.row == cell.row) != (other.column == cell.column) &&
        !has_cell(marks, other))
      flip_cell(found, other);
  });
  return found;
}

Verdict check_repeats(const Clues& clues, const Lines& marks) {
  if (!may_repeat(clues, marks)) return {};
  const Size size = clues.size;
  std::vector<int> shown(size.cells(), -1);
  clues.for_each([&](Cell cell, int number) {
    if (!has_cell(marks, cell)) shown[index_of(cell, size)] = number;
  });
  // The first cell at fault has its repeat further on.
  for (int r = 0; r < size.rows; ++r) {
    for (int c = 0; c < size.columns; ++c) {
      const int own = shown[index_of({r, c}, size)];
      bool repeats = false;
      for (int to = c + 1; to < size.columns; ++to)
        repeats |= shown[index_of({r, to}, size)] == own;
      for (int to = r + 1; to < size.rows; ++to) repeats |= shown[index_of({to, c}, size)] == own;
      if (repeats && own >= 0) return Verdict::in_cell(Reason::repeat, r, c);
    }
  }
  return {};
}

void pose_repeats(const Clues& clues, Deducer& deducer) {
  // Only numbers that may be twice in a line are worth sorting.
  std::array<Lines, 2> once{};
  std::array<Lines, 2> twice{};
  clues.for_each([&](Cell cell, int number) {
    for (const Axis axis : axes) {
      const int line = axis == rows ? cell.row : cell.column;
      twice[axis][line] |= once[axis][line] & bit_at(number % 64);
      once[axis][line] |= bit_at(number % 64);
    }
  });
  std::vector<NumberedCell> cells;
  for (const Axis axis : axes) {
    cells.clear();
    clues.for_each([&](Cell cell, int number) {
      const int line = axis == rows ? cell.row : cell.column;
      if (has_bit(twice[axis][line], number % 64))
        cells.push_back({number, cell_in(axis, cell.row, cell.column)});
    });
    for_each_number(cells, [&](std::span<const NumberedCell> equal) {
      for (std::size_t i = 0; i < equal.size(); ++i) {
        const auto [line, place] = equal[i].cell;
        deducer.counts.add(negation(deducer.mark(cell_in(axis, line, place))));
        if (i + 1 == equal.size() || equal[i + 1].cell.row != line) deducer.counts.end(0, 1);
      }
    });
  }
}

Fault explain_repeat(const Clues& clues, const Lines& marks, Verdict verdict) {
  Fault fault{"the " + std::to_string(clues.at(cell_of(verdict))) + " " + at_cell(verdict) +
                  " is unmarked elsewhere in its row or column too",
              repeats_of(cell_of(verdict), clues, marks)};
  flip_cell(fault.cells, cell_of(verdict));
  return fault;
}

Verdict check_regions(const Clues& clues, const Lines& marks) {
  const int stars = clues.parts[0].numbers[0];
  NumberTable counts(clues.numbers);
  const std::uint16_t* row = clues.numbers.data();
  for (int r = 0; r < clues.size.rows; ++r) {
    const std::uint64_t cells = clues.cells[r];
    const bool is_full = cells == low_bits(clues.size.columns);
    for (std::uint64_t left = marks[r] & cells; left != 0; left &= left - 1) {
      const int c = std::countr_zero(left);
      ++counts[row[is_full ? c : count_bits(cells & low_bits(c))]];
    }
    row += is_full ? clues.size.columns : count_bits(cells);
  }
  Verdict verdict;
  const auto is_wrong = [&](int region) { return counts[region] != stars && region != solid; };
  if (std::ranges::none_of(clues.numbers, is_wrong)) return verdict;
  clues.for_each([&](Cell cell, int region) {
    if (verdict.valid() && is_wrong(region))
      verdict = Verdict::in_cell(Reason::region, cell.row, cell.column);
  });
  return verdict;
}

void pose_regions(const Clues& clues, Deducer& deducer) {
  const int stars = clues.parts[0].numbers[0];
  std::vector<NumberedCell> cells;
  clues.for_each([&](Cell cell, int region) {
    if (region != solid) cells.push_back({region, cell});
  });
  int regions = 0;
  for_each_number(cells, [&](std::span<const NumberedCell> region) {
    for (const NumberedCell& each : region) deducer.count_mark(each.cell);
    deducer.counts.end(stars, stars);
    ++regions;
  });
  // The stars that the regions lack are in the cells without one.
  for (int r = 0; r < clues.size.rows; ++r)
    for_each_bit(deducer.known().possible[r] & ~clues.cells[r], [&](int c) {
      deducer.count_mark({r, c});
    });
  const int others = stars * (clues.size.rows - regions);
  deducer.counts.end(others, others);
}

Fault explain_region(const Clues& clues, const Lines& marks, Verdict verdict) {
  const int own = clues.at(cell_of(verdict));
  Fault fault;
  int count = 0;
  clues.for_each([&](Cell cell, int region) {
    if (region != own) return;
    flip_cell(fault.cells, cell);
    count += has_cell(marks, cell) ? 1 : 0;
  });
  fault.words = "the region " + at_cell(verdict) + " has " + marks_in_words(count) + ", not " +
                std::to_string(clues.parts[0].numbers[0]);
  return fault;
}

int marks_beside(Cell cell, const Lines& marks, int height) {
  const auto [r, c] = cell;
  const std::uint64_t own = bit_at(c);
  return int{(marks[r] & own << 1) != 0} + int{(marks[r] & own >> 1) != 0} +
         int{r > 0 && (marks[r - 1] & own) != 0} + int{r + 1 < height && (marks[r + 1] & own) != 0};
}

Verdict check_walls(const Clues& clues, const Lines& marks) {
  Verdict verdict;
  clues.for_each([&](Cell cell, int number) {
    const bool is_wrong = marks_beside(cell, marks, clues.size.rows) != number;
    if (int{is_wrong} + int{number != solid} == 2 && verdict.valid())
      verdict = Verdict::in_cell(Reason::clue, cell.row, cell.column);
  });
  return verdict;
}

// A number below 8 for each cell of a row, as its three bits.
struct Digits {
  static Digits sum_of(const std::array<std::uint64_t, 4>& sets) {
    Digits sum;
    for (const std::uint64_t cells : sets) sum.add(cells);
    return sum;
  }
  void add(std::uint64_t cells) {
    fours ^= twos & ones & cells;
    twos ^= ones & cells;
    ones ^= cells;
  }
  [[nodiscard]] std::uint64_t equal_to(const Digits& other) const {
    return ~((ones ^ other.ones) | (twos ^ other.twos) | (fours ^ other.fours));
  }

  std::uint64_t ones = 0;
  std::uint64_t twos = 0;
  std::uint64_t fours = 0;
};

void narrow_walls(const Clues& clues, Known& known) {
  const std::uint16_t* number = clues.numbers.data();
  for (int r = 0; r < clues.size.rows; ++r) {
    Digits wanted;
    std::uint64_t walls = 0;
    for_each_bit(clues.cells[r], [&](int c) {
      const std::uint64_t own = *number++;
      walls |= std::uint64_t{own != solid} << c;
      wanted.ones |= (own & 1) << c;
      wanted.twos |= (own >> 1 & 1) << c;
      wanted.fours |= (own >> 2 & 1) << c;
    });
    const Digits room = Digits::sum_of(known.possible.beside(r));
    const std::uint64_t full = walls & wanted.equal_to(Digits::sum_of(known.marked.beside(r)));
    const std::uint64_t tight = walls & wanted.equal_to(room);
    wanted.add(walls);
    known.clear_corners_between(r, walls & wanted.equal_to(room), known.possible);
    for (const int down : {-1, 0, 1}) {
      known.clear(r + down, down == 0 ? full << 1 | full >> 1 : full);
      known.mark(r + down, down == 0 ? tight << 1 | tight >> 1 : tight);
    }
  }
}

void pose_walls(const Clues& clues, Deducer& deducer) {
  clues.for_each([&](Cell cell, int number) {
    if (number == solid) return;
    for (const Cell other : cells_beside(cell)) deducer.count_mark(other);
    deducer.counts.end(number, number);
  });
}

Fault explain_wall(const Clues& clues, const Lines& marks, Verdict verdict) {
  const Cell wall = cell_of(verdict);
  return {"the wall " + at_cell(verdict) + " has " +
              marks_in_words(marks_beside(wall, marks, clues.size.rows)) + " beside it, not " +
              std::to_string(clues.at(wall)),
          cells_at_fault(clues.size, verdict, [&](Cell cell) {
            return has_cell(marks, cell) && std::ranges::count(cells_beside(wall), cell) > 0;
          })};
}

}  // namespace

const Rule unmarked_numbers_differ{.reason = Reason::repeat,
                                   .check = check_repeats,
                                   .pose = pose_repeats,
                                   .explain = explain_repeat};
// Only beside `stars_in_lines`.
const Rule stars_in_regions{.reason = Reason::region,
                            .check = check_regions,
                            .pose = pose_regions,
                            .explain = explain_region};
// Only beside `marks_unseen`.
const Rule marks_beside_walls{.reason = Reason::clue,
                              .check = check_walls,
                              .narrow = narrow_walls,
                              .pose = pose_walls,
                              .explain = explain_wall};

}  // namespace gridsieve::marking
