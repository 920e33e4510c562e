// Batches of puzzles, against the lone solver and the plain references.
#include <numeric>
#include <set>
#include "gridsieve/binario_batch.hpp"
#include "gridsieve/generator.hpp"
#include "gridsieve/text.hpp"
#include "kinds/binario/ladder.hpp"
#include "kinds/binario/sliced/deduction.hpp"
#include "reference/binario.hpp"
#include "reference/grader.hpp"
#include "support/back_ends.hpp"
#include "support/binario_puzzles.hpp"

namespace gridsieve::binario {
namespace {

using Outcome = Deduced::Outcome;

// Of every rung up to `top`, and some with a given lost or changed.
std::vector<Puzzle> varied_puzzles(Size size, Rules rules, int count, Difficulty top) {
  GridMaker maker(size, rules);
  Random random(24, size.cells());
  std::vector<Puzzle> puzzles;
  for (int made = 0; std::ssize(puzzles) < count; ++made) {
    Puzzle puzzle = dug_puzzle(maker, size,
                               static_cast<Difficulty>(made % (static_cast<int>(top) + 1)), random);
    puzzles.push_back(puzzle);
    const int row = random.below(size.rows);
    const std::uint64_t cell = bit_at(random.below(size.columns));
    if (made % 3 == 0) {
      puzzle.givens[row] = 0;
    } else {
      puzzle.givens[row] |= cell;
      puzzle.ones[row] ^= made % 3 == 1 ? cell : 0;
    }
    puzzles.push_back(puzzle);
  }
  return puzzles;
}

// Takes the puzzles round and round, from the one at `first`.
template <class Row = std::uint64_t>
struct Masks {
  Masks(const std::vector<Puzzle>& puzzles, std::size_t count, std::size_t first = 0) {
    for (std::size_t i = 0; i < count; ++i) {
      const Puzzle& puzzle = puzzles[(first + i) % puzzles.size()];
      givens.insert(givens.end(), puzzle.givens.begin(), puzzle.givens.begin() + puzzle.size.rows);
      ones.insert(ones.end(), puzzle.ones.begin(), puzzle.ones.begin() + puzzle.size.rows);
    }
  }
  std::vector<Row> givens;
  std::vector<Row> ones;
};

class BinarioBatch : public EveryBackEnd {
 protected:
  // Returns the verdicts' reasons.
  static std::set<Reason> expect_as_alone(const std::vector<Puzzle>& puzzles, BatchOptions options,
                                          const std::vector<std::size_t>& lengths,
                                          Level level = Level::unique) {
    const Size size = puzzles[0].size;
    Solver solver(options.rules, options.max_steps);
    std::vector<Verdict> alone;
    std::vector<std::optional<Difficulty>> grades_alone;
    std::set<Reason> reasons;
    for (const Puzzle& puzzle : puzzles) {
      reasons.insert(alone.emplace_back(solver.classify(puzzle, level)).reason);
      grades_alone.emplace_back();
      if (solver.classify(puzzle).valid())
        grades_alone.back() = grade_of(puzzle, options.rules.allow_repeats, best_isa());
    }
    options.isa = isa();
    for (const std::size_t count : lengths) {
      const Masks masks(puzzles, count, count);
      std::vector<Verdict> verdicts(count);
      std::vector<std::optional<Difficulty>> grades(count);
      prove_batch(masks.givens, masks.ones, size, verdicts, level, options);
      grade_batch(masks.givens, masks.ones, size, grades, options);
      for (std::size_t i = 0; i < count && !HasFailure(); ++i) {
        const std::size_t which = (count + i) % puzzles.size();
        EXPECT_EQ(verdicts[i], alone[which]) << to_text(puzzles[which]) << " among " << count;
        EXPECT_EQ(grades[i], grades_alone[which]) << to_text(puzzles[which]) << " among " << count;
      }
    }
    return reasons;
  }

  // What the techniques alone make of each, so that the search cannot hide their faults.
  template <class Row>
  static std::vector<Deduced> deduce_all(const std::vector<Puzzle>& puzzles, std::size_t count,
                                         bool allow_repeats, bool wants_grades,
                                         Masks<Row>& reached) {
    Masks<Row> masks(puzzles, count);
    std::ranges::transform(masks.ones, masks.givens, masks.ones.begin(), std::bit_and<Row>());
    std::vector<std::uint32_t> places(count);
    std::iota(places.begin(), places.end(), 0);
    std::vector<Deduced> results(count);
    Stack stack(isa());
    deduce({puzzles[0].size,
            allow_repeats,
            {masks.givens.data(), masks.ones.data()},
            places,
            true,
            wants_grades,
            results.data(),
            {reached.givens.data(), reached.ones.data()}},
           stack);
    return results;
  }
};

TEST_P(BinarioBatch, GivesTheLoneSolversResultsAtEveryLength) {
  for (const bool allow_repeats : {false, true}) {
    for (const Size size : {Size{4, 4}, {5, 7}, {6, 6}, {8, 8}}) {
      const Rules rules{allow_repeats, true};
      const std::vector<Puzzle> puzzles = varied_puzzles(size, rules, 96, Difficulty::search);
      EXPECT_THAT(
          expect_as_alone(puzzles, {rules}, {0, 1, 2, 15, 63, 64, 65, 129, 257, 530}),
          testing::IsSupersetOf({Reason::none, Reason::no_solution, Reason::many_solutions}));
      for (const Level level : {Level::complete, Level::consistent, Level::solvable})
        expect_as_alone(puzzles, {rules}, {96}, level);
    }
  }
}

TEST_P(BinarioBatch, IsUndecidedJustWhereTheLoneSolverIs) {
  const std::vector<Puzzle> puzzles = varied_puzzles({10, 8}, {}, 128, Difficulty::search);
  for (const std::uint64_t steps : {0, 20, 30, 60, 100}) {
    for (const Level level : {Level::solvable, Level::unique})
      EXPECT_THAT(expect_as_alone(puzzles, {.max_steps = steps}, {40, 128}, level),
                  testing::Contains(Reason::undecided));
  }
}

TEST_P(BinarioBatch, AgreesWithThePlainGraderOnEveryRung) {
  std::set<Difficulty> seen;
  for (const Size size : {Size{6, 6}, {7, 7}, {8, 10}}) {
    const Rules rules{.allow_odd = true};
    Generator generator(size, rules, 24);
    std::vector<Puzzle> puzzles(30);
    for (Puzzle& puzzle : puzzles)
      puzzle = generator.puzzle({Difficulty::pairs, Difficulty::repeat});
    // Each twice in one stack, since the last puzzle on its way is left to the lone solver.
    Masks<std::uint16_t> reached(puzzles, 2 * puzzles.size());
    const std::vector<Deduced> results =
        deduce_all(puzzles, 2 * puzzles.size(), false, true, reached);
    for (std::size_t i = 0; i < puzzles.size(); ++i) {
      ASSERT_EQ(results[i].outcome, Outcome::solved) << to_text(puzzles[i]);
      EXPECT_EQ(static_cast<int>(results[i].grade),
                reference::Grader(false).grade(cells_of(puzzles[i])));
      seen.insert(results[i].grade);
    }
  }
  EXPECT_THAT(seen, testing::IsSupersetOf({Difficulty::pairs, Difficulty::count, Difficulty::twin,
                                           Difficulty::last_one, Difficulty::repeat}));
}

// Each length of line has its own code or its own bands, on either axis.
TEST_P(BinarioBatch, SolvesAndGradesLinesOfEveryLength) {
  const bool is_exhaustive = std::getenv("GRIDSIEVE_EXHAUSTIVE") != nullptr;
  for (int length = 4; length <= max_side; length += length < 26 || is_exhaustive ? 1 : 19) {
    const int width = 6 + length % 3;
    const Size size = length % 4 < 2 ? Size{length, width} : Size{width, length};
    const Rules rules{.allow_repeats = length > 12 || length < 6, .allow_odd = true};
    const std::vector<Puzzle> puzzles = varied_puzzles(size, rules, 12, Stack::highest_rung(size));
    with_line_type(size, [&]<class Row>(Row) {
      constexpr std::size_t count = 264;
      for (const bool grades : {false, true}) {
        Masks<Row> reached(puzzles, count);
        std::ranges::fill(reached.ones, 0);
        const std::vector<Deduced> results =
            deduce_all(puzzles, count, rules.allow_repeats, grades, reached);
        for (std::size_t i = 0; i < puzzles.size(); ++i) {
          const Puzzle& puzzle = puzzles[i];
          SCOPED_TRACE(to_text(puzzle));
          if (results[i].outcome != Outcome::solved) {
            EXPECT_EQ(i % 2, 1U) << "the techniques that dug it must solve it";
            if (results[i].outcome == Outcome::open) continue;
            EXPECT_EQ(Solver(rules).count(puzzle, 1).solutions, 0U);
            continue;
          }
          Lines rows{};
          std::copy_n(&reached.ones[i * size.rows], size.rows, rows.begin());
          EXPECT_EQ(reference::binario_verdict(cells_of(rows, size), rules.allow_repeats), "valid");
          EXPECT_EQ(rows, Solver(rules).solve(puzzle).rows);
          EXPECT_TRUE(!grades || results[i].grade == difficulty(puzzle, rules));
        }
      }
    });
  }
}

TEST_P(BinarioBatch, ComparesLinesOfLargerGrids) {
  for (const Size size : {Size{12, 14}, {16, 15}, {20, 10}, {10, 34}}) {
    const Rules rules{.allow_odd = true};
    expect_as_alone(varied_puzzles(size, rules, 12, Difficulty::repeat), {rules}, {144});
  }
}

TEST(BinarioBatchOnce, TakesAnyMasksAndRefusesWhatDoesNotFit) {
  std::vector<Puzzle> puzzles = varied_puzzles({18, 8}, {}, 2, Difficulty::pairs);
  puzzles[1].givens[3] |= bit_at(8);
  const Masks<std::uint16_t> masks(puzzles, 100);
  std::vector<Verdict> verdicts(100);
  prove_batch(masks.givens, masks.ones, {18, 8}, verdicts);
  for (std::size_t i = 0; i < verdicts.size(); ++i)
    EXPECT_EQ(to_string(verdicts[i]), i % 2 == 0 ? "valid" : "malformed");
  for (const Size size : {Size{18, 7}, {18, 18}}) {
    prove_batch(masks.givens, masks.ones, size, verdicts);
    EXPECT_THAT(verdicts, testing::Each(Verdict{Reason::malformed}));
  }
  EXPECT_THROW(prove_batch(masks.givens, std::span(masks.ones).subspan(18), {18, 8}, verdicts),
               std::invalid_argument);
  EXPECT_THROW(prove_batch(masks.givens, masks.ones, {18, 8}, std::span(verdicts).first(99)),
               std::invalid_argument);
}

INSTANTIATE_TEST_SUITE_P(On, BinarioBatch, back_ends, back_end_name);

}  // namespace
}  // namespace gridsieve::binario
