#pragma once

#include <cstdint>

#include "gridsieve/size.hpp"

namespace gridsieve::marking {

// Writes the rows of the unmarked cells that are connected to that one.
void find_unmarked_piece(Cell start, const std::uint64_t* marks, Size size, std::uint64_t* piece);

}  // namespace gridsieve::marking
