// The library's Tango calls, against the plain rules and the plain grader.
#include "gridsieve/generator.hpp"
#include "gridsieve/text.hpp"
#include "reference/grader.hpp"
#include "support/back_ends.hpp"
#include "support/tango_puzzles.hpp"

namespace gridsieve::tango {
namespace {

template <class Row>
struct Arrays {
  void add(const Sample& sample) {
    reference::Cells down = sample.puzzle.down;
    down.emplace_back();
    reference::append_masks(sample.puzzle.cells, "01", planes[0]);
    reference::append_masks(sample.puzzle.cells, "1.", planes[1]);
    reference::append_masks(sample.puzzle.right, "=x", planes[2]);
    reference::append_masks(sample.puzzle.right, "x.", planes[3]);
    reference::append_masks(down, "=x", planes[4]);
    reference::append_masks(down, "x.", planes[5]);
    reference::append_masks(sample.solution, "1", solutions);
  }
  [[nodiscard]] Puzzles<Row> view(Size size) const {
    return {size, planes[0], planes[1], planes[2], planes[3], planes[4], planes[5]};
  }

  std::array<std::vector<Row>, 6> planes;
  std::vector<Row> solutions;
};

class TangoBatch : public EveryBackEnd {
 protected:
  template <class Row>
  static void expect_plain_and_lone_results(Size size, int count, double share) {
    SCOPED_TRACE(to_string(size));
    const BatchOptions options{.rules = {.allow_odd = true}, .isa = isa()};
    Random random(27, size.cells());
    std::vector<Sample> samples;
    Arrays<Row> arrays;
    // The first are faultless, so that whole vectors of them pass.
    for (int i = 0; i < count; ++i)
      arrays.add(samples.emplace_back(
          random_sample(size, share + i % 3 * 0.08, 2 * i < count ? 0 : i % 3, random)));
    std::vector<Verdict> pairs(count), givens(count), proofs(count);
    std::vector<std::optional<Difficulty>> grades(count);
    check_batch(arrays.view(size), arrays.solutions, pairs, options);
    prove_batch(arrays.view(size), givens, Level::consistent, options);
    prove_batch(arrays.view(size), proofs, Level::unique, options);
    grade_batch(arrays.view(size), grades, options);
    Solver solver(options.rules, default_max_steps, isa());
    for (int i = 0; i < count; ++i) {
      const auto& [plain, solution] = samples[i];
      const Puzzle puzzle = from_text(plain.line());
      ASSERT_EQ(to_text(puzzle), plain.line());
      ASSERT_EQ(to_string(pairs[i]), reference::tango_verdict(plain, solution)) << plain.line();
      ASSERT_EQ(pairs[i], check(puzzle, puzzle_of(solution).ones, options.rules)) << plain.line();
      ASSERT_EQ(to_string(givens[i]), reference::tango_verdict(plain)) << plain.line();
      ASSERT_EQ(proofs[i], solver.classify(puzzle)) << plain.line();
      ASSERT_EQ(grades[i], difficulty(puzzle, options.rules)) << plain.line();
    }
    EXPECT_THAT(proofs, testing::Contains(Verdict{}));
  }
};

TEST_P(TangoBatch, GivesThePlainVerdictsAndTheLoneSolversResults) {
  for (const Size size : {Size{4, 4}, {6, 6}, {5, 7}, {8, 10}, {12, 6}, {17, 4}})
    expect_plain_and_lone_results<std::uint16_t>(size, 150, 0.15);
  expect_plain_and_lone_results<std::uint32_t>({14, 17}, 80, 0.3);
  expect_plain_and_lone_results<std::uint64_t>({6, 64}, 20, 0.5);
  expect_plain_and_lone_results<std::uint64_t>({64, 6}, 20, 0.5);
}

TEST_P(TangoBatch, RefusesASignPastTheEdge) {
  Random random(1);
  for (const auto& [plane, row, bit] : {std::array{2, 0, 3}, {4, 3, 0}, {4, 0, 4}}) {
    Arrays<std::uint16_t> arrays;
    for (int i = 0; i < 40; ++i) arrays.add(random_sample({4, 4}, 0.9, 0, random));
    arrays.planes[plane][row] |= 1 << bit;
    std::vector<Verdict> pairs(40), proofs(40);
    check_batch(arrays.view({4, 4}), arrays.solutions, pairs, {.isa = isa()});
    prove_batch(arrays.view({4, 4}), proofs, Level::unique, {.isa = isa()});
    EXPECT_EQ(pairs[0].reason, Reason::malformed);
    EXPECT_EQ(pairs, proofs);
    EXPECT_TRUE(pairs[1].valid());
  }
}

INSTANTIATE_TEST_SUITE_P(On, TangoBatch, back_ends, back_end_name);

TEST(Tango, CountsTheEmpty6x6Grid) {
  EXPECT_EQ(Solver().count({{.size = {6, 6}}}).solutions, 11'222U);
}

TEST(Tango, MakesPuzzlesOfEachGradeThatThePlainGraderConfirms) {
  using enum Difficulty;
  for (const Size size : {Size{6, 6}, {6, 8}}) {
    Generator generator(size, {}, 27);
    for (const Difficulty wanted : {pairs, count, last_one, line, lookahead}) {
      for (int round = 0; round < 6; ++round) {
        const Puzzle puzzle = generator.puzzle({wanted, wanted});
        const reference::Tango plain = plain_tango(to_text(puzzle));
        EXPECT_EQ(reference::Grader(plain).grade(plain.cells), static_cast<int>(wanted))
            << plain.line();
        EXPECT_EQ(difficulty(puzzle), wanted);
        EXPECT_TRUE(check(puzzle, puzzle.cells.ones).valid());
      }
    }
  }
}

TEST(Tango, TakesStepsOfTheLowestRungThatApplies) {
  Generator generator({6, 6});
  int by_signs = 0;
  for (int round = 0; round < 30; ++round) {
    const Puzzle puzzle = generator.puzzle({Difficulty::pairs, Difficulty::lookahead});
    reference::Tango plain = plain_tango(to_text(puzzle));
    const reference::Grader grader(plain);
    for (const Step& step : steps(puzzle)) {
      for (int rung = 0; rung <= static_cast<int>(step.technique); ++rung)
        ASSERT_EQ(grader.applies(plain.cells, rung), rung == static_cast<int>(step.technique))
            << plain.line();
      by_signs += step.message.find("the sign") != std::string::npos ? 1 : 0;
      for (const auto& [cell, one] : step.cells)
        plain.cells[cell.row][cell.column] = one ? '1' : '0';
    }
    EXPECT_EQ(plain.cells, cells_of(puzzle.cells.ones, {6, 6}));
  }
  EXPECT_GT(by_signs, 60);
}

TEST(Tango, KeepsItsVerdictGradeAndFormUnderSymmetries) {
  Random random(5);
  Solver solver;
  for (int round = 0; round < 150; ++round) {
    reference::Tango plain =
        random_sample({6, 6 + round % 2 * 2}, 0.05 + round % 4 * 0.08, round % 3 / 2, random)
            .puzzle;
    const Puzzle first = from_text(plain.line());
    for (int step = 0; step < 16; ++step) {
      plain = step % 2 == 0 ? plain.transposed() : plain.flipped();
      for (std::string& row : plain.cells) {
        for (char& cell : row) cell = static_cast<char>(step == 8 && cell != '.' ? cell ^ 1 : cell);
      }
      const Puzzle image = from_text(plain.line());
      ASSERT_EQ(solver.classify(image).valid(), solver.classify(first).valid()) << plain.line();
      ASSERT_EQ(difficulty(image), difficulty(first)) << plain.line();
      ASSERT_EQ(canonical_form(image), canonical_form(first)) << plain.line();
    }
    char& sign = (round % 2 == 0 ? plain.right : plain.down)[random.below(5)][random.below(5)];
    sign = sign == '.' ? '=' : sign == '=' ? 'x' : '.';
    EXPECT_NE(canonical_form(from_text(plain.line())), canonical_form(first)) << plain.line();
  }
}

}  // namespace
}  // namespace gridsieve::tango
