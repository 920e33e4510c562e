// The public solver: it checks its arguments and runs the search.
#include <stdexcept>

#include "binario/kernels.hpp"
#include "binario/search.hpp"

namespace gridsieve::binario {

Verdict check_givens(const Lines& givens, const Lines& ones, Size size, bool allow_repeats) {
  return with_line_type(size, [&]<class Row>(Row) {
    std::array<Row, max_side> given_rows{};
    std::array<Row, max_side> one_rows{};
    for (int r = 0; r < size.rows; ++r) {
      given_rows[r] = static_cast<Row>(givens[r]);
      one_rows[r] = static_cast<Row>(givens[r] & ones[r]);
    }
    Verdict verdict;
    Kernels::scalar.rows.of<Row>().check_givens(
        {one_rows.data(), given_rows.data(), 1, size, allow_repeats}, &verdict);
    return verdict;
  });
}

struct Solver::State {
  Rules rules;
  std::uint64_t max_steps;
  Search search;

  [[nodiscard]] bool well_formed(const Puzzle& puzzle) const {
    if (!supported(puzzle.size, rules)) return false;
    std::uint64_t used = 0;
    for (const std::uint64_t row : first_lines(puzzle.givens, puzzle.size.rows)) used |= row;
    return (used & ~low_bits(puzzle.size.columns)) == 0;
  }

  [[nodiscard]] Task task(const Puzzle& puzzle, std::uint64_t limit = no_limit) const {
    if (!well_formed(puzzle)) {
      throw std::invalid_argument(
          "gridsieve: an unsupported size, or a given past the last column");
    }
    return {puzzle.size, puzzle.givens, puzzle.ones, rules, limit, max_steps};
  }

  [[nodiscard]] Verdict check_givens(const Puzzle& puzzle, Level level) const {
    const Verdict blank =
        level == Level::complete ? find_blank(puzzle.givens, puzzle.size) : Verdict{};
    if (!blank.valid()) return blank;
    return binario::check_givens(puzzle.givens, puzzle.ones, puzzle.size, rules.allow_repeats);
  }

  // A puzzle with a solution is consistent, so only a failure needs the givens checked.
  [[nodiscard]] Verdict explain(const Puzzle& puzzle, Reason failure) const {
    const Verdict by_rules = check_givens(puzzle, Level::consistent);
    return by_rules.valid() ? Verdict{failure} : by_rules;
  }
};

Solver::Solver(Rules rules, std::uint64_t max_steps, Isa isa)
    : state_(std::make_unique<State>(State{rules, max_steps, Search(isa)})) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Verdict Solver::classify(const Puzzle& puzzle, Level level) {
  if (!state_->well_formed(puzzle)) return {Reason::malformed};
  if (level <= Level::consistent) return state_->check_givens(puzzle, level);
  const Verdict proof = state_->search.prove(state_->task(puzzle), level);
  return proof.reason == Reason::no_solution ? state_->explain(puzzle, proof.reason) : proof;
}

Solution Solver::solve(const Puzzle& puzzle) {
  if (!state_->well_formed(puzzle)) return {{Reason::malformed}};
  Solution solution;
  const Count found = state_->search.run(state_->task(puzzle, 1), [&](const Lines& rows) {
    solution.rows = rows;
    return false;
  });
  if (found.solutions == 0) {
    solution.verdict =
        state_->explain(puzzle, found.undecided ? Reason::undecided : Reason::no_solution);
  }
  return solution;
}

Count Solver::count(const Puzzle& puzzle, std::uint64_t limit) {
  const Task task = state_->task(puzzle, limit);
  return limit == 0 ? Count{} : state_->search.run(task);
}

Count Solver::for_each_solution(const Puzzle& puzzle,
                                const std::function<bool(const RowArray&)>& visit) {
  return state_->search.run(state_->task(puzzle), visit);
}

}  // namespace gridsieve::binario
