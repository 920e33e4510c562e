#include "kinds/proofs.hpp"

#include <fmt/format.h>
#include "grid/proof.hpp"
#include "io/failure.hpp"

namespace gridsieve {
namespace {

Count search(const ParsedRecord& parsed, const SearchLimits& limits, const JudgeOptions& options,
             const VisitSolution& visit = {}) {
  return rules_of(parsed.shape.kind).search(parsed, limits, options, visit);
}

}  // namespace

void require_solver(Kind kind) {
  if (!has_solver(kind))
    throw Failure(fmt::format("a {} has nothing to solve. Use check.", name(kind)));
}

Verdict prove(const ParsedRecord& parsed, Level level, const JudgeOptions& options) {
  return verdict_of(search(
      parsed,
      {.solutions = solutions_to_prove(level), .steps = options.max_steps, .stored_first = true},
      options));
}

Board solved_board(const ParsedRecord& parsed, const Lines& ones) {
  Board board = parsed.grid;
  board.ones = ones;
  std::fill_n(board.known.begin(), board.size.rows, low_bits(board.size.columns));
  if (parsed.shape.has_clue_cells()) board.know_ones_and_clues();
  return board;
}

std::optional<Lines> only_solution(const ParsedRecord& parsed, const JudgeOptions& options) {
  Lines solution{};
  const Count count =
      search(parsed, {.solutions = 2, .steps = options.max_steps}, options, [&](const Lines& ones) {
        solution = ones;
        return true;
      });
  return count.solutions == 1 && !count.undecided ? std::optional(solution) : std::nullopt;
}

std::vector<Board> two_solutions(const ParsedRecord& parsed, const JudgeOptions& options) {
  std::vector<Board> solutions;
  search(parsed, {.solutions = 2, .steps = options.max_steps, .stored_first = true}, options,
         [&](const Lines& ones) {
           solutions.push_back(solved_board(parsed, ones));
           return true;
         });
  return solutions;
}

bool is_solvable_with_repeats(ParsedRecord parsed, const JudgeOptions& options) {
  constexpr std::uint64_t few_steps = 20'000;
  if (parsed.shape.kind != Kind::binario) return false;
  parsed.shape.allow_repeats = true;
  return search(parsed, {.solutions = 1, .steps = std::min(options.max_steps, few_steps)}, options)
             .solutions > 0;
}

}  // namespace gridsieve
