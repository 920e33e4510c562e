#include "run/judging/proofs.hpp"

#include <fmt/format.h>
#include "system/io/failure.hpp"
#include "system/io/wording.hpp"

namespace gridsieve {

void require_solver(Kind kind) {
  if (!has_solver(kind))
    throw Failure(fmt::format("{} has nothing to solve. Use check.", with_article(kind->name)));
}

void fill_in(Board& puzzle, const Lines& ones, Kind kind) {
  if (kind->is_marking()) return puzzle.set_finished(puzzle.size, ones);
  std::copy_n(ones.begin(), puzzle.size.rows, puzzle.ones.begin());
  std::fill_n(puzzle.known.begin(), puzzle.size.rows, low_bits(puzzle.size.columns));
  forget_unmarked(puzzle, kind);
}

Board solved_board(const ParsedRecord& parsed, const Lines& ones) {
  Board board = parsed.grid;
  board.parts.clear();
  fill_in(board, ones, parsed.shape.kind);
  return board;
}

bool is_solvable_with_repeats(ParsedRecord parsed, const JudgeOptions& options) {
  constexpr std::uint64_t few_steps = 20'000;
  if (!has_option(parsed.shape.kind, "allow_repeats")) return false;
  parsed.shape.allow_repeats = true;
  return search(parsed, {.solutions = 1, .steps = std::min(options.max_steps, few_steps)}, options)
             .solutions > 0;
}

}  // namespace gridsieve
