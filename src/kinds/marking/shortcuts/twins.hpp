// Where marks share no edge, at least one of two twins is marked and at most one of two neighbours.
// So a cell between twins is clear, and so is one of two twins side by side, which marks any third.
#pragma once

#include "kinds/marking/rules/repeats.hpp"

namespace gridsieve::marking {

template <class Plane>
struct NearTwins : UnmarkedLabelsDiffer<Plane> {
  static constexpr RuleSet needs = unmarked_labels_differ | edges_apart;
  static constexpr RuleSet replaces = unmarked_labels_differ;
  static constexpr bool leaves_rest_free = true;

  void read(const Clues& clues, const Plane& board) {
    UnmarkedLabelsDiffer<Plane>::read(clues, board);
    const auto at = [&](Axis axis, int apart) {
      return apart < this->length[axis] ? this->twins[axis][apart] : Plane::none();
    };
    const auto thirds_in = [&](Axis axis) {
      const Plane firsts = at(axis, 1);
      return this->twins_in(axis, firsts) & this->twins_in(axis, firsts.right());
    };
    between = at(rows, 2).right() | at(columns, 2).right().transposed();
    thirds = (thirds_in(rows) | thirds_in(columns).transposed()) & ~between;
  }
  void begin(Known<Plane>& known) const {
    known.clear(between);
    known.mark(thirds);
  }

  Plane between;
  Plane thirds;
};

}  // namespace gridsieve::marking
