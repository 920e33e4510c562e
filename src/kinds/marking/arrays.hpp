#pragma once

#include "core/board/kind.hpp"
#include "gridsieve/marking.hpp"

namespace gridsieve::marking {

// Fills an empty board from a caller's numbers. Returns what is wrong, or nothing.
std::string read_arrays(const Arrays& arrays, Kind kind, Board& board);

}  // namespace gridsieve::marking
