// Akari: lamps light every open cell, and none sees another.
#include <utility>

#include "kinds/marking/codecs.hpp"
#include "kinds/marking/draft_tools.hpp"

namespace gridsieve::marking {
namespace {

constexpr std::array<std::string_view, 1> akari_names{"lightup"};
constexpr std::array<Codec::Named, 2> bare_walls{{{'#', solid}, {'x', solid}}};

void shine(Cell lamp, const Lines& wall_cells, Size size, Lines& dark) {
  const auto light = [&](Cell cell) { dark[cell.row] &= ~bit_at(cell.column); };
  light(lamp);
  for_each_in_sight(lamp, wall_cells, size, light);
}

Lines dark_cells(const Lines& lamps, const Lines& wall_cells, Size size) {
  Lines dark{};
  for (int r = 0; r < size.rows; ++r) dark[r] = ~wall_cells[r] & low_bits(size.columns);
  for_each_in(lamps, size, [&](Cell lamp) { shine(lamp, wall_cells, size, dark); });
  return dark;
}

// The walls keep a half turn.
void add_two_walls(Cell cell, Size size, Lines& wall_cells) {
  wall_cells[cell.row] |= bit_at(cell.column);
  wall_cells[size.rows - 1 - cell.row] |= bit_at(size.columns - 1 - cell.column);
}

// These become walls among the `cells`, each with its number.
void number_walls(const Lines& wall_cells, std::vector<int> cells, Size size, Draft& draft) {
  for_each_in(wall_cells, size, [&](Cell wall) {
    cells[index_of(wall, size)] = count_beside(wall, draft.marks, size);
  });
  set_cells(size, cells, draft.puzzle);
}

// Puts a lamp on each cell that is still dark, and gives each wall its number.
void light_up(const Lines& wall_cells, Size size, Random& random, Draft& draft) {
  for (int r = 0; r < size.rows; ++r) draft.marks[r] &= ~wall_cells[r];
  Lines dark = dark_cells(draft.marks, wall_cells, size);
  for (const Cell cell : shuffled_cells(dark, size, random)) {
    if (!has_cell(dark, cell)) continue;
    flip_cell(draft.marks, cell);
    shine(cell, wall_cells, size, dark);
  }
  number_walls(wall_cells, std::vector(size.cells(), -1), size, draft);
}

bool draw_akari(const Order& order, Random& random, Draft& draft) {
  constexpr double share_of_walls = 0.16;
  const Size size = order.size;
  Lines wall_cells{};
  for (int index = 0; 2 * index < size.cells(); ++index) {
    if (random.chance(share_of_walls))
      add_two_walls({index / size.columns, index % size.columns}, size, wall_cells);
  }
  light_up(wall_cells, size, random, draft);
  return true;
}

// A number that the rival breaks goes on a bare wall, or else on a new one. The lamps stay, so the
// cells that a new wall leaves dark become walls too.
bool mend_akari(const Lines& rival, Random& random, Draft& draft) {
  const Size size = draft.puzzle.size;
  const Lines& wall_cells = draft.puzzle.clue_cells;
  Lines best{};
  int fewest = INT32_MAX;
  for (const Cell cell : shuffled_cells(size, random)) {
    const bool tells_apart = has_cell(rival, cell) || count_beside(cell, rival, size) !=
                                                          count_beside(cell, draft.marks, size);
    if (!tells_apart || has_cell(draft.marks, cell) || (fewest <= 1 && !has_cell(wall_cells, cell)))
      continue;
    Lines more = wall_cells;
    more[cell.row] |= bit_at(cell.column);
    Lines changed = dark_cells(draft.marks, more, size);
    flip_cell(changed, cell);
    const int new_walls = has_cell(wall_cells, cell) ? 0 : count_cells(changed, size.rows);
    if (new_walls < fewest) best = changed;
    fewest = std::min(fewest, new_walls);
  }
  number_walls(best, cells_of(draft.puzzle), size, draft);
  return fewest != INT32_MAX;
}

// A wall goes where only the rival has a lamp.
bool tighten_akari(const Lines& rival, Random& random, Draft& draft) {
  if (draft.is_mended) return mend_akari(rival, random, draft);
  const Size size = draft.puzzle.size;
  const std::vector<Cell> places = cells_only_in(rival, draft.marks, size, random);
  if (places.empty()) return false;
  Lines wall_cells = draft.puzzle.clue_cells;
  add_two_walls(places[0], size, wall_cells);
  light_up(wall_cells, size, random, draft);
  return true;
}

void thin_akari(const std::function<bool()>& is_still_solved, Random& random, Draft& draft) {
  for (const Cell cell : shuffled_cells(draft.puzzle.clue_cells, draft.puzzle.size, random)) {
    std::uint16_t& wall = draft.puzzle.clues[clue_index(draft.puzzle, cell)];
    const std::uint16_t number = std::exchange(wall, solid);
    if (number != solid && !is_still_solved()) wall = number;
  }
}

}  // namespace

const Genre akari{
    .traits = {.name = "akari",
               .other_names = akari_names,
               .codec = {.blanks = blank_cells,
                         .marks = "*oL",
                         .digits = all_digits,
                         .named_clues = bare_walls,
                         .largest_clue = 4,
                         .numbered = numbered_blank_and_solid,
                         .given_symbols = blank_solid_and_mark,
                         .in_words =
                             "An open cell is a dot, and a wall is #, x, or a number from 0 to 4."},
               .fields = puzzle_fields,
               .finished = Finished::never,
               .drawn_mark = "●"},
    .cell_layer = walls,
    .rules = akari_rules,
    .mark_name = "lamp",
    .draw = draw_akari,
    .tighten = tighten_akari,
    .thin = thin_akari};

}  // namespace gridsieve::marking
