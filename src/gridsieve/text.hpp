// One grid to and from text, and the bytes by which equal grids are known.
//
// The text is that of the format `lines`: rows joined by slashes. Line ends may stand for the
// slashes. Each of these throws std::invalid_argument for a size or text that is no grid's.
#pragma once

#include <string>
#include <string_view>

#include "gridsieve/nurikabe_solver.hpp"
#include "gridsieve/tango.hpp"

namespace gridsieve::binario {

/// Cells are 0, 1 and a dot for a blank. A square needs no slashes.
[[nodiscard]] Puzzle from_text(std::string_view text);
[[nodiscard]] std::string to_text(const Puzzle& puzzle);

/// Equal exactly for puzzles that are equal once turned, mirrored or swapped in colour. It is the
/// same in every release, and the program's key is its 128-bit XXH3 hash.
[[nodiscard]] std::string canonical_form(const Puzzle& puzzle);

}  // namespace gridsieve::binario

namespace gridsieve::tango {

/// CELLS:RIGHT:DOWN, where a sign is = or x, and a dot is none. Cells alone have no signs.
[[nodiscard]] Puzzle from_text(std::string_view text);
[[nodiscard]] std::string to_text(const Puzzle& puzzle);

/// As for Binario. The signs turn with the cells.
[[nodiscard]] std::string canonical_form(const Puzzle& puzzle);

}  // namespace gridsieve::tango

namespace gridsieve::nurikabe {

/// Cells are clues, ?, # for black, + for white and a dot. With a clue above 9, commas part them.
[[nodiscard]] Puzzle from_text(std::string_view text);
[[nodiscard]] std::string to_text(const Puzzle& puzzle);

/// As for Binario, but colours are not swapped.
[[nodiscard]] std::string canonical_form(const Puzzle& puzzle);

}  // namespace gridsieve::nurikabe
