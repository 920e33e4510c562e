#include "binario/generator.hpp"

#include "binario/legal_lines.hpp"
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
    Puzzle puzzle{size, {}, generator.grid(random)};
    puzzle.givens = generator.givens(puzzle.ones, random);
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

}  // namespace
}  // namespace gridsieve::binario
