// Hitori: mark cells so that no number is left twice in a line.
#include <numeric>

#include "kinds/marking/codecs.hpp"
#include "kinds/marking/draft_tools.hpp"

namespace gridsieve::marking {
namespace {

// A mark takes the number of a cell in its row or column that neither solution marks, so that both
// need it. False if there is none.
bool renumber(Cell mark, Size size, const Lines& marks, const Lines& rival, Random& random,
              std::vector<int>& numbers) {
  std::vector<int> choices;
  for (const Axis axis : axes) {
    for (int place = 0; place < (axis == rows ? size.columns : size.rows); ++place) {
      const Cell cell = cell_in(axis, axis == rows ? mark.row : mark.column, place);
      const int number = numbers[index_of(cell, size)];
      if (!has_cell(marks, cell) && !has_cell(rival, cell) && number >= 0)
        choices.push_back(number);
    }
  }
  if (choices.empty()) return false;
  numbers[index_of(mark, size)] = choices[random.below(static_cast<int>(choices.size()))];
  return true;
}

// A Latin rectangle: a cyclic one, with its rows and columns shuffled and then pairs of rows mixed.
std::vector<int> latin_numbers(Size size, Random& random) {
  const int side = std::max(size.rows, size.columns);
  std::array<std::vector<int>, 3> orders;
  for (std::vector<int>& order : orders) {
    order.resize(side);
    std::iota(order.begin(), order.end(), 0);
    random.shuffle(std::span(order));
  }
  std::vector<std::vector<int>> square(side, std::vector<int>(side));
  for (int r = 0; r < side; ++r) {
    for (int c = 0; c < side; ++c)
      square[r][c] = 1 + orders[2][(orders[0][r] + orders[1][c]) % side];
  }
  for (int round = 0; round < 2 * side; ++round) {
    std::vector<int>& upper = square[random.below(side)];
    std::vector<int>& lower = square[random.below(side)];
    const std::vector<int> before = upper;
    const int start = random.below(side);
    for (int c = start; &upper != &lower;) {
      std::swap(upper[c], lower[c]);
      c = static_cast<int>(std::ranges::find(before, upper[c]) - before.begin());
      if (c == start) break;
    }
  }
  std::vector<int> numbers;
  for (int r = 0; r < size.rows; ++r)
    numbers.insert(numbers.end(), square[r].begin(), square[r].begin() + size.columns);
  return numbers;
}

// It marks cells until no other can be, since a cell that could would make a second solution.
bool draw_hitori(const Order& order, Random& random, Draft& draft) {
  const Size size = order.size;
  Solver connection(unmarked_connected, size);
  for (const Cell cell : shuffled_cells(size, random)) {
    if (count_beside(cell, draft.marks, size) > 0) continue;
    flip_cell(draft.marks, cell);
    if (!connection.check({size}, NarrowRows(draft.marks, size).masks()).valid())
      flip_cell(draft.marks, cell);
  }
  std::vector<int> numbers = latin_numbers(size, random);
  for_each_in(draft.marks, size,
              [&](Cell mark) { renumber(mark, size, draft.marks, draft.marks, random, numbers); });
  set_cells(size, numbers, draft.puzzle);
  return true;
}

bool tighten_hitori(const Lines& rival, Random& random, Draft& draft) {
  const Size size = draft.puzzle.size;
  std::vector<int> numbers = cells_of(draft.puzzle);
  const std::vector<Cell> marks = cells_only_in(draft.marks, rival, size, random);
  const auto is_renumbered = [&](const Lines& other) {
    return std::ranges::any_of(marks, [&](Cell mark) {
      return renumber(mark, size, draft.marks, other, random, numbers);
    });
  };
  if (!is_renumbered(rival) && !is_renumbered(draft.marks)) return false;
  set_cells(size, numbers, draft.puzzle);
  return true;
}

}  // namespace

const Genre hitori{
    .traits =
        {.name = "hitori",
         .codec = {.blanks = blank_cells,
                   .marks = usual_marks,
                   .digits = all_digits,
                   .largest_clue = first_name - 1,
                   .numbered = numbered_blank,
                   .given_symbols = blank_and_mark,
                   .in_words =
                       "Cells are numbers, with commas or spaces between them if any is above 9."},
         .fields = puzzle_fields,
         .finished = Finished::never,
         .cells = CellsAre::labels},
    .cell_layer = labels,
    .rules = hitori_rules,
    .may_be_direct = false,
    .draw = draw_hitori,
    .cost_of_drawing = 200,
    .tighten = tighten_hitori};

}  // namespace gridsieve::marking
