#pragma once

#include "grid/board.hpp"
#include "grid/random.hpp"

namespace gridsieve::nurikabe {

// A valid finished grid with at least one black cell and no clue above `max_clue`.
// Throws std::runtime_error if it finds none.
Board random_grid(Size size, int max_clue, Random& random);

// Gives a valid grid a fault, whose reason and place are as random as the size allows.
void spoil(Board& board, Random& random);

}  // namespace gridsieve::nurikabe
