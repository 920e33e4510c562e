#include <gmock/gmock.h>
#include <set>
#include "core/simd/dispatch.hpp"
#include "gridsieve/generator.hpp"
#include "gridsieve/text.hpp"
#include "kinds/binario/generator.hpp"
#include "kinds/binario/ladder.hpp"
#include "reference/grader.hpp"
#include "support/binario_puzzles.hpp"

namespace gridsieve::binario {
namespace {

std::vector<reference::Cells> images_of(reference::Cells cells) {
  std::vector<reference::Cells> images;
  std::ranges::reverse(cells);
  images.push_back(cells);
  for (std::string& row : cells)
    std::ranges::transform(row, row.begin(),
                           [](char c) { return c == '.' ? c : static_cast<char>(c ^ 1); });
  images.push_back(cells);
  reference::Cells& turned = images.emplace_back(cells[0].size());
  for (const std::string& row : cells) {
    for (std::size_t c = 0; c < row.size(); ++c) turned[c] += row[c];
  }
  return images;
}

// Each step is of the lowest rung that applies, and together they fill in the solution.
void expect_steps_to_solve(const Puzzle& puzzle, Rules rules, Difficulty grade) {
  const reference::Grader grader(rules.allow_repeats);
  reference::Cells cells = cells_of(puzzle);
  Difficulty hardest = Difficulty::pairs;
  for (const Step& step : steps(puzzle, rules)) {
    const int rung = static_cast<int>(step.technique);
    for (int lower = 0; lower <= std::min<int>(rung, reference::Grader::repeat); ++lower)
      ASSERT_EQ(grader.applies(cells, lower), lower == rung) << step.message;
    for (const auto& [cell, one] : step.cells) {
      ASSERT_EQ(std::exchange(cells[cell.row][cell.column], one ? '1' : '0'), '.');
      EXPECT_TRUE(step.place == Place::none ||
                  step.line == (step.place == Place::row ? cell.row : cell.column));
    }
    hardest = std::max(hardest, step.technique);
  }
  EXPECT_EQ(cells, cells_of(puzzle.ones, puzzle.size));
  EXPECT_EQ(hardest, grade);
}

TEST(BinarioDifficulty, AgreesWithAPlainGraderInEveryOrientation) {
  Random random(18);
  std::set<Difficulty> seen;
  for (const bool allow_repeats : {false, true}) {
    for (const Size size : {Size{4, 4}, {5, 5}, {6, 6}, {7, 6}, {8, 8}, {4, 12}}) {
      const Rules rules{allow_repeats || size.columns > 8, true};
      GridMaker maker(size, rules);
      for (int round = 0; round < 16; ++round) {
        const Puzzle puzzle = dug_puzzle(maker, size, static_cast<Difficulty>(round % 8), random);
        SCOPED_TRACE(to_text(puzzle));
        const Difficulty grade = difficulty(puzzle, rules).value();
        ASSERT_EQ(static_cast<int>(grade),
                  reference::Grader(rules.allow_repeats).grade(cells_of(puzzle)));
        for (const reference::Cells& image : images_of(cells_of(puzzle)))
          EXPECT_EQ(difficulty(puzzle_of(image), rules), grade);
        expect_steps_to_solve(puzzle, rules, grade);
        seen.insert(grade);
      }
    }
  }
  EXPECT_GE(seen.size(), 6U);
}

TEST(BinarioDifficulty, EveryBackEndGradesAsTheStepsDoAtEveryWidth) {
  Random random(19);
  for (const Size size : {Size{7, 9}, {10, 10}, {16, 16}, {18, 12}, {6, 34}, {64, 6}}) {
    const Rules rules{.allow_repeats = std::min(size.rows, size.columns) == 6, .allow_odd = true};
    GridMaker maker(size, rules);
    for (int round = 0; round < 12; ++round) {
      const Puzzle puzzle = dug_puzzle(maker, size, static_cast<Difficulty>(round % 6), random);
      const Difficulty by_steps = Ladder(Sheet(puzzle, rules.allow_repeats)).grade();
      for (const Isa isa : simd::all_isas) {
        if (!available(isa)) continue;
        EXPECT_EQ(grade_of(puzzle, rules.allow_repeats, isa), by_steps) << to_text(puzzle);
      }
    }
  }
}

TEST(BinarioDifficulty, EveryRungCanBeOrdered) {
  for (int rung = 0; rung <= reference::Grader::search; ++rung) {
    const auto wanted = static_cast<Difficulty>(rung);
    Generator generator(wanted == Difficulty::line ? Size{10, 10} : Size{8, 8});
    for (int round = 0; round < 2; ++round) {
      const Puzzle puzzle = generator.puzzle({wanted, wanted});
      EXPECT_EQ(reference::Grader(false).grade(cells_of(puzzle)), rung) << to_text(puzzle);
      expect_steps_to_solve(puzzle, {}, wanted);
    }
  }
}

TEST(BinarioDifficulty, NeedsOneSolutionAndServesTheLargestSides) {
  EXPECT_EQ(difficulty(from_text("0101/1010/0.../....")), std::nullopt);
  EXPECT_TRUE(steps(from_text("000./..../..../....")).empty());
  const DifficultyRange medium{Difficulty::count, Difficulty::count};
  const Rules rules{.allow_repeats = true};
  for (const Size size : {Size{64, 6}, {6, 64}})
    EXPECT_EQ(difficulty(Generator(size, rules).puzzle(medium), rules), Difficulty::count);
  EXPECT_THROW(static_cast<void>(Generator({4, 4}).puzzle({Difficulty::search})),
               std::runtime_error);
  EXPECT_THROW(Generator({5, 5}), std::invalid_argument);
}

}  // namespace
}  // namespace gridsieve::binario
