// What the numbers beside one line leave of its cells.
#pragma once

#include "kinds/marking/layers.hpp"

namespace gridsieve::marking {

struct PartialLine {
  LineClue clue;
  int length;
  std::uint64_t marked;
  std::uint64_t unmarked;
};

// Both are empty if the line cannot be finished.
struct Possible {
  std::uint64_t marked;
  std::uint64_t unmarked;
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

// For lines of one length, the sets of cells that have each sum.
struct SumTable {
  static constexpr int longest = 12;
  static constexpr int most_ways_of_all = 124;

  int largest_sum;
  int most_ways;
  const std::uint16_t* ways;  // so many for each sum; one that has fewer repeats them
};

const SumTable& sum_table(int length);

}  // namespace gridsieve::marking
