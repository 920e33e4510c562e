// Nonogram: the numbers beside a line are the lengths of its runs of marks, in order.
#include "kinds/marking/codecs.hpp"
#include "kinds/marking/draft_tools.hpp"

namespace gridsieve::marking {
namespace {

constexpr std::array run_parts = beside_lines({.blanks = "0", .digits = "123456789"}, true);

// The marks are the higher ground of a random landscape, so they form shapes. Unblurred, it has
// short runs like static, which only an expert puzzle needs.
bool draw_nonogram(const Order& order, Random& random, Draft& draft) {
  const Size size = order.size;
  const bool is_static = draft.aim.easiest == Difficulty::search;
  const int blur = is_static ? 1 : 3;
  const int percent_marked = is_static ? 30 : 55;
  const Size wider{size.rows + blur - 1, size.columns + blur - 1};
  std::vector<int> noise(wider.cells());
  for (int& height : noise) height = random.below(1 << 20);
  std::vector<std::pair<int, int>> heights(size.cells());
  for (int index = 0; index < size.cells(); ++index) {
    const int corner = index_of({index / size.columns, index % size.columns}, wider);
    heights[index].second = index;
    for (int near = 0; near < blur * blur; ++near)
      heights[index].first += noise[corner + index_of({near / blur, near % blur}, wider)];
  }
  const auto marked =
      std::span(heights).first((size.cells() * percent_marked + random.below(100)) / 100);
  std::ranges::nth_element(heights, heights.begin() + std::ssize(marked), std::greater());
  for (const auto& [height, index] : marked)
    flip_cell(draft.marks, {index / size.columns, index % size.columns});
  set_cells(size, {}, draft.puzzle);
  set_line_clues<Measure::runs>(draft.marks, &nonogram.traits, draft.puzzle);
  return true;
}

// Longer runs have less room to move. The new mark is one that joins the most others.
bool tighten_nonogram(const Lines& rival, Random& random, Draft& draft) {
  const Size size = draft.puzzle.size;
  const std::vector<Cell> places = cells_only_in(rival, draft.marks, size, random);
  if (places.empty()) return false;
  flip_cell(draft.marks, *std::ranges::max_element(places, {}, [&](Cell cell) {
              return count_beside(cell, draft.marks, size);
            }));
  set_line_clues<Measure::runs>(draft.marks, &nonogram.traits, draft.puzzle);
  return true;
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
                     .can_be_mended = false,
                     .draw = draw_nonogram,
                     .cost_of_drawing = 60,
                     .tighten = tighten_nonogram};

}  // namespace gridsieve::marking
