// The public calls on one puzzle.
#include "kinds/binario/prover.hpp"

namespace gridsieve::binario {

struct Solver::State : Prover {
  using Prover::Prover;
};

Solver::Solver(Rules rules, std::uint64_t max_steps, Isa isa)
    : state_(std::make_unique<State>(rules, max_steps, isa)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Verdict Solver::classify(const Puzzle& puzzle, Level level) {
  return state_->classify({puzzle, state_->rules}, level);
}
Solution Solver::solve(const Puzzle& puzzle) { return state_->solve({puzzle, state_->rules}); }
Count Solver::count(const Puzzle& puzzle, std::uint64_t limit) {
  return state_->count({puzzle, state_->rules}, limit);
}
Count Solver::for_each_solution(const Puzzle& puzzle,
                                const std::function<bool(const RowArray&)>& visit) {
  return state_->count({puzzle, state_->rules}, no_limit, visit);
}

std::optional<Difficulty> difficulty(const Puzzle& puzzle, Rules rules) {
  return Prover(rules).difficulty({puzzle, rules});
}
std::vector<Step> steps(const Puzzle& puzzle, Rules rules) {
  return Prover(rules).steps({puzzle, rules});
}

}  // namespace gridsieve::binario

namespace gridsieve::tango {

struct Solver::State : binario::Prover {
  using Prover::Prover;
};

Solver::Solver(Rules rules, std::uint64_t max_steps, Isa isa)
    : state_(std::make_unique<State>(binario::rules_of(rules), max_steps, isa)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Verdict Solver::classify(const Puzzle& puzzle, Level level) {
  return state_->classify({puzzle, state_->rules}, level);
}
Solution Solver::solve(const Puzzle& puzzle) { return state_->solve({puzzle, state_->rules}); }
Count Solver::count(const Puzzle& puzzle, std::uint64_t limit) {
  return state_->count({puzzle, state_->rules}, limit);
}
Count Solver::for_each_solution(const Puzzle& puzzle,
                                const std::function<bool(const RowArray&)>& visit) {
  return state_->count({puzzle, state_->rules}, no_limit, visit);
}

std::optional<Difficulty> difficulty(const Puzzle& puzzle, Rules rules) {
  return binario::Prover(binario::rules_of(rules)).difficulty({puzzle, binario::rules_of(rules)});
}
std::vector<Step> steps(const Puzzle& puzzle, Rules rules) {
  return binario::Prover(binario::rules_of(rules)).steps({puzzle, binario::rules_of(rules)});
}

Verdict check(const Puzzle& puzzle, const RowArray& solution, Rules rules) {
  const binario::Posed posed(puzzle, binario::rules_of(rules));
  if (!posed.is_well_formed) return {Reason::malformed};
  const auto& [size, givens, ones] = puzzle.cells;
  Lines known{};
  known.fill(low_bits(size.columns));
  Verdict verdict =
      binario::check(first_lines(solution, size.rows), size.columns, binario::rules_of(rules));
  if (verdict.valid()) verdict = binario::check_signs(known, solution, size, *posed.signs());
  for (int r = 0; r < size.rows && verdict.valid(); ++r) {
    if (const std::uint64_t changed = (solution[r] ^ ones[r]) & givens[r]; changed != 0)
      verdict = Verdict::in_cell(Reason::given, r, std::countr_zero(changed));
  }
  return verdict;
}

}  // namespace gridsieve::tango
