#pragma once

#include <optional>

#include "core/board/board.hpp"
#include "core/board/random.hpp"

namespace gridsieve::path {

// The cells of one path through the matrix, or none.
Lines find_path(Lines rows, Size size, std::optional<Cell> hidden);

// Noise with a path planted in it. A hidden cell, which is inside the matrix, is on that path and
// is written as a zero.
Lines random_matrix(Size size, std::optional<Cell> hidden, Random& random);

// Clears cells until no path is left. Throws std::runtime_error if the hidden cell is the only one.
void spoil(Lines& rows, Size size, std::optional<Cell> hidden, Random& random);

}  // namespace gridsieve::path
