#include "reference/sat.hpp"

#include "gridsieve/generator.hpp"
#include "kinds/binario/generator.hpp"
#include "support/back_ends.hpp"
#include "support/boards.hpp"

namespace gridsieve::binario {
namespace {

// From a puzzle with one solution: itself, or with a given less, or with a wrong one more.
Puzzle vary(Puzzle puzzle, int round, Random& random) {
  const int row = random.below(puzzle.size.rows);
  const std::uint64_t blanks = ~puzzle.givens[row] & low_bits(puzzle.size.columns);
  if (round % 3 == 1 && puzzle.givens[row] != 0)
    puzzle.clear(row, random.bit_of(puzzle.givens[row]));
  if (round % 3 == 2 && blanks != 0) {
    const int column = random.bit_of(blanks);
    puzzle.set(row, column, !has_bit(puzzle.ones[row], column));
  }
  return puzzle;
}

TEST(BinarioSolverAgainstSat, AgreesUnderEachRuleSet) {
  Random random(7);
  for (const bool allow_repeats : {false, true}) {
    for (const Size size : {Size{4, 4},
                            {6, 6},
                            {5, 5},
                            {7, 8},
                            {6, 12},
                            {10, 10},
                            {11, 11},
                            {14, 14},
                            {18, 8},
                            {10, 34}}) {
      const Rules rules{allow_repeats, true};
      GridMaker generator(size, rules);
      Generator puzzles(size, rules);
      Solver solver(rules);
      std::set<int> counts;
      for (int round = 0; round < (size.cells() > 150 ? 6 : 18); ++round) {
        Puzzle puzzle = puzzles.puzzle();
        generator.minimise(puzzle.ones, puzzle.givens, random, default_max_steps);
        puzzle = vary(puzzle, round, random);
        const int expected = reference::count_with_sat(cells_of(puzzle), allow_repeats, 4);
        SCOPED_TRACE(reference::join(cells_of(puzzle), "/"));
        EXPECT_EQ(solver.count(puzzle, 4).solutions, static_cast<std::uint64_t>(expected));
        EXPECT_EQ(solver.classify(puzzle).valid(), expected == 1);
        EXPECT_EQ(solver.solve(puzzle).verdict.valid(), expected > 0);
        counts.insert(std::min(expected, 2));
      }
      EXPECT_THAT(counts, testing::ElementsAre(0, 1, 2));
    }
  }
}

}  // namespace
}  // namespace gridsieve::binario
