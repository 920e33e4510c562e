// The marking kinds against the plain reference: verdicts, counts, keys and makers.
#include "support/back_ends.hpp"
#include "support/marking_puzzles.hpp"

namespace gridsieve::marking {
namespace {

using MarkingKernels = EveryBackEnd;

std::string plain_verdict(const reference::Marking& puzzle, const RowArray& marks) {
  return reference::MarkingJudge(puzzle, plain_marks(marks, {puzzle.rows, puzzle.columns}))
      .verdict();
}

// Moving two marks round a rectangle keeps the counts of the lines, and so reaches later rules.
void disturb(RowArray& marks, Size size, Random& random) {
  const std::array<int, 2> rows{random.below(size.rows), random.below(size.rows)};
  const std::uint64_t first = marks[rows[0]] & ~marks[rows[1]];
  const std::uint64_t second = marks[rows[1]] & ~marks[rows[0]];
  if (random.chance(0.5) || first == 0 || second == 0) {
    marks[rows[0]] ^= bit_at(random.below(size.columns));
    if (first != 0 && random.chance(0.5)) marks[rows[0]] &= ~bit_at(random.bit_of(first));
    return;
  }
  std::uint64_t moved = bit_at(random.bit_of(first));
  moved |= bit_at(random.bit_of(second));
  for (const int r : rows) marks[r] ^= moved;
}

TEST_P(MarkingKernels, GiveThePlainVerdicts) {
  const std::array<std::set<std::string>, 6> all_reasons{
      {{"none", "touch", "repeat", "split"},
       {"none", "blocked", "touch", "clue", "region"},
       {"none", "blocked", "sight", "clue", "dark"},
       {"none", "clue"},
       {"none", "clue"},
       {"none", "blocked", "touch", "clue", "unmatched"}}};
  Random random(29);
  for (std::size_t k = 0; k < kind_names.size(); ++k) {
    const std::string& kind = kind_names[k];
    std::set<std::string> reasons;
    for (const Size size : {Size{1, 1},
                            {1, 7},
                            {6, 1},
                            {12, 1},
                            {2, 5},
                            {5, 5},
                            {9, 9},
                            {16, 16},
                            {5, 17},
                            {32, 32},
                            {33, 4},
                            {3, 64},
                            {64, 64}}) {
      if (kind == "star-battle" && size.rows != size.columns) continue;
      Batch batch;
      std::vector<std::string> expected;
      for (int i = 0; i < (size.cells() < 100 ? 150 : size.cells() < 300 ? 40 : 7); ++i) {
        auto [puzzle, marks] =
            generate(kind, size, {random.next(), 0, false, size.rows > 10 ? 2 : 1});
        puzzle = changed_puzzle(puzzle, random.below(3), random);
        for (int left = random.below(3); left > 0; --left) disturb(marks, size, random);
        batch.add(puzzle, marks);
        expected.push_back(plain_verdict(plain_puzzle(puzzle), marks));
        ASSERT_EQ(to_string(puzzle.check(marks)), expected.back()) << puzzle.to_text();
      }
      std::vector<Verdict> verdicts(batch.size());
      batch.check(verdicts, isa());
      for (std::size_t i = 0; i < verdicts.size(); ++i) {
        ASSERT_EQ(to_string(verdicts[i]), expected[i])
            << kind << " " << to_string(size) << " " << i;
        reasons.emplace(name(verdicts[i].reason));
      }
    }
    EXPECT_EQ(reasons, all_reasons[k]) << kind;
  }
}

INSTANTIATE_TEST_SUITE_P(On, MarkingKernels, back_ends, back_end_name);

// It tries every mask, but those with marks one above another where that cannot be right.
std::set<RowArray> by_brute_force(const Puzzle& puzzle) {
  const Size size = puzzle.size();
  const reference::Marking plain = plain_puzzle(puzzle);
  const bool has_runs = plain.kind == "nonogram" || plain.kind == "kakurasu";
  std::set<RowArray> found;
  for (std::uint64_t cells = 0; cells < bit_at(size.cells()); ++cells) {
    if (!has_runs && (cells & cells >> size.columns) != 0) continue;
    RowArray marks{};
    for (int r = 0; r < size.rows; ++r)
      marks[r] = cells >> r * size.columns & low_bits(size.columns);
    if (plain_verdict(plain, marks) == "valid") found.insert(marks);
  }
  return found;
}

TEST(MarkingSearch, FindsWhatABruteForceDoes) {
  Random random(30);
  for (const std::string& kind : kind_names) {
    std::set<std::size_t> counts;
    for (int round = 0; round < 60; ++round) {
      const int rows = 1 + random.below(4);
      const Size size =
          kind == "star-battle" ? Size{4, 4} : Size{rows, 1 + random.below(12 / rows)};
      const Puzzle puzzle = changed_puzzle(generate(kind, size, {random.next(), 0, false}).first,
                                           round % 4 * random.below(5), random);
      std::vector<RowArray> found;
      const Count count = puzzle.for_each_solution([&](const RowArray& marks) {
        found.push_back(marks);
        return true;
      });
      ASSERT_THAT(found, testing::UnorderedElementsAreArray(by_brute_force(puzzle)))
          << puzzle.to_text();
      ASSERT_EQ(count.solutions, found.size());
      counts.insert(std::min<std::size_t>(found.size(), 2));
    }
    EXPECT_THAT(counts, testing::IsSupersetOf({0U, 1U})) << kind;
  }
}

// Kings that share no line: OEIS A002464. The ring of tents can be paired in two ways.
TEST(MarkingSearch, GivesPublishedCountsAndCountsMarksAlone) {
  for (const auto& [side, count] : {std::pair(4, 2U), {5, 14}, {6, 90}, {7, 646}, {8, 5242}}) {
    std::string text;
    for (int r = 0; r < side; ++r) text.append(side, '.') += '/';
    EXPECT_EQ(Puzzle("queens", text).count().solutions, count);
  }
  EXPECT_EQ(Puzzle("nonogram", "1/1/1/1/1/1:1/1/1/1/1/1").count().solutions, 720U);
  EXPECT_EQ(Puzzle("tents", ".T./T.T/.T.:2/0/2:2/0/2").count().solutions, 1U);
}

TEST(MarkingSearch, GivesUpAtItsLimitButSeesTotalsThatDiffer) {
  const Puzzle hard = generate("kakurasu", {30, 30}, {.unique = false}).first;
  EXPECT_EQ(hard.classify(20'000).reason, Reason::undecided);
  const std::string text = hard.to_text();
  EXPECT_EQ(Puzzle("kakurasu", "1" + text.substr(text.find('/'))).classify(100).reason,
            Reason::no_solution);
}

TEST(MarkingMaker, FindsRoomForManyStars) {
  for (const auto& [side, stars] : {std::pair(17, 4), {21, 5}, {25, 6}, {40, 8}, {64, 15}}) {
    std::set<RowArray> answers;
    for (std::uint64_t number = 0; number < 2; ++number) {
      const auto [puzzle, marks] = generate("queens", {side, side}, {1, number, false, stars});
      EXPECT_EQ(plain_verdict(plain_puzzle(puzzle), marks), "valid") << side;
      answers.insert(marks);
    }
    EXPECT_EQ(answers.size(), 2U) << side;
  }
}

// These need no guess, so they take no step.
TEST(MarkingSearch, DecidesOnRowMasksWhatNeedsNoGuess) {
  for (const auto& [kind, text, reason] :
       {std::tuple("akari", "3./.#", Reason::no_solution),
        {"akari", "#.#/.4./#.#", Reason::none},
        {"tents", "...../T.T.T:3/0:?/?/?/?/?", Reason::none},
        {"tents", "...../T.T.T:3/0:0/?/?/?/?", Reason::no_solution}})
    EXPECT_EQ(Puzzle(kind, text).classify(0).reason, reason) << text;
}

TEST(MarkingPuzzle, HasOneFormForItsImagesAndNames) {
  const auto is_same = [](const char* kind, const char* first, const char* second) {
    return Puzzle(kind, first).canonical_form() == Puzzle(kind, second).canonical_form();
  };
  EXPECT_TRUE(is_same("hitori", "112/231", "79/75/97"));
  EXPECT_FALSE(is_same("hitori", "112/231", "112/233"));
  EXPECT_TRUE(is_same("queens", "AAB/CAB/CC#:2", "#77/317/311:2"));
  EXPECT_FALSE(is_same("queens", "AAB/CAB/CC#:2", "AAB/CAB/CC#"));
  EXPECT_FALSE(is_same("akari", ".2./.#.", ".1./.#."));
  EXPECT_TRUE(is_same("nonogram", "1,2/2:2/1/1/1", "1/1/1/2:2,1/2"));
  EXPECT_FALSE(is_same("nonogram", "1,2/2:2/1/1/1", "1/1/1/2:1,2/2"));
  EXPECT_TRUE(is_same("kakurasu", "1/3:3/?/2", "3/?/2:1/3"));
  EXPECT_FALSE(is_same("kakurasu", "1/3:3/?/2", "3/1:3/?/2"));
  EXPECT_TRUE(is_same("tents", "T../...:1/0:0/1/?", ".../..T:0/1:?/1/0"));
}

TEST(MarkingPuzzle, RefusesWhatDoesNotFit) {
  for (const auto& [kind, text] : {std::pair("sudoku", "1"),
                                   {"akari", ".5."},
                                   {"akari", ".*."},
                                   {"hitori", "12/1"},
                                   {"hitori", "1:1"},
                                   {"queens", "AB:0"},
                                   {"queens", "AB:"},
                                   {"nonogram", "1/1"},
                                   {"nonogram", "1//1:1"},
                                   {"kakurasu", "1,2:1"},
                                   {"tents", ".T:1:1"},
                                   {"tents", ".1:1:1/0"},
                                   {"tents", ".T"}})
    EXPECT_THROW(Puzzle(kind, text), std::invalid_argument) << text;
  const Puzzle puzzle("akari", "../..");
  EXPECT_EQ(puzzle.check({1, 4}).reason, Reason::malformed);
  Batch batch;
  batch.add(puzzle, {1, 2});
  EXPECT_THROW(batch.add(Puzzle("akari", "..."), {1}), std::invalid_argument);
  EXPECT_THROW(batch.check({}), std::invalid_argument);
  EXPECT_THROW((void)generate("queens", {3, 3}, {}), std::invalid_argument);
}

}  // namespace
}  // namespace gridsieve::marking
