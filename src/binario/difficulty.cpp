// The public calls about difficulty.
#include "binario/ladder.hpp"

namespace gridsieve::binario {
namespace {

std::optional<Lines> only_solution(const Puzzle& puzzle, Rules rules) {
  Solver solver(rules);
  return solver.classify(puzzle).valid() ? std::optional(solver.solve(puzzle).rows) : std::nullopt;
}

}  // namespace

std::string_view name(Difficulty difficulty) {
  static constexpr std::array<std::string_view, 8> names{"pairs", "count",  "twin",      "last-one",
                                                         "line",  "repeat", "lookahead", "search"};
  return names.at(static_cast<std::size_t>(difficulty));
}

std::string_view level_name(Difficulty difficulty) {
  if (difficulty <= Difficulty::count) return difficulty == Difficulty::pairs ? "easy" : "medium";
  return difficulty <= Difficulty::repeat ? "hard" : "expert";
}

std::optional<Difficulty> difficulty(const Puzzle& puzzle, Rules rules) {
  if (!Solver(rules).classify(puzzle).valid()) return std::nullopt;
  return grade_of(puzzle, rules.allow_repeats, best_isa());
}

std::vector<Step> steps(const Puzzle& puzzle, Rules rules) {
  const std::optional<Lines> solution = only_solution(puzzle, rules);
  return solution ? steps_to(puzzle, *solution, rules.allow_repeats) : std::vector<Step>();
}

}  // namespace gridsieve::binario
