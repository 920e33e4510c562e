// A tree with one place, or a mark with one tree, leaves with its partner. A tree with two places
// that meet at a corner has a mark in one, so none between them.
#pragma once

#include "kinds/marking/rules/pairs.hpp"

namespace gridsieve::marking {

template <class Plane>
struct Partners : MarksPairWithTrees<Plane> {
  static constexpr RuleSet needs = marks_pair_with_trees | no_mark_on_walls | corners_apart;
  static constexpr RuleSet replaces = marks_pair_with_trees;

  void force(const Known<Plane>& now, Known<Plane>& next) const {
    Plane free_trees = this->trees & ~now.paired;
    const Plane places = now.possible() & ~(now.paired | this->trees);
    Plane free_places = places;
    this->take_lone_pairs(free_trees, free_places);
    const Plane marks = free_places & now.marked;
    Plane free_marks = marks;
    this->take_lone_pairs(free_marks, free_trees);
    free_places &= free_marks | ~marks;
    const auto tally = Tally<Plane>::beside(free_places);
    next.paired = (this->trees ^ free_trees) | (places ^ free_places) | now.paired;
    next.mark(places ^ free_places);
    next.clear((free_places & ~beside(free_trees)) |
               corners_between(free_trees & ~tally.at_least[3], free_places));
    next.refute(free_trees & ~tally.at_least[1]);
  }
  void review(Known<Plane>& known) const {
    if (known.open().any()) return;
    if (!this->can_pair(this->trees & ~known.paired, known.marked & ~known.paired))
      known.refute(~Plane::none());
  }
  // The places of the trees that have two.
  [[nodiscard]] Plane choices(const Known<Plane>& known) const {
    const auto tally = Tally<Plane>::beside(known.possible() & ~known.paired);
    return known.open() & beside(this->trees & ~known.paired & ~tally.at_least[3]);
  }
};

}  // namespace gridsieve::marking
