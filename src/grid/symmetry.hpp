// Canonical forms: the least of a board's images under the symmetries that keep its kind's rules.
#pragma once

#include <string>

#include "grid/board.hpp"

namespace gridsieve {

// Appends bytes that are equal for two boards exactly if the boards are: as they stand, or, with
// `up_to_symmetry`, once turned, mirrored or, in Binario, swapped in colour. Paths keep their rules
// only under transposing and the half turn. No board's bytes are the start of another's.
void append_canonical_form(const Board& board, Kind kind, bool up_to_symmetry, std::string& out);

}  // namespace gridsieve
