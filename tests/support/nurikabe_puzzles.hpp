// Nurikabe puzzles for the solver's tests, in the reference's form and the product's.
#pragma once

#include "kinds/nurikabe/generator.hpp"
#include "support/boards.hpp"

namespace gridsieve::nurikabe {

using Plain = reference::NurikabePuzzle;

inline Puzzle puzzle_of(const Plain& plain) {
  Puzzle puzzle{{plain.rows, plain.columns}};
  for (int i = 0; i < puzzle.size.cells(); ++i) {
    const int r = i / plain.columns;
    const int c = i % plain.columns;
    if (plain.clues[i] >= 0) puzzle.set_clue(r, c, static_cast<std::uint16_t>(plain.clues[i]));
    if (plain.known[i] != '.') puzzle.set(r, c, plain.known[i] == '#');
  }
  return puzzle;
}

inline Puzzle puzzle_of(const std::string& text) {
  return puzzle_of(reference::nurikabe_puzzle(text));
}

inline Board board_of(const Plain& plain, const Lines& black) {
  const Puzzle puzzle = puzzle_of(plain);
  Board board{.size = puzzle.size, .ones = black, .clue_cells = puzzle.clue_cells};
  std::ranges::copy_if(plain.clues, std::back_inserter(board.clues),
                       [](int clue) { return clue >= 0; });
  for (int r = 0; r < plain.rows; ++r)
    board.known[r] = black[r] | puzzle.white[r] | puzzle.clue_cells[r];
  return board;
}

inline std::string text_of(const Plain& plain) {
  std::string text;
  for (int i = 0; i < std::ssize(plain.clues); ++i) {
    if (i > 0) text += i % plain.columns == 0 ? '/' : ',';
    text += plain.clues[i] > 0 ? std::to_string(plain.clues[i])
                               : std::string(1, plain.clues[i] == 0 ? '?' : plain.known[i]);
  }
  return text;
}

inline Plain clues_of(const Board& grid) {
  return {grid.size.rows, grid.size.columns, plain_nurikabe(grid).clues,
          std::string(grid.size.cells(), '.')};
}

// The grid's clues, with up to two changes: a clue raised, lowered, moved or made ?, or a cell
// given a colour, right or wrong.
inline Plain varied(const Board& grid, Random& random) {
  Plain plain = clues_of(grid);
  for (int changes = random.below(3); changes > 0 && !grid.clues.empty(); --changes) {
    const int any = random.below(grid.size.cells());
    int at = any;
    while (plain.clues[at] < 0) at = (at + 1) % grid.size.cells();
    int& clue = plain.clues[at];
    switch (random.below(6)) {
      case 0: ++clue; break;
      case 1: clue = std::max(clue - 1, 1); break;
      case 2: clue = any_size; break;
      case 3:
        if (plain.known[any] == '.') std::swap(clue, plain.clues[any]);
        break;
      default:
        if (plain.clues[any] < 0) plain.known[any] = random.chance(0.5) ? '#' : '+';
    }
  }
  return plain;
}

}  // namespace gridsieve::nurikabe
