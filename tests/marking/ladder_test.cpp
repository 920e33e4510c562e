// Grades and steps against the plain grader.
#include "core/board/written_text.hpp"
#include "kinds/marking/genre.hpp"
#include "reference/marking_grader.hpp"
#include "support/back_ends.hpp"
#include "support/marking_puzzles.hpp"

namespace gridsieve::marking {
namespace {

using MarkingLadder = EveryBackEnd;
using reference::MarkingGrader;

// Of each width of plane, and some with holes, bare cells and missing clues.
std::vector<Puzzle> puzzles_to_grade(const std::string& kind) {
  const bool is_square = kind == "star-battle";
  const bool lists_lines = kind == "nonogram" || kind == "kakurasu";
  Random random(38);
  std::vector<Puzzle> puzzles;
  const auto add = [&](Size size, std::uint64_t count, DifficultyRange range, int stars = 1) {
    for (std::uint64_t number = 0; number < count; ++number) {
      puzzles.push_back(generate(kind, size, {38, number, true, stars, range}).first);
      const Puzzle changed = changed_puzzle(puzzles.back(), 2, random);
      if (changed.classify().valid()) puzzles.push_back(changed);
    }
  };
  const DifficultyRange usual{Difficulty::direct, Difficulty::chain};
  add({6, 6}, 18, usual);
  add({is_square ? 9 : 7, 9}, 6, usual);
  if (is_square) add({9, 9}, 2, usual, 2);
  if (!is_square && !lists_lines) add({3, 18}, 3, usual);
  if (!is_square && !lists_lines) add({34, 2}, 2, usual);
  const int side = kind == "nonogram" ? 10 : 8;
  if (kind != "akari" && kind != "tents") add({side, side}, 1, {Difficulty::search});
  return puzzles;
}

TEST_P(MarkingLadder, GivesThePlainGradesAndRounds) {
  for (std::size_t k = 0; k < kind_names.size(); ++k) {
    std::set<int> rungs;
    for (const Puzzle& puzzle : puzzles_to_grade(kind_names[k])) {
      const auto [rung, moves] = MarkingGrader(plain_puzzle(puzzle)).grade();
      ASSERT_EQ(puzzle.difficulty({.isa = isa()}), static_cast<Difficulty>(rung))
          << puzzle.to_text();
      rungs.insert(rung);
      Board board;
      ASSERT_EQ(read_marking_puzzle(puzzle.to_text(), &genres[k]->traits, board), "");
      const Climbed climbed = Solver(genres[k]->rules, board.size, isa())
                                  .climb(BoardClues(*genres[k], board),
                                         NarrowRows(puzzle.solve().rows, board.size).masks());
      ASSERT_TRUE(rung > 0 || climbed.rounds == moves) << puzzle.to_text();
    }
    EXPECT_GE(rungs.size(), 3U) << kind_names[k];
  }
}

void expect_forced(const Step& step, const MarkingGrader& grader, const MarkingGrader::State& state,
                   int columns) {
  MarkingGrader::State next = state;
  ASSERT_EQ(static_cast<int>(step.technique), grader.advance(next));
  ASSERT_FALSE(step.cells.empty());
  for (const auto [cell, one] : step.cells) {
    const int index = cell.row * columns + cell.column;
    ASSERT_EQ(state[index], MarkingGrader::unknown);
    const bool is_forced = step.technique == Difficulty::direct
                               ? next[index] == (one ? 1 : 0)
                               : grader.fails(state, index, one ? 0 : 1,
                                              step.technique == Difficulty::trial ? 1 : 1000);
    EXPECT_EQ(is_forced, step.technique != Difficulty::search);
    EXPECT_TRUE(step.place == Place::none ||
                step.line == (step.place == Place::row ? cell.row : cell.column));
  }
  EXPECT_THAT(step.message, testing::MatchesRegex("[A-Z].* [^ ]+\\."));
}

TEST(MarkingSteps, AreEachForcedByTheLowestRungAndReplayToTheSolution) {
  for (const std::string& kind : kind_names) {
    for (const Puzzle& puzzle : puzzles_to_grade(kind)) {
      const MarkingGrader grader(plain_puzzle(puzzle));
      const int columns = puzzle.size().columns;
      MarkingGrader::State state = grader.start();
      RowArray marks{};
      for (const Step& step : puzzle.steps()) {
        SCOPED_TRACE(puzzle.to_text() + ": " + step.message);
        ASSERT_NO_FATAL_FAILURE(expect_forced(step, grader, state, columns));
        for (const auto [cell, one] : step.cells) {
          state[cell.row * columns + cell.column] = one ? 1 : 0;
          marks[cell.row] |= one ? bit_at(cell.column) : 0;
        }
      }
      EXPECT_EQ(std::ranges::count(state, MarkingGrader::unknown), 0);
      EXPECT_EQ(marks, puzzle.solve().rows);
    }
  }
}

TEST(MarkingGrades, NeedOneSolution) {
  const std::vector<Puzzle> puzzles{{"nonogram", "1/1:1/1"}, {"nonogram", "2/0:1/1"}};
  std::vector<std::optional<Difficulty>> grades(2);
  grade_batch(puzzles, grades);
  EXPECT_THAT(grades, testing::ElementsAre(std::nullopt, Difficulty::direct));
  EXPECT_TRUE(puzzles[0].steps().empty());
  EXPECT_THROW(grade_batch(puzzles, std::span(grades).first(1)), std::invalid_argument);
}

INSTANTIATE_TEST_SUITE_P(On, MarkingLadder, back_ends, back_end_name);

}  // namespace
}  // namespace gridsieve::marking
