#pragma once

#include <optional>

#include "core/board/board.hpp"
#include "core/board/random.hpp"
#include "kinds/nurikabe/solver/search.hpp"

namespace gridsieve::nurikabe {

// A valid finished grid with at least one black cell and no clue above `max_clue`.
// Nothing if it finds none.
std::optional<Board> random_grid(Size size, int max_clue, Random& random);

// A finished grid whose clues have no other solution. At most a fifth of them are 1, and none is
// above `max_clue`. Nothing if it finds none.
std::optional<Board> random_puzzle(Size size, int max_clue, Search& search, Random& random);

// Gives a valid grid a fault, whose reason and place are as random as the size allows.
void spoil(Board& board, Random& random);

// Different requests get different grids from one seed.
inline std::uint64_t seed_for(std::uint64_t seed, bool puzzles, int max_clue) {
  return mixed_with(seed,
                    {puzzles, max_clue < UINT16_MAX ? static_cast<std::uint64_t>(max_clue) : 0});
}

}  // namespace gridsieve::nurikabe
