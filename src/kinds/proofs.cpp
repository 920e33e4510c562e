#include "kinds/proofs.hpp"

#include <fmt/format.h>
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

void fill_in(Board& puzzle, const Lines& ones, Kind kind) {
  std::copy_n(ones.begin(), puzzle.size.rows, puzzle.ones.begin());
  std::fill_n(puzzle.known.begin(), puzzle.size.rows, low_bits(puzzle.size.columns));
  if (traits(kind).has_clues) puzzle.know_ones_and_clues();
}

Board solved_board(const ParsedRecord& parsed, const Lines& ones) {
  Board board = parsed.grid;
  fill_in(board, ones, parsed.shape.kind);
  return board;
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
