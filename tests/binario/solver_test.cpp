#include "kinds/binario/generator.hpp"
#include "reference/binario.hpp"
#include "support/back_ends.hpp"
#include "support/boards.hpp"

namespace gridsieve::binario {
namespace {

using BinarioSolver = EveryBackEnd;

// OEIS A253316, and the counts under the other rules.
TEST_P(BinarioSolver, CountsTheEmptyGrids) {
  const auto count = [](Size size, Rules rules = {}) {
    return Solver(rules, default_max_steps, isa()).count({size}).solutions;
  };
  EXPECT_EQ(count({4, 4}), 72U);
  EXPECT_EQ(count({6, 6}), 4140U);
  EXPECT_EQ(count({4, 4}, {.allow_repeats = true}), 90U);
  EXPECT_EQ(count({6, 6}, {.allow_repeats = true}), 11222U);
  EXPECT_EQ(count({4, 6}), 96U);
  EXPECT_EQ(count({5, 5}, {.allow_odd = true}), 8460U);
  EXPECT_EQ(count({4, 8}), 0U);
  EXPECT_EQ(count({16, 6}), 0U);
}

TEST(BinarioSolverOnce, CountsTheEmpty8x8Grid) {
  EXPECT_EQ(Solver().count({{8, 8}}).solutions, 4'111'116U);
}

TEST(BinarioSolverOnce, FindsManySolutionsOfEmptyAndSparseGrids) {
  Random random(5);
  std::vector<Size> sizes{{30, 40}, {40, 30}, {64, 64}};
  for (int side = 4; side <= 30; ++side) sizes.push_back({side, side});
  for (const Size size : sizes) {
    const Rules rules{.allow_odd = true};
    Solver solver(rules, default_max_steps / 10);
    Puzzle puzzle{size, {}, GridMaker(size, rules).grid(random)};
    for (int givens = 0; givens <= size.cells() / 25; ++givens) {
      if (givens % size.rows == 0) {
        EXPECT_EQ(solver.classify(puzzle).reason, Reason::many_solutions)
            << size.rows << " " << givens;
      }
      puzzle.givens[random.below(size.rows)] |= bit_at(random.below(size.columns));
    }
  }
}

TEST_P(BinarioSolver, TakesTheSameStepsAsTheScalarBackEnd) {
  Random random(6);
  std::set<Reason> seen;
  for (const Size size : {Size{10, 10}, {16, 14}, {18, 20}, {12, 34}}) {
    GridMaker generator(size, {});
    for (int round = 0; round < 12; ++round) {
      Puzzle puzzle{size, {}, generator.grid(random)};
      for (auto& row : puzzle.givens)
        row = random.next() & (random.next() >> 1) & low_bits(size.columns);
      const std::uint64_t steps = 100U << round % 6;
      const Solution found = Solver({}, steps, isa()).solve(puzzle);
      const Solution expected = Solver({}, steps, Isa::scalar).solve(puzzle);
      EXPECT_EQ(found.verdict, expected.verdict);
      EXPECT_EQ(found.rows, expected.rows);
      EXPECT_TRUE(!found.verdict.valid() ||
                  reference::binario_verdict(cells_of(found.rows, size)) == "valid");
      seen.insert(found.verdict.reason);
    }
  }
  EXPECT_THAT(seen, testing::UnorderedElementsAre(Reason::none, Reason::undecided));
}

TEST(BinarioSolverOnce, ClassifiesAtEachLevel) {
  Solver solver;
  const auto classify = [&](const reference::Cells& cells, Level level) {
    return to_string(solver.classify(puzzle_of(cells), level));
  };
  EXPECT_EQ(classify({"0101", "1010", "0...", "...."}, Level::complete), "invalid blank cell 2 1");
  EXPECT_EQ(classify({"0101", "1010", "0...", "...."}, Level::solvable), "valid");
  EXPECT_EQ(classify({"0101", "1010", "0...", "...."}, Level::unique), "invalid many-solutions");
  EXPECT_EQ(classify({"01.1", "....", "01.1", "...."}, Level::consistent), "valid");
  EXPECT_EQ(classify({"01.1", "....", "01.1", "...."}, Level::unique), "invalid no-solution");
  EXPECT_EQ(classify({"0101", "....", "0101", "...."}, Level::unique), "invalid repeat row 2");
  EXPECT_EQ(classify({".110", "1001", "0011", "1100"}, Level::unique), "valid");
  EXPECT_EQ(classify({"...", "...", "..."}, Level::unique), "malformed");
  EXPECT_THROW(static_cast<void>(solver.count({{5, 5}})), std::invalid_argument);
}

TEST(BinarioSolverOnce, ListsEachSolutionOnceAndStopsAtTheLimit) {
  Solver solver;
  std::set<reference::Cells> listed;
  const Count all = solver.for_each_solution({{6, 6}}, [&](const RowArray& rows) {
    EXPECT_EQ(reference::binario_verdict(cells_of(rows, {6, 6})), "valid");
    return listed.insert(cells_of(rows, {6, 6})).second;
  });
  EXPECT_EQ(all.solutions, 4140U);
  EXPECT_EQ(listed.size(), 4140U);
  for (const std::uint64_t limit : {0, 1, 2, 3, 100})
    EXPECT_EQ(solver.count({{20, 20}}, limit).solutions, limit);
}

TEST(BinarioSolverOnce, MayBeUsedFromWithinItsOwnListing) {
  Solver solver;
  std::set<RowArray> listed;
  const Count all = solver.for_each_solution({{4, 4}}, [&](const RowArray& rows) {
    EXPECT_EQ(solver.count({{6, 6}}, 50).solutions, 50U);
    return listed.insert({rows[0], rows[1], rows[2], rows[3]}).second;
  });
  EXPECT_EQ(all.solutions, 72U);
  EXPECT_EQ(listed.size(), 72U);
}

INSTANTIATE_TEST_SUITE_P(On, BinarioSolver, back_ends, back_end_name);

}  // namespace
}  // namespace gridsieve::binario
