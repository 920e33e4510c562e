// No number is unmarked twice in a line.
#include "kinds/marking/deducer.hpp"
#include "kinds/marking/rule.hpp"

namespace gridsieve::marking {
namespace {

struct NumberedCell {
  int number;
  Cell cell;
};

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
    const auto group_of = [](const NumberedCell& each) {
      return each.number * max_side + each.cell.row;
    };
    std::ranges::sort(cells, {}, [&](const NumberedCell& each) {
      return group_of(each) * max_side + each.cell.column;
    });
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const auto [line, place] = cells[i].cell;
      deducer.counts.add(negation(deducer.mark(cell_in(axis, line, place))));
      if (i + 1 == cells.size() || group_of(cells[i + 1]) != group_of(cells[i]))
        deducer.counts.end(0, 1);
    }
  }
}

Fault explain_repeat(const Clues& clues, const Lines& marks, Verdict verdict) {
  Fault fault{"the " + std::to_string(clues.at(cell_of(verdict))) + " " + at_cell(verdict) +
                  " is unmarked elsewhere in its row or column too",
              repeats_of(cell_of(verdict), clues, marks)};
  flip_cell(fault.cells, cell_of(verdict));
  return fault;
}

}  // namespace

const Rule unmarked_numbers_differ{.reason = Reason::repeat,
                                   .check = check_repeats,
                                   .pose = pose_repeats,
                                   .explain = explain_repeat};

}  // namespace gridsieve::marking
