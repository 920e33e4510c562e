// What both generators do to a grid that they are drawing.
#pragma once

#include "core/board/board.hpp"
#include "core/board/random.hpp"

namespace gridsieve::nurikabe {

Cell any_cell(Size size, Random& random);
// `cells` has `count` cells.
Cell any_cell_of(const Lines& cells, int count, Random& random);
// Some may be off the board.
std::array<Cell, 4> neighbours(Cell at);

inline bool has_cell(const Lines& cells, Cell cell) {
  return has_bit(cells[cell.row], cell.column);
}
inline void flip(Lines& cells, Cell cell) { cells[cell.row] ^= bit_at(cell.column); }

// A sea that can take no other cell without a pool.
Lines grow_sea(Size size, Random& random);
bool has_pool_near(const Lines& black, int row, int height);
// Whether the sea is still in one piece now that `cell` has left it.
bool holds_together(const Lines& black, Cell cell, Size size);

void add_clue(Board& board, Cell cell, int number);
void remove_clue(Board& board, Cell cell);

}  // namespace gridsieve::nurikabe
