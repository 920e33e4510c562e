// Star Battle: so many stars in each row, column and region, and no two touch.
#include <numeric>

#include "kinds/marking/codecs.hpp"
#include "kinds/marking/genre.hpp"

namespace gridsieve::marking {
namespace {

constexpr std::array<std::string_view, 1> star_names{"queens"};
constexpr std::array<std::string_view, 5> star_fields{"stars", "num_stars", "n_stars", "star_count",
                                                      "stars_per_*"};
constexpr std::array star_parts{Part{.lies = Part::Lies::apart,
                                     .codec = {.digits = "123456789"},
                                     .fields = star_fields,
                                     .usual = 1}};

constexpr auto named_regions = [] {
  std::array<Codec::Named, region_letters + 2> named{{{'#', solid}, {'@', solid}}};
  for (int i = 0; i < region_letters; ++i) {
    const auto letter = static_cast<char>(i < 26 ? 'A' + i : 'a' + i - 26);
    named[i + 2] = {letter, static_cast<std::uint16_t>(first_name + i)};
  }
  return named;
}();

// Gives a cell to the region of a neighbour, if its own stays in one piece. That is sure where its
// cells around this one hang together.
void move_cell(Cell cell, Size size, Random& random, std::vector<int>& owners) {
  constexpr std::array<Cell, 8> around{
      {{-1, 0}, {-1, 1}, {0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}}};
  const auto region_at = [&](int side) {
    const Cell other{cell.row + around[side % 8].row, cell.column + around[side % 8].column};
    return size.contains(other) ? owners[index_of(other, size)] : -1;
  };
  int& own = owners[index_of(cell, size)];
  int pieces = 0;
  for (int side = 0; side < 8; side += 2) {
    const bool goes_on = region_at(side + 1) == own && region_at(side + 2) == own;
    pieces += region_at(side) == own && !goes_on ? 1 : 0;
  }
  const int next = region_at(2 * random.below(4));
  if (pieces == 1 && next >= 0) own = next;
}

// Two regions exchange a star each, or a region's stars would stay in one line.
void trade_stars(Cell star, Size size, const Lines& marks, Random& random,
                 std::vector<int>& owners) {
  int& own = owners[index_of(star, size)];
  const int before = own;
  move_cell(star, size, random, owners);
  bool is_even = own == before;
  for_each_in(marks, size, [&](Cell other) {
    int& theirs = owners[index_of(other, size)];
    for (int tries = 0; tries < 4 && !is_even && other != star && theirs == own; ++tries) {
      move_cell(other, size, random, owners);
      is_even = theirs == before;
      if (!is_even) theirs = own;
    }
  });
  if (!is_even) own = before;
}

// Each row has its stars on every other cell from a start, which moves on by a step that reaches
// every column. Then stars swap their columns at random, where that makes none touch.
Lines crowded_stars(int side, int count, Random& random) {
  constexpr int swaps_for_a_cell = 50;
  int step = 2 * count;
  while (std::gcd(step, side) != 1) ++step;
  Lines marks{};
  for (int r = 0, start = random.below(side); r < side; ++r, start += step) {
    for (int star = 0; star < count; ++star) marks[r] |= bit_at((start + 2 * star) % side);
  }
  const auto touches = [&](int r) {
    const std::uint64_t others = (r > 0 ? marks[r - 1] : 0) | (r + 1 < side ? marks[r + 1] : 0);
    return (marks[r] & (others | others >> 1 | (others | marks[r]) << 1)) != 0;
  };
  for (int swaps = swaps_for_a_cell * side * side; swaps > 0; --swaps) {
    const std::array<int, 2> lines{random.below(side), random.below(side)};
    std::uint64_t moved = 0;
    for (const int r : lines) moved |= bit_at(random.bit_of(marks[r]));
    if (count_bits(moved & (marks[lines[0]] ^ marks[lines[1]])) != 2) continue;
    for (const int r : lines) marks[r] ^= moved;
    if (std::ranges::none_of(lines, touches)) continue;
    for (const int r : lines) marks[r] ^= moved;
  }
  return marks;
}

// Where the search should try its stars first. From random places, it finds room for only a few.
Lines wish_for_stars(const Order& order, Random& random) {
  constexpr int few = 3;
  if (order.stars > few) return crowded_stars(order.size.rows, order.stars, random);
  Lines wished{};
  for (int r = 0; r < order.size.rows; ++r) {
    for (int star = 0; star < order.stars; ++star)
      wished[r] |= bit_at(random.below(order.size.columns));
  }
  return wished;
}

// The search places the stars. The regions start as rows or columns, and then their borders wander.
bool draw_stars(const Order& order, Random& random, Draft& draft) {
  constexpr int wanderings = 60;
  const Size size = order.size;
  set_cells(size, {}, draft.puzzle);
  clear_parts(draft.puzzle, &star_battle.traits);
  set_usual_number(draft.puzzle.parts[0], order.stars);
  const Lines wished = wish_for_stars(order, random);
  const auto keep = [&](const Lines& marks) {
    draft.marks = marks;
    return false;
  };
  if (find_solutions(star_battle, {draft.puzzle, {.guide = &wished}}, keep).solutions == 0)
    return false;
  const bool by_rows = random.chance(0.5);
  std::vector<int> owners(size.cells());
  for (int index = 0; index < size.cells(); ++index)
    owners[index] = by_rows ? index / size.columns : index % size.columns;
  const std::vector<Cell> cells = shuffled_cells(size, random);
  for (int round = 0; round < wanderings; ++round) {
    for (const Cell cell : cells) {
      if (!has_cell(draft.marks, cell)) {
        move_cell(cell, size, random, owners);
      } else if (order.stars > 1) {
        trade_stars(cell, size, draft.marks, random, owners);
      }
    }
  }
  set_cells(size, owners, draft.puzzle);
  return true;
}

// A star of the rival that changes its region spoils the rival's counts.
void tighten_stars(const Lines& rival, Random& random, Draft& draft) {
  const Size size = draft.puzzle.size;
  const std::vector<int> before = cells_of(draft.puzzle);
  std::vector<int> owners = before;
  const std::vector<Cell> cells = shuffled_cells(size, random);
  for (int round = 0; round < 8 && owners == before; ++round) {
    for (const Cell cell : cells) {
      // Where none of them can move, others make way.
      const bool is_tried = has_cell(rival, cell) || (round == 7 && random.chance(0.2));
      if (!is_tried || has_cell(draft.marks, cell)) continue;
      move_cell(cell, size, random, owners);
      if (round < 7 && owners != before) break;
    }
  }
  set_cells(size, owners, draft.puzzle);
}

}  // namespace

const Genre star_battle{
    .traits = {.name = "star-battle",
               .other_names = star_names,
               .codec = {.blanks = blank_cells,
                         .marks = usual_marks,
                         .digits = all_digits,
                         .named_clues = named_regions,
                         .largest_clue = first_name - 1,
                         .numbered = numbered_blank_and_solid,
                         .given_symbols = blank_and_mark,
                         .in_words = "A region is a number, or one or two letters. A hole is # or "
                                     "@, and . has no region."},
               .parts = star_parts,
               .fields = puzzle_fields,
               .finished = Finished::never,
               .cells = CellsAre::regions,
               .drawn_mark = "★"},
    .cell_layer = regions,
    .part_layer = stars,
    .rules = star_battle_rules,
    .draw = draw_stars,
    .tighten = tighten_stars};

}  // namespace gridsieve::marking
