// Tents: each tree has its own tent beside it, no tents touch, and each line has so many.
#include "kinds/marking/codecs.hpp"
#include "kinds/marking/genre.hpp"
#include "kinds/marking/line_measures.hpp"

namespace gridsieve::marking {
namespace {

constexpr std::array<Codec::Named, 2> tree_letters{{{'T', solid}, {'x', solid}}};

bool draw_tents(const Order& order, Random& random, Draft& draft) {
  const Size size = order.size;
  std::vector<int> cells(size.cells(), -1);
  Lines near_tents{};
  const auto is_free = [&](Cell cell) {
    return size.contains(cell) && cells[index_of(cell, size)] < 0 && !has_cell(draft.marks, cell);
  };
  for (const Cell tent : shuffled_cells(size, random)) {
    const Cell tree = cells_beside(tent)[random.below(4)];
    if (has_cell(near_tents, tent) || !is_free(tent) || !is_free(tree)) continue;
    cells[index_of(tree, size)] = solid;
    flip_cell(draft.marks, tent);
    const std::uint64_t own = bit_at(tent.column);
    for (int r = std::max(tent.row - 1, 0); r < std::min(tent.row + 2, size.rows); ++r)
      near_tents[r] |= own | own << 1 | own >> 1;
  }
  set_cells(size, cells, draft.puzzle);
  set_line_clues<Measure::count>(draft.marks, &tents.traits, draft.puzzle);
  return true;
}

}  // namespace

const Genre tents{
    .traits = {.name = "tents",
               .codec = {.blanks = blank_cells,
                         .marks = "*oCA",
                         .digits = all_digits,
                         .named_clues = tree_letters,
                         .largest_clue = -1,
                         .numbered = numbered_blank_and_solid,
                         .given_symbols = blank_solid_and_mark,
                         .in_words = "A tree is T or x, and any other cell is a dot."},
               .parts = one_number_a_line,
               .fields = puzzle_fields,
               .finished = Finished::never,
               .drawn_mark = "▲",
               .drawn_solid = "♣"},
    .cell_layer = walls,
    .part_layer = row_counts,
    .rules = tents_rules,
    .draw = draw_tents};

}  // namespace gridsieve::marking
