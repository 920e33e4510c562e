// Judges answers, finds solutions and grades puzzles, under any set of rules.
//
// A proof starts with the small search, which settles nearly every small puzzle. What that leaves
// goes to the clause learner. Neither depends on the back end, or on other puzzles.
#pragma once

#include <memory>
#include <optional>

#include "core/search/task.hpp"
#include "gridsieve/isa.hpp"
#include "kinds/marking/cells.hpp"
#include "kinds/marking/kernels.hpp"

namespace gridsieve::marking {

// For puzzles of one size. It borrows its memory from its thread, so it is cheap to make.
class Solver {
 public:
  Solver(RuleSet rules, Size size, Isa isa = best_isa());
  Solver(const Solver&) = delete;
  Solver& operator=(const Solver&) = delete;
  ~Solver();

  // The first rule that the marks break.
  Verdict check(const Clues& clues, RowMasks marks) {
    return kernels_.judge(clues, rules_, marks, planes_);
  }

  // `visit` may search too, with a Solver of its own.
  binario::Count find(const Clues& clues, const learning::Goal& goal,
                      const learning::Visit& visit = {});

  // What `find` would give, if that takes only a few guesses. It writes the rows of the first
  // solution to `first`. That and the guide may be null.
  std::optional<binario::Count> find_quickly(const Clues& clues, std::uint64_t limit,
                                             std::uint64_t max_steps, RowMasks guide, void* first);

  // The lowest rung up to `top` that fills the board with that solution, which then is the only
  // one. It gives up after about `most_passes`.
  Climbed climb(const Clues& clues, RowMasks solution, Difficulty top = Difficulty::chain,
                Lines* left_open = nullptr, std::uint64_t most_passes = binario::no_limit);

  // An open cell whose wrong value, followed by at most so many rounds, breaks a condition. It
  // starts to look in the row of `near`.
  std::optional<Cell> find_refuted(const Clues& clues, const Lines& solution, const Lines& decided,
                                   int most_rounds, Cell near);

  // The work of all its searches and climbs: passes over the rules, and steps of the learner.
  std::uint64_t passes = 0;
  std::uint64_t steps = 0;
  // The guesses that the small search has for each next solution.
  std::uint64_t budget;

 private:
  struct Memory;

  [[nodiscard]] std::uint64_t budget_within(std::uint64_t max_steps) const;

  // Goes on from where the small search stopped. Its last solution, if it found any, is the guide.
  binario::Count learn(const Clues& clues, const learning::Goal& goal, std::uint64_t found,
                       const learning::Visit& visit);

  RuleSet rules_;
  Size size_;
  const PlaneKernels& kernels_;
  std::unique_ptr<Memory> memory_;
  void* planes_;
};

}  // namespace gridsieve::marking
