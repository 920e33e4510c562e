#include "nurikabe/position.hpp"

namespace gridsieve::nurikabe {
namespace {

Verdict check_board(const Board& board, Rules rules) {
  const int rows = board.size.rows;
  return check(Grids<std::uint64_t>{board.size, first_lines(board.ones, rows),
                                    first_lines(board.clue_cells, rows), board.clues},
               rules);
}

}  // namespace

Verdict check_finished(const Board& board, int max_clue) {
  return check_board(board, {Stage::finished, max_clue});
}

Verdict check_position(const Board& board, int max_clue) {
  const Verdict start = check_board(board, {Stage::start, max_clue});
  if (!start.valid() || !board.has_one()) return start;
  // These two come first in a finished grid, and no later move can mend them.
  const Verdict finished = check_finished(board);
  return finished.reason == Reason::black_clue || finished.reason == Reason::pool ? finished
                                                                                  : start;
}

}  // namespace gridsieve::nurikabe
