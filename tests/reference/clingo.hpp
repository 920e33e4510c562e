// Counts the solutions of a Nurikabe puzzle with clingo and the encoding in nurikabe.lp.
#pragma once

#include "reference/nurikabe.hpp"

namespace reference {

struct ClingoCount {
  int solutions;
  double solving_seconds;  // without starting and grounding
};

ClingoCount count_with_clingo(const NurikabePuzzle& puzzle, int limit);

}  // namespace reference
