// The unmarked cells are connected across edges.
#pragma once

#include "kinds/marking/rules/known.hpp"

namespace gridsieve::marking {

template <class Plane>
struct UnmarkedConnected : RuleOn<Plane, unmarked_connected> {
  void read(const Clues& /*clues*/, const Plane& whole) { board = whole; }
  [[nodiscard]] Plane faults(const Plane& marks) const { return cut_off(~marks & board, marks); }
  void review(Known<Plane>& known) const {
    known.refute(cut_off(known.cleared & board, known.marked));
  }

  // Those of the cells that the marks part from the first.
  [[nodiscard]] Plane cut_off(const Plane& cells, const Plane& marks) const {
    if (!cells.any()) return cells;
    const Plane way = board & ~marks;
    const auto step = [&](const Plane& from) { return (from | beside(from)) & way; };
    for (Plane reached = Plane::cell(cells.first());;) {
      const Plane before = step(step(step(reached)));
      reached = step(before);
      if (!(reached & ~before).any()) return cells & ~reached;
    }
  }

  Plane board;
};

}  // namespace gridsieve::marking
