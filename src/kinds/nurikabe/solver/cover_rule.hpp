// The cover rule: every 2x2 square needs a white cell, and the clues must leave enough to go round.
// A new white cell lies next to an old one, so it covers at most two squares that were bare.
#pragma once

#include "kinds/nurikabe/solver/choices.hpp"

namespace gridsieve::nurikabe {

class CoverRule {
 public:
  CoverRule(const Choices& choices, Trail& trail) : choices_(choices), trail_(trail) {}

  void reset();
  void notice_white(Site site) { slack_ += add(site) - 2; }
  void forget_white(Site site) { slack_ -= remove(site) - 2; }

  // Finds a conflict, or nothing. Needs every clue's cell to have been noticed.
  void apply();
  void explain(Literals& grounds);

 private:
  // These return how many squares have the site as their only white cell.
  int add(Site site) {
    int alone = 0;
    for (const int corner : square) alone += whites_[site - corner]++ == 0 ? 1 : 0;
    return alone;
  }
  int remove(Site site) {
    int alone = 0;
    for (const int corner : square) alone += --whites_[site - corner] == 0 ? 1 : 0;
    return alone;
  }

  const Choices& choices_;
  Trail& trail_;
  std::vector<std::int16_t> whites_;  // of each square, by its top left site; the frame counts
  int slack_ = 0;                     // twice the white cells to come, less the bare squares
  bool is_tight_ = false;
  std::vector<Site> spared_;
};

}  // namespace gridsieve::nurikabe
