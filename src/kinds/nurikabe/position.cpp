#include "kinds/nurikabe/position.hpp"
#include <stdexcept>
#include "core/board/batch_calls.hpp"

namespace gridsieve::nurikabe {
namespace {

Verdict check_board(const Board& board, Rules rules) {
  const int rows = board.size.rows;
  return check(Grids<std::uint64_t>{board.size, first_lines(board.ones, rows),
                                    first_lines(board.clue_cells, rows), board.clues},
               rules);
}

}  // namespace

bool is_well_formed(const Puzzle& puzzle) {
  if (!fits<std::uint64_t>(puzzle.size)) return false;
  std::uint64_t faults = 0;
  for (int r = 0; r < puzzle.size.rows; ++r) {
    faults |=
        (puzzle.clue_cells[r] | puzzle.black[r] | puzzle.white[r]) & ~low_bits(puzzle.size.columns);
    faults |= puzzle.black[r] & puzzle.white[r];
  }
  return faults == 0;
}

Board board_of(const Puzzle& puzzle) {
  if (!is_well_formed(puzzle)) {
    throw std::invalid_argument(
        "gridsieve: an unsupported size, a cell past the last column, or one of both colours");
  }
  Board board{.size = puzzle.size, .ones = puzzle.black, .clue_cells = puzzle.clue_cells};
  for (int r = 0; r < puzzle.size.rows; ++r) {
    board.known[r] = puzzle.clue_cells[r] | puzzle.black[r] | puzzle.white[r];
    for (std::uint64_t left = puzzle.clue_cells[r]; left != 0; left &= left - 1)
      board.clues.push_back(puzzle.clues[r][std::countr_zero(left)]);
  }
  return board;
}

Puzzle puzzle_of(const Board& board) {
  Puzzle puzzle{.size = board.size, .clue_cells = board.clue_cells, .black = board.ones};
  for_each_clue(board, [&](Cell cell, std::uint16_t number) {
    puzzle.clues[cell.row][cell.column] = number;
  });
  return puzzle;
}

void fold_known_whites(Board& board) {
  for (int r = 0; r < board.size.rows; ++r) {
    for (std::uint64_t left = board.known[r] & ~board.ones[r] & ~board.clue_cells[r]; left != 0;
         left &= left - 1) {
      const int c = std::countr_zero(left);
      board.clues.insert(board.clues.begin() + clue_index(board, {r, c}), 0);
      board.clue_cells[r] |= bit_at(c);
      board.ones[r] |= bit_at(c);
    }
  }
}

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
