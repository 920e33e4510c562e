#include <gmock/gmock.h>
#include <map>
#include <set>
#include "kinds/nurikabe/position.hpp"
#include "support/nurikabe_puzzles.hpp"

namespace gridsieve::nurikabe {
namespace {

std::vector<std::vector<char>> solutions_of(Solver& solver, const Plain& plain) {
  std::vector<std::vector<char>> found;
  const Count count = solver.for_each_solution(puzzle_of(plain), [&](const RowArray& black) {
    const Board grid = board_of(plain, black);
    EXPECT_TRUE(check_finished(grid).valid());
    found.push_back(plain_nurikabe(grid).black);
    return true;
  });
  EXPECT_FALSE(count.undecided);
  EXPECT_EQ(count.solutions, found.size());
  std::sort(found.begin(), found.end());
  return found;
}

TEST(NurikabeSolver, FindsWhatABruteForceFindsOnSmallBoards) {
  Random random(1);
  Solver solver;
  std::map<std::size_t, int> boards_by_count;
  for (const auto& [size, boards] : std::vector<std::pair<Size, int>>{{{1, 1}, 10},
                                                                      {{1, 9}, 300},
                                                                      {{8, 1}, 300},
                                                                      {{2, 2}, 100},
                                                                      {{2, 5}, 600},
                                                                      {{3, 3}, 900},
                                                                      {{4, 3}, 600},
                                                                      {{4, 4}, 150}}) {
    for (int board = 0; board < boards; ++board) {
      const Plain plain = varied(*random_grid(size, size.cells(), random), random);
      const auto expected = reference::nurikabe_solutions(plain);
      ASSERT_EQ(solutions_of(solver, plain), expected) << text_of(plain);
      EXPECT_EQ(solver.classify(puzzle_of(plain)).valid(), expected.size() == 1) << text_of(plain);
      EXPECT_EQ(solver.solve(puzzle_of(plain)).verdict.valid(), !expected.empty())
          << text_of(plain);
      ++boards_by_count[std::min<std::size_t>(expected.size(), 2)];
    }
  }
  for (const std::size_t count : {0, 1, 2}) EXPECT_GT(boards_by_count[count], 400) << count;
}

TEST(NurikabeSolver, ListsManySolutionsOnceEach) {
  Solver solver;
  for (const char* text :
       {"?.../..../..../...?", "..../.9../..../....", "?...../....../..5...", "2./..", "4./.."}) {
    const Plain plain = reference::nurikabe_puzzle(text);
    EXPECT_EQ(solutions_of(solver, plain), reference::nurikabe_solutions(plain)) << text;
  }
}

// Too many for a brute force, and enough for clauses to be learned and dropped on the way.
TEST(NurikabeSolver, CountsAlikeInEveryOrientation) {
  Solver solver;
  const auto solutions =
      solutions_of(solver, reference::nurikabe_puzzle("?...../....../....9./....../.5..../......"));
  EXPECT_GT(solutions.size(), 1000U);
  EXPECT_EQ(std::adjacent_find(solutions.begin(), solutions.end()), solutions.end());
  for (const char* turned :
       {"?...../....5./....../....../..9.../......", "....../....5./....../.9..../....../.....?",
        "....../.5..../....../....9./....../?....."}) {
    const std::size_t count = solver.count(puzzle_of(turned)).solutions;
    EXPECT_EQ(count, solutions.size()) << turned;
  }
}

TEST(NurikabeSolver, SolvesBoardsOfTheLargestSides) {
  Random random(2);
  Solver solver;
  for (const Size size : {Size{64, 3}, {2, 64}, {64, 64}, {33, 17}}) {
    const Board grid = *random_grid(size, 6, random);
    const Solution solution = solver.solve(puzzle_of(clues_of(grid)));
    ASSERT_TRUE(solution.verdict.valid()) << to_string(size);
    EXPECT_TRUE(check_finished(board_of(clues_of(grid), solution.rows)).valid());
  }
}

TEST(NurikabeSolver, TheStepLimitGivesTheSameAnswerWhateverCameBefore) {
  Random random(3);
  std::set<Reason> reasons;
  for (const std::uint64_t steps : {0, 100, 1000, 5000}) {
    Solver reused({}, steps);
    for (int round = 0; round < 30; ++round) {
      const Puzzle puzzle = puzzle_of(varied(*random_grid({9, 9 + round % 3}, 12, random), random));
      const Verdict verdict = reused.classify(puzzle);
      EXPECT_EQ(verdict, Solver({}, steps).classify(puzzle));
      EXPECT_THAT(verdict, testing::AnyOf(Verdict{Reason::undecided}, Solver().classify(puzzle)));
      reasons.insert(verdict.reason);
    }
  }
  EXPECT_THAT(reasons, testing::IsSupersetOf(
                           {Reason::undecided, Reason::no_solution, Reason::many_solutions}));
}

TEST(NurikabeSolver, NamesTheRuleThatAPositionBreaks) {
  const auto verdict = [](const char* text, Level level = Level::unique, Rules rules = {}) {
    return to_string(Solver(rules).classify(puzzle_of(text), level));
  };
  EXPECT_EQ(verdict("2.2/.../..."), "valid");
  EXPECT_EQ(verdict("1../.../..."), "invalid no-solution");
  EXPECT_EQ(verdict("1../.../...", Level::consistent), "valid");
  EXPECT_EQ(verdict(".../.2./..."), "invalid many-solutions");
  EXPECT_EQ(verdict(".../.2./...", Level::solvable), "valid");
  EXPECT_EQ(verdict(".../.2+/..."), "valid");
  EXPECT_EQ(verdict("22./.../..."), "invalid clues-touch cell 0 0");
  EXPECT_EQ(verdict("5../.##/.##"), "invalid pool cell 1 1");
  EXPECT_EQ(verdict("2#2/.#./###", Level::complete), "valid");
  EXPECT_EQ(verdict("2.2/.../...", Level::unique, {.max_clue = 1}), "invalid max-clue cell 0 0");
}

TEST(NurikabeSolver, RefusesMalformedPuzzles) {
  Solver solver;
  for (const Puzzle& puzzle : {Puzzle{{0, 3}}, Puzzle{{65, 3}}, Puzzle{.size{3, 3}, .clue_cells{8}},
                               Puzzle{.size{3, 3}, .black{1}, .white{1}}}) {
    EXPECT_EQ(solver.classify(puzzle).reason, Reason::malformed);
    EXPECT_EQ(solver.solve(puzzle).verdict.reason, Reason::malformed);
    EXPECT_THROW(static_cast<void>(solver.count(puzzle)), std::invalid_argument);
  }
}

TEST(NurikabeSolver, AVisitorMayUseTheSolverOrThrow) {
  Solver solver;
  const Puzzle four = puzzle_of(".../.2./...");
  const auto count_again = [&](const RowArray&) { return solver.count(four, 3).solutions == 3; };
  EXPECT_EQ(solver.for_each_solution(four, count_again).solutions, 4U);
  EXPECT_THROW(
      solver.for_each_solution(four, [](const RowArray&) -> bool { throw std::range_error(""); }),
      std::range_error);
  EXPECT_EQ(solver.count(four).solutions, 4U);
  EXPECT_EQ(solver.count(four, 0).solutions, 0U);
}

}  // namespace
}  // namespace gridsieve::nurikabe
