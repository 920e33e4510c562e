#include "records/entry.hpp"

namespace gridsieve {

Form form_of(const Board& board, Kind kind) {
  if (kind != Kind::nurikabe) return board.has_blank() ? Form::puzzle : Form::grid;
  return board.has_one() ? Form::grid : Form::puzzle;
}

Board Entry::solution_with_clues() const {
  if (shape.kind != Kind::nurikabe) return solution;
  return {grid.size, solution.ones, grid.givens, grid.clues};
}

}  // namespace gridsieve
