// What the numbers beside one line leave of its cells.
#pragma once

#include "kinds/marking/clues.hpp"

namespace gridsieve::marking {

struct PartialLine {
  Numbers numbers;
  int length;
  std::uint64_t marked = 0;
  std::uint64_t unmarked = 0;
};

// Both are empty if the line cannot be finished.
struct Possible {
  std::uint64_t marked = 0;
  std::uint64_t unmarked = 0;
};

struct LineSolver {
  bool (*can_finish)(const PartialLine& line);
  Possible (*solve)(const PartialLine& line);
  int (*cost)(const PartialLine& line);  // of `can_finish`, as work
};

// The numbers are the lengths of the runs of marks.
extern const LineSolver runs_solver;
// The one number is the sum of the marks' places, from 1.
extern const LineSolver sum_solver;

}  // namespace gridsieve::marking
