// The rules for one board, whose cells need not all be decided.
#pragma once

#include "core/board/board.hpp"
#include "gridsieve/nurikabe_solver.hpp"

namespace gridsieve::nurikabe {

bool is_well_formed(const Puzzle& puzzle);
// Throws std::invalid_argument unless it is well formed.
Board board_of(const Puzzle& puzzle);
// Its clues and its black cells.
Puzzle puzzle_of(const Board& board);

// A key has two planes. In it, a cell known to be white is a black clue, which no text can spell.
void fold_known_whites(Board& board);

// With the cells that are not black as white.
Verdict check_finished(const Board& board, int max_clue = Rules{}.max_clue);

// The rules of a starting position, then `black_clue` and `pool`.
Verdict check_position(const Board& board, int max_clue = Rules{}.max_clue);

}  // namespace gridsieve::nurikabe
