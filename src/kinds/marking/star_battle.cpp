// Star Battle: so many stars in each row, column and region, and no two touch.
#include <numeric>

#include "kinds/marking/codecs.hpp"
#include "kinds/marking/draft_tools.hpp"
#include "kinds/marking/regions.hpp"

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

// The search places the stars.
bool draw_stars(const Order& order, Random& random, Draft& draft) {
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
  set_cells(size,
            order.stars == 1 ? regions_grown_from(draft.marks, size, random)
                             : wandered_regions(draft.marks, size, random),
            draft.puzzle);
  return true;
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
    .mark_name = "star",
    .draw = draw_stars,
    .cost_of_drawing = 300,
    .tighten = move_a_star_of};

}  // namespace gridsieve::marking
