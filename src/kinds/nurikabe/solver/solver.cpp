// The public solver: it checks its arguments and runs the search.

#include "core/board/proof.hpp"
#include "kinds/nurikabe/position.hpp"
#include "kinds/nurikabe/solver/search.hpp"

namespace gridsieve::nurikabe {
struct Solver::State {
  int max_clue;
  std::uint64_t max_steps;
  Search search;

  Count run(const Puzzle& puzzle, std::uint64_t limit, const Visit& visit = {}) {
    const Board board = board_of(puzzle);
    if (limit == 0 || !check_position(board, max_clue).valid()) return {};
    return search.run({board, {limit, max_steps}}, visit);
  }

  Verdict classify(const Puzzle& puzzle, Level level, const Visit& visit = {}) {
    if (!is_well_formed(puzzle)) return {Reason::malformed};
    const Board board = board_of(puzzle);
    if (level == Level::complete) return check_finished(board, max_clue);
    const Verdict by_rules = check_position(board, max_clue);
    if (!by_rules.valid() || level == Level::consistent) return by_rules;
    return verdict_of(search.run({board, {solutions_to_prove(level), max_steps}}, visit));
  }
};

Solver::Solver(Rules rules, std::uint64_t max_steps)
    : state_(std::make_unique<State>(State{rules.max_clue, max_steps})) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Verdict Solver::classify(const Puzzle& puzzle, Level level) {
  return state_->classify(puzzle, level);
}

Solution Solver::solve(const Puzzle& puzzle) {
  Solution solution;
  solution.verdict = state_->classify(puzzle, Level::solvable, [&](const Lines& black) {
    solution.rows = black;
    return false;
  });
  return solution;
}

Count Solver::count(const Puzzle& puzzle, std::uint64_t limit) {
  return state_->run(puzzle, limit);
}

Count Solver::for_each_solution(const Puzzle& puzzle,
                                const std::function<bool(const RowArray&)>& visit) {
  return state_->run(puzzle, no_limit, visit);
}

}  // namespace gridsieve::nurikabe
