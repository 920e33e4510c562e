#include "kinds/binario/prover.hpp"

#include <stdexcept>

#include "kinds/binario/kernels.hpp"
#include "kinds/binario/ladder.hpp"

namespace gridsieve::binario {
namespace {

bool has_room_for_givens(const Puzzle& puzzle, Rules rules) {
  if (!supported(puzzle.size, rules)) return false;
  std::uint64_t used = 0;
  for (const std::uint64_t row : first_lines(puzzle.givens, puzzle.size.rows)) used |= row;
  return (used & ~low_bits(puzzle.size.columns)) == 0;
}

}  // namespace

Verdict check_givens(const Lines& givens, const Lines& ones, Size size, bool allow_repeats,
                     const Signs* signs) {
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
    return verdict.valid() && signs != nullptr ? check_signs(givens, ones, size, *signs) : verdict;
  });
}

Posed::Posed(const Puzzle& puzzle, Rules rules)
    : cells(puzzle), is_well_formed(has_room_for_givens(puzzle, rules)) {}

Posed::Posed(const tango::Puzzle& puzzle, Rules rules)
    : cells(puzzle.cells),
      is_well_formed(has_room_for_givens(cells, rules) && has_room_for_signs(puzzle)) {
  if (is_well_formed) signs_ = signs_of(puzzle);
}

Task Prover::task(const Posed& puzzle, std::uint64_t limit) const {
  if (!puzzle.is_well_formed)
    throw std::invalid_argument("gridsieve: an unsupported size, or a given or sign past the edge");
  return {.size = puzzle.cells.size,
          .givens = puzzle.cells.givens,
          .ones = puzzle.cells.ones,
          .rules = rules,
          .limit = limit,
          .max_steps = max_steps_,
          .signs = puzzle.signs()};
}

Verdict Prover::check_givens(const Posed& puzzle, Level level) const {
  const auto& [size, givens, ones] = puzzle.cells;
  const Verdict blank = level == Level::complete ? find_blank(givens, size) : Verdict{};
  if (!blank.valid()) return blank;
  return binario::check_givens(givens, ones, size, rules.allow_repeats, puzzle.signs());
}

// A puzzle with a solution is consistent, so only a failure needs the givens checked.
Verdict Prover::explain(const Posed& puzzle, Reason failure) const {
  const Verdict by_rules = check_givens(puzzle, Level::consistent);
  return by_rules.valid() ? Verdict{failure} : by_rules;
}

Verdict Prover::classify(const Posed& puzzle, Level level) {
  if (!puzzle.is_well_formed) return {Reason::malformed};
  if (level <= Level::consistent) return check_givens(puzzle, level);
  const Verdict proof = search_.prove(task(puzzle, no_limit), level);
  return proof.reason == Reason::no_solution ? explain(puzzle, proof.reason) : proof;
}

Solution Prover::solve(const Posed& puzzle) {
  if (!puzzle.is_well_formed) return {{Reason::malformed}};
  Solution solution;
  const Count found = search_.run(task(puzzle, 1), [&](const Lines& rows) {
    solution.rows = rows;
    return false;
  });
  if (found.solutions == 0)
    solution.verdict = explain(puzzle, found.undecided ? Reason::undecided : Reason::no_solution);
  return solution;
}

Count Prover::count(const Posed& puzzle, std::uint64_t limit, const Visit& visit) {
  const Task checked = task(puzzle, limit);
  return limit == 0 ? Count{} : search_.run(checked, visit);
}

std::optional<Difficulty> Prover::difficulty(const Posed& puzzle) {
  if (!classify(puzzle, Level::unique).valid()) return std::nullopt;
  return grade_of(puzzle.cells, rules.allow_repeats, isa_, puzzle.signs());
}

std::vector<Step> Prover::steps(const Posed& puzzle) {
  if (!classify(puzzle, Level::unique).valid()) return {};
  return steps_to(puzzle.cells, solve(puzzle).rows, rules.allow_repeats, puzzle.signs());
}

}  // namespace gridsieve::binario
