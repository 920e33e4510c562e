// Kakurasu: the number beside a line is the sum of its marks' places, counted from 1.
#include "core/board/symmetry_kernels.hpp"
#include "kinds/marking/codecs.hpp"
#include "kinds/marking/draft_tools.hpp"

namespace gridsieve::marking {
namespace {

// Many sets of cells have a middling sum, so a large puzzle with one solution has few marks.
bool draw_kakurasu(const Order& order, Random& random, Draft& draft) {
  const int side = std::min(order.size.rows, order.size.columns);
  set_cells(order.size, {}, draft.puzzle);
  draft.marks = random_marks(order.size, order.is_unique ? std::min(0.5, 3.0 / side) : 0.5, random);
  set_line_clues<Measure::sum>(draft.marks, &kakurasu.traits, draft.puzzle);
  return true;
}

// Fewer sets of cells have a smaller sum.
bool tighten_kakurasu(const Lines& rival, Random& random, Draft& draft) {
  if (draft.is_mended) return fill_in_a_clue<Measure::sum>(rival, random, draft);
  const std::vector<Cell> marks = cells_only_in(draft.marks, rival, draft.puzzle.size, random);
  if (marks.empty()) return false;
  flip_cell(draft.marks, marks[0]);
  set_line_clues<Measure::sum>(draft.marks, &kakurasu.traits, draft.puzzle);
  return true;
}

}  // namespace

const Genre kakurasu{.traits = {.name = "kakurasu",
                                .codec = cells_without_clues,
                                .parts = one_number_a_line,
                                .fields = puzzle_fields,
                                .finished = Finished::never,
                                .cells = CellsAre::none,
                                .symmetries = 1U | 1U << transposes},
                     .part_layer = row_sums,
                     .rules = kakurasu_rules,
                     .draw = draw_kakurasu,
                     .tighten = tighten_kakurasu};

}  // namespace gridsieve::marking
