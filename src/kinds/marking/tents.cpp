// Tents: each tree has its own tent beside it, no tents touch, and each line has so many.
#include "kinds/marking/codecs.hpp"
#include "kinds/marking/draft_tools.hpp"

namespace gridsieve::marking {
namespace {

constexpr std::array<Codec::Named, 2> tree_letters{{{'T', solid}, {'x', solid}}};

// Tries each of the places once for a tent, with its tree on a random side.
void pitch_tents(std::span<const Cell> places, Lines trees, Size size, Random& random,
                 Draft& draft) {
  const auto touches_a_tent = [&](Cell cell) {
    std::uint64_t near = 0;
    for (int r = std::max(cell.row - 1, 0); r < std::min(cell.row + 2, size.rows); ++r)
      near |= draft.marks[r];
    return has_bit(near | near << 1 | near >> 1, cell.column);
  };
  for (const Cell tent : places) {
    const Cell tree = cells_beside(tent)[random.below(4)];
    if (touches_a_tent(tent) || has_cell(trees, tent) || !size.contains(tree) ||
        has_cell(trees, tree))
      continue;
    flip_cell(trees, tree);
    flip_cell(draft.marks, tent);
  }
  draft.puzzle.size = size;
  draft.puzzle.known = draft.puzzle.clue_cells = trees;
  draft.puzzle.clues.assign(count_cells(trees, size.rows), solid);
  set_line_clues<Measure::count>(draft.marks, &tents.traits, draft.puzzle);
}

bool draw_tents(const Order& order, Random& random, Draft& draft) {
  pitch_tents(shuffled_cells(order.size, random), {}, order.size, random, draft);
  return true;
}

// A tent that the rival lacks is struck, with its tree, and another may be pitched near it.
bool tighten_tents(const Lines& rival, Random& random, Draft& draft) {
  if (draft.is_mended) return fill_in_a_clue<Measure::count>(rival, random, draft);
  const Size size = draft.puzzle.size;
  Lines trees = draft.puzzle.clue_cells;
  for (const Cell tent : cells_only_in(draft.marks, rival, size, random)) {
    // Then it is sure whose tree that is.
    if (count_beside(tent, trees, size) != 1) continue;
    Lines near{};
    for (const Cell cell : cells_beside(tent)) {
      if (!size.contains(cell)) continue;
      trees[cell.row] &= ~bit_at(cell.column);
      flip_cell(near, cell);
    }
    flip_cell(draft.marks, tent);
    flip_cell(near, tent);
    pitch_tents(shuffled_cells(near, size, random), trees, size, random, draft);
    return true;
  }
  return false;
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
    .mark_name = "tent",
    .draw = draw_tents,
    .tighten = tighten_tents};

}  // namespace gridsieve::marking
