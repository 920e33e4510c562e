// Between the product's boards and the references' cells.
#pragma once

#include "core/board/board.hpp"
#include "gridsieve/binario_solver.hpp"
#include "reference/cells.hpp"
#include "reference/nurikabe.hpp"

namespace gridsieve {

inline reference::Cells cells_of(const Lines& rows, Size size) {
  return reference::cells_of(rows, size.rows, size.columns);
}

inline reference::Cells cells_of(const binario::Puzzle& puzzle) {
  reference::Cells cells = cells_of(puzzle.ones, puzzle.size);
  for (int r = 0; r < puzzle.size.rows; ++r) {
    for (int c = 0; c < puzzle.size.columns; ++c) {
      if (!has_bit(puzzle.givens[r], c)) cells[r][c] = '.';
    }
  }
  return cells;
}

inline binario::Puzzle puzzle_of(const reference::Cells& cells) {
  binario::Puzzle puzzle{{static_cast<int>(cells.size()), static_cast<int>(cells[0].size())}};
  for (int r = 0; r < puzzle.size.rows; ++r) {
    for (int c = 0; c < puzzle.size.columns; ++c) {
      if (cells[r][c] != '.') puzzle.set(r, c, cells[r][c] == '1');
    }
  }
  return puzzle;
}

inline reference::Nurikabe plain_nurikabe(const Board& board) {
  reference::Nurikabe grid{board.size.rows, board.size.columns};
  auto clue = board.clues.begin();
  for (int r = 0; r < grid.rows; ++r) {
    for (int c = 0; c < grid.columns; ++c) {
      grid.black.push_back(has_bit(board.ones[r], c) ? 1 : 0);
      grid.clues.push_back(has_bit(board.clue_cells[r], c) ? *clue++
                                                           : reference::Nurikabe::no_clue);
    }
  }
  return grid;
}

// Boards of one size, laid out for the Nurikabe batch call.
template <class Row>
struct NurikabeArrays {
  void add(const Board& board) {
    black.insert(black.end(), board.ones.begin(), board.ones.begin() + board.size.rows);
    clue_cells.insert(clue_cells.end(), board.clue_cells.begin(),
                      board.clue_cells.begin() + board.size.rows);
    clues.insert(clues.end(), board.clues.begin(), board.clues.end());
  }
  std::vector<Row> black;
  std::vector<Row> clue_cells;
  std::vector<std::uint16_t> clues;
};

}  // namespace gridsieve
