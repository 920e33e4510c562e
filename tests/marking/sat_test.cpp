// The marking kinds' search against CaDiCaL, on boards too large for a brute force.
#include <gmock/gmock.h>

#include "support/marking_puzzles.hpp"

namespace gridsieve::marking {
namespace {

using MarkingBesideSat = testing::TestWithParam<std::string>;

TEST_P(MarkingBesideSat, CountsAsItDoesAndGivesOnlyRightSolutions) {
  constexpr int limit = 12;
  const std::string& kind = GetParam();
  Random random(31);
  std::set<int> counts;
  for (int round = 0; round < 120; ++round) {
    const int rows = 5 + random.below(kind == "kakurasu" ? 4 : 8);
    const Size size{rows,
                    kind == "star-battle" ? rows : 5 + random.below(kind == "kakurasu" ? 4 : 8)};
    const bool is_unique = round % 3 == 0;
    const int stars = rows > 9 && round % 2 == 0 ? 2 : 1;
    Puzzle puzzle = generate(kind, size, {random.next(), 0, is_unique, stars}).first;
    if (is_unique) {
      ASSERT_EQ(reference::count_with_sat(plain_puzzle(puzzle), 2), 1) << puzzle.to_text();
    }
    puzzle = changed_puzzle(puzzle, random.below(5), random);
    std::set<RowArray> found;
    const Count count = puzzle.for_each_solution([&](const RowArray& marks) {
      EXPECT_TRUE(puzzle.check(marks).valid()) << puzzle.to_text();
      EXPECT_TRUE(found.insert(marks).second) << puzzle.to_text();
      return found.size() < limit;
    });
    ASSERT_FALSE(count.undecided);
    ASSERT_EQ(std::ssize(found), reference::count_with_sat(plain_puzzle(puzzle), limit))
        << puzzle.to_text();
    counts.insert(static_cast<int>(found.size()));
  }
  EXPECT_THAT(counts, testing::IsSupersetOf({0, 1, 2}));
}

INSTANTIATE_TEST_SUITE_P(Kind, MarkingBesideSat, testing::ValuesIn(kind_names));

}  // namespace
}  // namespace gridsieve::marking
