// Puzzles from numbers, their variants, and their proofs in batches.
#include "support/back_ends.hpp"
#include "support/marking_puzzles.hpp"

namespace gridsieve::marking {
namespace {

using MarkingProofs = EveryBackEnd;

Puzzle from_numbers(const reference::Marking& plain) {
  const bool has_runs = plain.kind == "nonogram";
  std::vector<int> cells;
  for (const auto& [r, c] : plain.all()) {
    if (!has_runs && plain.kind != "kakurasu") cells.push_back(plain.cells[r][c]);
  }
  const auto flat = [&](const reference::LineNumbers& lines) {
    std::vector<int> numbers;
    for (const std::vector<int>& line :
         plain.kind == "star-battle" ? reference::LineNumbers() : lines) {
      numbers.insert(numbers.end(), line.begin(), line.end());
      if (has_runs || line.empty()) numbers.push_back(has_runs ? 0 : blank);
    }
    return numbers;
  };
  return {plain.kind,
          {{plain.rows, plain.columns},
           cells,
           flat(plain.of_rows),
           flat(plain.of_columns),
           plain.stars}};
}

TEST_P(MarkingProofs, OfArraysAreThoseOfTexts) {
  Random random(40);
  std::vector<Puzzle> puzzles;
  std::vector<Verdict> expected;
  for (int round = 0; round < 120; ++round) {
    const std::string& kind = kind_names[round % kind_names.size()];
    const int side = 4 + random.below(7);
    const Size size{side, kind == "star-battle" ? side : 2 + random.below(8)};
    const Puzzle spelt = changed_puzzle(
        generate(kind, size, {random.next(), 0, false, side > 8 ? 2 : 1}).first, round % 5, random);
    puzzles.push_back(from_numbers(plain_puzzle(spelt)));
    ASSERT_EQ(puzzles.back().to_text(), spelt.to_text());
    ASSERT_EQ(puzzles.back().canonical_form(), spelt.canonical_form());
    expected.push_back(spelt.classify());
  }
  std::vector<Verdict> verdicts(puzzles.size());
  prove_batch(puzzles, verdicts, {.isa = isa()});
  EXPECT_EQ(verdicts, expected);
  EXPECT_THAT(verdicts, testing::IsSupersetOf({Verdict{}, Verdict{Reason::no_solution},
                                               Verdict{Reason::many_solutions}}));
  prove_batch(puzzles, verdicts, {.max_steps = 0, .isa = isa()});
  EXPECT_THAT(verdicts, testing::Contains(Verdict{Reason::undecided}));
  EXPECT_THROW(prove_batch(puzzles, {}), std::invalid_argument);
}

INSTANTIATE_TEST_SUITE_P(On, MarkingProofs, back_ends, back_end_name);

TEST(MarkingArrays, AreRefusedWhereTheyDoNotFit) {
  using Numbers = std::vector<int>;
  const auto make = [](const char* kind, const Numbers& cells, const Numbers& of_rows = {},
                       const Numbers& of_columns = {}, int stars = 1) {
    return Puzzle(kind, {{1, 2}, cells, of_rows, of_columns, stars}).to_text();
  };
  EXPECT_EQ(make("tents", {wall, blank}, {1}, {blank, 1}), "T./:1:?/1");
  EXPECT_EQ(make("nonogram", {}, {1, 0}, {0, 1, 0}), "1:0/1");
  EXPECT_THROW(make("akari", {blank}), std::invalid_argument);
  EXPECT_THROW(make("akari", {blank, 5}), std::invalid_argument);
  EXPECT_THROW(make("akari", {blank, -3}), std::invalid_argument);
  EXPECT_THROW(make("akari", {blank, 1}, {1}), std::invalid_argument);
  EXPECT_THROW(make("akari", {blank, 1}, {}, {}, 2), std::invalid_argument);
  EXPECT_THROW(make("hitori", {1, wall}), std::invalid_argument);
  EXPECT_THROW(make("hitori", {1, 60'000}), std::invalid_argument);
  EXPECT_THROW(make("queens", {0, 1}, {}, {}, 0), std::invalid_argument);
  EXPECT_THROW(make("tents", {0, blank}, {1}, {0, 1}), std::invalid_argument);
  EXPECT_THROW(make("tents", {wall, blank}, {1}, {0}), std::invalid_argument);
  EXPECT_THROW(make("kakurasu", {}, {1, 1}, {1, 0}), std::invalid_argument);
  EXPECT_THROW(make("kakurasu", {}, {wall}, {1, 0}), std::invalid_argument);
  EXPECT_THROW(make("nonogram", {}, {1}, {0, 1, 0}), std::invalid_argument);
  EXPECT_THROW(make("nonogram", {}, Numbers(100, 1), {0, 0}), std::invalid_argument);
  EXPECT_THROW(Puzzle("akari", Arrays{{65, 1}, Numbers(65, blank)}), std::invalid_argument);
}

TEST(MarkingVariants, DropARule) {
  const Puzzle shared_tree("tents", ".T./...:2/0:1/0/1");
  const Puzzle campsite = shared_tree.without(Reason::unmatched);
  EXPECT_EQ(shared_tree.classify().reason, Reason::no_solution);
  EXPECT_TRUE(campsite.classify().valid());
  EXPECT_EQ(to_string(campsite.without(Reason::clue).check({0, 1})), "invalid alone cell 1 0");
  EXPECT_THROW((void)campsite.without(Reason::blocked), std::invalid_argument);
  EXPECT_THROW((void)campsite.without(Reason::dark), std::invalid_argument);
  Batch batch;
  batch.add(campsite, {5, 0});
  EXPECT_THROW(batch.add(shared_tree, {5, 0}), std::invalid_argument);
}

}  // namespace
}  // namespace gridsieve::marking
