// The rules for one board, whose cells need not all be decided.
#pragma once

#include "grid/board.hpp"
#include "gridsieve/nurikabe.hpp"

namespace gridsieve::nurikabe {

// With the cells that are not black as white.
Verdict check_finished(const Board& board, int max_clue = Rules{}.max_clue);

// The rules of a starting position, then `black_clue` and `pool`.
Verdict check_position(const Board& board, int max_clue = Rules{}.max_clue);

}  // namespace gridsieve::nurikabe
