// Akari: lamps light every open cell, and none sees another.
#include <utility>

#include "kinds/marking/codecs.hpp"
#include "kinds/marking/genre.hpp"

namespace gridsieve::marking {
namespace {

constexpr std::array<std::string_view, 1> akari_names{"lightup"};
constexpr std::array<Codec::Named, 2> bare_walls{{{'#', solid}, {'x', solid}}};

// Puts a lamp on each cell that is still dark, and gives each wall its number.
void light_up(Size size, std::vector<int> cells, Random& random, Draft& draft) {
  const auto is_open = [&](Cell cell) {
    return size.contains(cell) && cells[index_of(cell, size)] < 0;
  };
  Lines lit{};
  const auto shine = [&](Cell lamp) {
    for (const Cell step : cells_beside({})) {
      for (Cell cell = lamp; is_open(cell); cell = {cell.row + step.row, cell.column + step.column})
        lit[cell.row] |= bit_at(cell.column);
    }
  };
  for_each_in(draft.marks, size, shine);
  const std::vector<Cell> order = shuffled_cells(size, random);
  for (const Cell cell : order) {
    if (!is_open(cell) || has_cell(lit, cell)) continue;
    flip_cell(draft.marks, cell);
    shine(cell);
  }
  for (const Cell wall : order) {
    if (is_open(wall)) continue;
    cells[index_of(wall, size)] =
        static_cast<int>(std::ranges::count_if(cells_beside(wall), [&](Cell cell) {
          return size.contains(cell) && has_cell(draft.marks, cell);
        }));
  }
  set_cells(size, cells, draft.puzzle);
}

bool draw_akari(const Order& order, Random& random, Draft& draft) {
  constexpr double share_of_walls = 0.18;
  std::vector<int> cells(order.size.cells());
  for (int& cell : cells) cell = random.chance(share_of_walls) ? 0 : -1;
  light_up(order.size, cells, random, draft);
  return true;
}

// A wall goes where only the rival has a lamp.
void tighten_akari(const Lines& rival, Random& random, Draft& draft) {
  const Size size = draft.puzzle.size;
  std::vector<int> cells = cells_of(draft.puzzle);
  cells[index_of(cell_only_in(rival, draft.marks, size, random), size)] = 0;
  light_up(size, cells, random, draft);
}

void thin_akari(const std::function<bool()>& is_unique, Random& random, Draft& draft) {
  for (const Cell cell : shuffled_cells(draft.puzzle.size, random)) {
    if (!has_cell(draft.puzzle.clue_cells, cell)) continue;
    std::uint16_t& wall = draft.puzzle.clues[clue_index(draft.puzzle, cell)];
    const std::uint16_t number = std::exchange(wall, solid);
    if (!is_unique()) wall = number;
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
    .draw = draw_akari,
    .tighten = tighten_akari,
    .thin = thin_akari};

}  // namespace gridsieve::marking
