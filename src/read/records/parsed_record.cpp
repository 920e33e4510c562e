#include "read/records/parsed_record.hpp"

namespace gridsieve {
namespace {

bool equal_rows(const Lines& a, const Lines& b, Size size) {
  return std::equal(a.begin(), a.begin() + size.rows, b.begin());
}

}  // namespace

Form form_of(const Board& board, Kind kind) {
  const bool is_finished = kind->finished == Finished::with_a_mark
                               ? board.has_one()
                               : kind->finished == Finished::without_blank && !board.has_blank();
  return is_finished ? Form::grid : Form::puzzle;
}

Board ParsedRecord::solution_with_clues() const {
  Board board = grid;
  board.ones = solution.ones;
  board.known = solution.known;
  forget_unmarked(board, shape.kind);
  return board;
}

Board ParsedRecord::solution_with_own_clues() const {
  if (shape.kind->is_marking()) return solution;
  Board board = solution_with_clues();
  for_each_clue(solution, [&](Cell cell, std::uint16_t number) {
    const auto place = board.clues.begin() + clue_index(board, cell);
    if (has_bit(board.clue_cells[cell.row], cell.column)) {
      *place = number;
    } else {
      board.clues.insert(place, number);
      board.clue_cells[cell.row] |= bit_at(cell.column);
      board.known[cell.row] |= bit_at(cell.column);
    }
  });
  return board;
}

Board ParsedRecord::clues_alone() const {
  Board board = grid;
  if (!shape.kind->codec.marks.empty()) board.ones = {};
  forget_unmarked(board, shape.kind);
  return board;
}

bool ParsedRecord::has_decided_cells() const {
  return shape.form != Form::grid && !equal_rows(grid.known, grid.clue_cells, shape.size);
}

bool ParsedRecord::is_repeated_by(const Board& board) const {
  const Size size = shape.size;

  const auto has_ones_of = [&](const Board& own) { return equal_rows(board.ones, own.ones, size); };
  const auto has_cells_of = [&](const Board& own) {
    return has_ones_of(own) && equal_rows(board.known, own.known, size);
  };
  const auto is_either = [&](auto is_of) {
    return is_of(grid) || (shape.has_solution() && is_of(solution));
  };
  const bool same_colours = shape.kind->codec.has_numbers()
                                ? !board.has_one() || is_either(has_ones_of)
                                : is_either(has_cells_of);
  // A copy may leave out the numbers beside the lines.
  const bool same_parts = board.parts.size() != grid.parts.size() ||
                          std::ranges::equal(board.parts, grid.parts, have_same_clues);
  return same_colours && same_parts && (board.clues.empty() || have_same_clues(board, grid));
}

}  // namespace gridsieve
