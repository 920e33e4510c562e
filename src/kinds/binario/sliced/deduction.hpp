// What the techniques alone make of many puzzles of one size. The rest is left to the search.
//
// It climbs the rungs to prove or to grade. That leaves the puzzles that need a guess or have
// several solutions, the last one still moving, and batches too short to pay for a stack.
#pragma once

#include "kinds/binario/sliced/stack.hpp"

namespace gridsieve::binario {

struct Deduced {
  enum class Outcome : std::uint8_t { open, solved, impossible };

  Outcome outcome = Outcome::open;
  Difficulty grade = Difficulty::pairs;  // of one that is solved, if grades are wanted
  // An open puzzle has been written out, with cells that follow from single lines.
  bool has_advanced = false;
};

struct DeductionTask {
  Size size;
  bool allow_repeats = false;
  RowMasks<const void> puzzles;
  std::span<const std::uint32_t> places;  // of the ones to take
  bool wants_solutions = false;
  bool wants_grades = false;
  // These two have room for every place. `reached` gets the ones of solutions, and open puzzles.
  Deduced* results;
  RowMasks<void> reached;
  std::span<const RowMasks<const void>> signs;  // as Stack::load takes them
};

// Which puzzles stay open depends on their neighbours and the back end, but no verdict does: the
// search decides whatever these techniques solve, and starts from all that single lines force.
void deduce(const DeductionTask& task, Stack& stack);

}  // namespace gridsieve::binario
