// The solution of a marking kind as a grid: a mask, or the puzzle with marks in it.
#pragma once

#include "read/records/parsed_record.hpp"
#include "read/spelling/alphabet.hpp"

namespace gridsieve {

// Makes a solution, as it was read with that alphabet, into its marks. It keeps a clue only where
// that is not the puzzle's. False if two different symbols are sure marks in it. In a kind whose
// solutions lie on their puzzles, it does nothing.
[[nodiscard]] bool settle_marks(Board& solution, const Board& puzzle, Kind kind,
                                const Alphabet& alphabet);

// Whether a clue of a solution that is not yet settled stands for a mark.
constexpr bool stands_for_a_mark(int clue, const Codec& codec) {
  return clue > codec.largest_clue && clue >= first_mark && clue < solid - 1;
}

// Where cells are regions, and X would be the only one.
void make_crosses_holes(Board& puzzle, const Alphabet& alphabet);

// For a solution that does not fit its puzzle, so that it can be written.
void make_marks_plain(Board& solution, const Codec& codec);

}  // namespace gridsieve
