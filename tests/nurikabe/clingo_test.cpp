#include "reference/clingo.hpp"
#include <gmock/gmock.h>
#include <set>
#include "kinds/nurikabe/position.hpp"
#include "support/nurikabe_puzzles.hpp"

namespace gridsieve::nurikabe {
namespace {

TEST(NurikabeSolverAgainstClingo, CountsAlikeOnChangedPuzzles) {
  constexpr int limit = 40;
  Random random(5);
  Search search;
  Solver solver;
  std::set<int> counts;
  for (const Size size : {Size{5, 6}, {7, 7}, {3, 18}, {9, 8}, {10, 10}, {12, 13}}) {
    for (int round = 0; round < (size.cells() > 80 ? 8 : 20); ++round) {
      const Plain plain = varied(
          round % 2 == 0 ? *random_grid(size, 9, random) : *random_puzzle(size, 9, search, random),
          random);
      int count = 0;
      solver.for_each_solution(puzzle_of(plain), [&](const RowArray& black) {
        EXPECT_TRUE(check_finished(board_of(plain, black)).valid()) << text_of(plain);
        return ++count < limit;
      });
      EXPECT_EQ(count, reference::count_with_clingo(plain, limit).solutions) << text_of(plain);
      counts.insert(count);
    }
  }
  EXPECT_THAT(counts, testing::IsSupersetOf({0, 1, 2, limit}));
}

TEST(NurikabeSolverAgainstClingo, CountsAllOfManySolutions) {
  const Plain plain = reference::nurikabe_puzzle("?...../....../....9./....../.5..../......");
  EXPECT_EQ(static_cast<int>(Solver().count(puzzle_of(plain)).solutions),
            reference::count_with_clingo(plain, 0).solutions);
}

TEST(NurikabeSolverAgainstClingo, ConfirmsGeneratedPuzzles) {
  Random random(6);
  Search search;
  for (const auto& [size, max_clue] : {std::pair(Size{3, 3}, 9),
                                       {{1, 8}, 9},
                                       {{6, 6}, 2},
                                       {{7, 12}, 4},
                                       {{10, 10}, 9},
                                       {{20, 20}, 7}}) {
    for (int round = 0; round < (size.cells() > 100 ? 1 : 5); ++round) {
      const Board grid = random_puzzle(size, max_clue, search, random).value();
      SCOPED_TRACE(text_of(clues_of(grid)));
      EXPECT_EQ(reference::nurikabe_verdict(plain_nurikabe(grid)), "valid");
      EXPECT_EQ(reference::count_with_clingo(clues_of(grid), 2).solutions, 1);
      EXPECT_LE(std::ranges::max(grid.clues), max_clue);
      EXPECT_LE(5 * std::ranges::count(grid.clues, 1), std::ssize(grid.clues));
    }
  }
}

}  // namespace
}  // namespace gridsieve::nurikabe
