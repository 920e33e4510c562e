#include "kinds/proofs.hpp"

namespace gridsieve {
namespace {

Count search(const ParsedRecord& parsed, const SearchLimits& limits, const JudgeOptions& options,
             const VisitSolution& visit = {}) {
  return rules_of(parsed.shape.kind).search(parsed, limits, options, visit);
}

}  // namespace

Verdict prove(const ParsedRecord& parsed, Level level, const JudgeOptions& options) {
  const Count count = search(parsed,
                             {.solutions = level == Level::unique ? 2U : 1U,
                              .steps = options.max_steps,
                              .stored_first = true},
                             options);
  if (count.undecided) return {Reason::undecided};
  if (count.solutions == 0) return {Reason::no_solution};
  return count.solutions == 1 ? Verdict{} : Verdict{Reason::many_solutions};
}

Board solved_board(const ParsedRecord& parsed, const Lines& ones) {
  Board board = parsed.grid;
  board.ones = ones;
  std::fill_n(board.known.begin(), board.size.rows, low_bits(board.size.columns));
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
  parsed.shape.allow_repeats = true;
  return search(parsed, {.solutions = 1, .steps = std::min(options.max_steps, few_steps)}, options)
             .solutions > 0;
}

}  // namespace gridsieve
