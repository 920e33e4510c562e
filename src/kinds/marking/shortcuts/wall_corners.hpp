// A wall with one place to spare has a mark in one of any two places. Where those meet at a corner,
// the cell between them sees it.
#pragma once

#include "kinds/marking/rules/walls.hpp"

namespace gridsieve::marking {

template <class Plane>
struct WallCorners : MarksBesideWalls<Plane> {
  static constexpr RuleSet needs = marks_beside_walls | no_mark_on_walls | marks_unseen;
  static constexpr RuleSet replaces = marks_beside_walls;

  void force(const Known<Plane>& now, Known<Plane>& next) const {
    const Plane corners = corners_between(with_one_to_spare(now), now.possible());
    MarksBesideWalls<Plane>::force(now, next);
    next.clear(corners);
  }
  [[nodiscard]] Plane choices(const Known<Plane>& known) const {
    const Plane tight = known.open() & beside(with_one_to_spare(known));
    return tight.any() ? tight : known.open() & beside(this->numbered);
  }

  [[nodiscard]] Plane with_one_to_spare(const Known<Plane>& known) const {
    return this->numbered & ~this->template reaching<2>(Tally<Plane>::beside(known.possible()));
  }
};

}  // namespace gridsieve::marking
