// How likely each cell of a Nonogram is to be marked, which tells the learner what to try first.
//
// Each line weighs all its completions by the odds that the crossing lines gave its cells, and
// gives them odds in return. It only adds, multiplies and divides, in a fixed order, so every
// machine gets the same.
#pragma once

#include <optional>

#include "kinds/marking/learner/line_rules.hpp"

namespace gridsieve::marking {

class Odds {
 public:
  explicit Odds(const LineRules& known) : known_(known) {}

  void reset(const Clues& clues);
  // Of the open cells, if there are any. Each attempt starts from other odds, so that they do not
  // all make the same mistake. It adds to the search's `work`.
  std::optional<Cell> likeliest_mark(std::uint64_t attempt, std::uint64_t& work);

 private:
  // These return their work.
  std::uint64_t weigh_all(int rounds);
  int weigh(Axis axis, int line);

  const LineRules& known_;
  Size size_;
  std::optional<std::uint64_t> attempt_;
  std::uint64_t stale_at_ = 0;  // in work
  // For each line, whether each state of its automaton is a mark. Gaps are first and last.
  std::array<std::array<std::vector<std::uint8_t>, max_side>, 2> states_;
  std::array<std::vector<double>, 2> odds_;  // that the line on each axis gives a cell
};

}  // namespace gridsieve::marking
