// Nonogram: the numbers beside a line are the lengths of its runs of marks, in order.
#include "kinds/marking/codecs.hpp"
#include "kinds/marking/genre.hpp"
#include "kinds/marking/line_measures.hpp"

namespace gridsieve::marking {
namespace {

constexpr std::array run_parts = beside_lines({.blanks = "0", .digits = "123456789"}, true);

bool draw_nonogram(const Order& order, Random& random, Draft& draft) {
  constexpr double share_of_marks = 0.55;
  set_cells(order.size, {}, draft.puzzle);
  draft.marks = random_marks(order.size, share_of_marks, random);
  set_line_clues<Measure::runs>(draft.marks, &nonogram.traits, draft.puzzle);
  return true;
}

// Longer runs have less room to move.
void tighten_nonogram(const Lines& rival, Random& random, Draft& draft) {
  flip_cell(draft.marks, cell_only_in(rival, draft.marks, draft.puzzle.size, random));
  set_line_clues<Measure::runs>(draft.marks, &nonogram.traits, draft.puzzle);
}

}  // namespace

const Genre nonogram{.traits = {.name = "nonogram",
                                .codec = cells_without_clues,
                                .parts = run_parts,
                                .fields = puzzle_fields,
                                .finished = Finished::never,
                                .cells = CellsAre::none},
                     .part_layer = row_runs,
                     .rules = nonogram_rules,
                     .draw = draw_nonogram,
                     .tighten = tighten_nonogram};

}  // namespace gridsieve::marking
