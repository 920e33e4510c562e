#include "kinds/binario/generator.hpp"

#include <numeric>

#include "kinds/binario/legal_lines.hpp"
#include "kinds/binario/puzzle_maker.hpp"
#include "reference/binario.hpp"
#include "support/back_ends.hpp"
#include "support/boards.hpp"

namespace gridsieve::binario {
namespace {

TEST(BinarioGenerator, MakesEverySizeThatHasAGridAndRefusesTheRest) {
  const Rules rules{.allow_odd = true};
  Random random(1);
  for (int height = 4; height <= 64; height += height < 38 ? 1 : 13) {
    for (int width = 4; width <= height; width += width < 10 ? 1 : 6) {
      const Size size = height % 4 == 0 ? Size{width, height} : Size{height, width};
      if (lacks_lines(size, rules)) {
        EXPECT_THROW(GridMaker(size, rules), std::runtime_error);
      } else {
        EXPECT_EQ(reference::binario_verdict(cells_of(GridMaker(size, rules).grid(random), size)),
                  "valid");
      }
    }
  }
}

TEST(BinarioGenerator, ReachesEvery4x4Grid) {
  GridMaker generator({4, 4}, {});
  Random random(2);
  std::set<reference::Cells> seen;
  for (int i = 0; i < 3000; ++i) seen.insert(cells_of(generator.grid(random), {4, 4}));
  EXPECT_EQ(seen.size(), 72U);
}

TEST(BinarioGenerator, MakesPuzzlesThatNeedNoGuessAndMinimalOnes) {
  Random random(3);
  for (const Size size : {Size{6, 6}, {10, 12}}) {
    GridMaker generator(size, {});
    Puzzle puzzle = Generator(size).puzzle();
    EXPECT_TRUE(Solver({}, 0).classify(puzzle).valid()) << "no steps are left for a guess";
    generator.minimise(puzzle.ones, puzzle.givens, random, default_max_steps);
    Solver solver;
    EXPECT_TRUE(solver.classify(puzzle).valid());
    for (int cell = 0; cell < size.cells(); ++cell) {
      Puzzle fewer = puzzle;
      fewer.clear(cell / size.columns, cell % size.columns);
      EXPECT_EQ(solver.classify(fewer).valid(), fewer.givens == puzzle.givens);
    }
  }
}

using BinarioDigging = EveryBackEnd;

TEST_P(BinarioDigging, GivesAPuzzleTheSameGivensInAnyCompany) {
  const auto only = [](Difficulty rung) { return PuzzleOrder{DifficultyRange{rung, rung}}; };
  const PuzzleOrder levels{DifficultyRange{Difficulty::pairs, Difficulty::repeat}, Spread::levels};
  const std::vector<std::tuple<Size, Rules, PuzzleOrder, std::size_t>> orders{
      {{6, 6}, {}, {}, 600},
      {{6, 8}, {}, only(Difficulty::pairs), 70},
      {{7, 5}, {.allow_odd = true}, only(Difficulty::count), 70},
      {{8, 6}, {}, only(Difficulty::twin), 70},
      {{8, 8}, {.allow_repeats = true}, only(Difficulty::last_one), 70},
      {{7, 8}, {.allow_odd = true}, levels, 130},
      {{18, 10}, {}, {DifficultyRange{Difficulty::twin, Difficulty::repeat}, Spread::levels}, 20},
      {{6, 6}, {}, {.minimal = true}, 40}};
  for (const auto& [size, rules, order, count] : orders) {
    PuzzleMaker maker(size, rules, order, 24, isa());
    std::vector<std::uint64_t> numbers(count);
    std::iota(numbers.begin(), numbers.end(), 5);
    std::vector<reference::Cells> together;
    ASSERT_TRUE(maker.make(
        numbers, [&](const Puzzle& made, const Signs*) { together.push_back(cells_of(made)); }));
    for (std::size_t i = 0; i < count; i += 1 + count / 40) {
      ASSERT_TRUE(
          maker.make({&numbers[i], 1}, [&, all_rules = rules](const Puzzle& alone, const Signs*) {
            EXPECT_EQ(cells_of(alone), together[i]);
            EXPECT_TRUE(Solver(all_rules).classify(alone).valid());
          }));
    }
  }
}

INSTANTIATE_TEST_SUITE_P(On, BinarioDigging, back_ends, back_end_name);

}  // namespace
}  // namespace gridsieve::binario
