// Where marks share no edge, the unmarked cells part only when marks that meet at corners close a
// ring, perhaps with the rim. So the marks and the rim stay a forest, and a cell that meets one
// tree of it twice is clear.
#pragma once

#include "kinds/marking/rules/known.hpp"

namespace gridsieve::marking {

template <class Plane>
struct OpenRings : RuleOn<Plane, unmarked_connected | edges_apart> {
  static constexpr RuleSet replaces = unmarked_connected;
  // In a single line, a cell has the rim on both sides.
  static bool suits(const Clues& clues) { return clues.size.rows > 1 && clues.size.columns > 1; }

  void read(const Clues& /*clues*/, const Plane& board) {
    rim = board & ~(board.left() & board.right() & board.up() & board.down());
  }

  void review(Known<Plane>& known) const {
    const Plane marks = known.marked;
    Plane seen = tree_of(marks & rim, marks);
    const Tally<Plane> at_rim = meeting(seen);
    Plane closing = at_rim.at_least[2] | (at_rim.at_least[1] & rim);
    int tree_count = 0;
    // Away from the rim, no cell can meet a tree twice unless that has a fork or a bend.
    for (Plane left = marks & meeting(marks).at_least[2] & ~seen; left.any(); left &= ~seen) {
      const Plane tree = tree_of(Plane::cell(left.first()), marks);
      closing |= meeting(tree).at_least[2];
      seen |= tree;
      ++tree_count;
    }
    known.clear(closing & ~marks);
    const Plane above = seen.up();
    const int links = (seen & above.left()).count() + (seen & above.right()).count();
    known.refute(all_if<Plane>(links + tree_count != (seen & ~rim).count()));
  }

  static Tally<Plane> meeting(const Plane& cells) {
    const Plane above = cells.up();
    const Plane below = cells.down();
    return Tally<Plane>::of(above.left(), above.right(), below.left(), below.right());
  }
  static Plane tree_of(Plane reached, const Plane& marks) {
    const auto step = [&](const Plane& from) {
      const Plane sides = from.left() | from.right();
      return from | (marks & (sides.up() | sides.down()));
    };
    for (;;) {
      const Plane before = step(step(reached));
      reached = step(before);
      if (!(reached ^ before).any()) return reached;
    }
  }

  Plane rim;
};

}  // namespace gridsieve::marking
