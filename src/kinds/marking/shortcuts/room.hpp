// Where marks do not touch, a stretch of n open cells has room for (n + 1) / 2. A line that needs
// all its room has a mark at the end of an odd stretch, and none in the lines beside any stretch.
//
// Two lines side by side have no more room than one that has the open cells of both.
#pragma once

#include "kinds/marking/rules/counts.hpp"

namespace gridsieve::marking {

// Every other cell of each stretch, from its first.
template <class Plane>
Plane spaced_out(const Plane& cells) {
  const Plane even = Plane::each_row(0x5555555555555555);
  return cells & ~(run_right(cells & ~cells.right() & even, cells) ^ even);
}

template <class Plane, Rule rule>
struct RoomInRows : RowCounts<Plane, rule> {
  static constexpr bool is_thorough = false;

  void force(Known<Plane>& known) const {
    const Plane open = known.open();
    const Plane marks = known.marked.counts();
    known.clear(open & ~this->most.above(marks));
    known.refute(marks.above(this->most));

    const Room one(open, marks, this->least);
    known.mark(one.ends);
    known.clear(one.tight.up() | one.tight.down());

    const Room two(open | open.up(), marks + marks.up(), this->least + this->least.up());
    const Plane before_ends = two.ends.left() & two.tight;
    known.mark((two.ends & ~open.up()) | (two.ends & ~open).down());
    known.clear(open & (before_ends | before_ends.down()));
    known.refute(one.too_small | two.too_small);
  }

  struct Room {
    Room(const Plane& open, const Plane& marks, const Plane& wanted) {
      const Plane spaced = spaced_out(open);
      const Plane room = marks + spaced.counts();
      too_small = wanted.above(room);
      tight = open & ~room.above(wanted);
      ends = tight & spaced & ~open.left();
    }

    Plane too_small;  // whole rows
    Plane tight;      // the open cells of the rows that need all their room
    Plane ends;       // of their odd stretches
  };
};

template <class Plane, Rule rule>
struct RoomInLines : RuleOn<Plane, rule | corners_apart> {
  static constexpr RuleSet replaces = rule;

  void read(const Clues& clues, const Plane& board) {
    of_rows.read(clues, board);
    of_columns.read(clues, board);
  }
  void force(const Known<Plane>& now, Known<Plane>& next) {
    of_rows.force(now, next);
    of_columns.force(now, next);
  }

  AlongLines<Plane, rule, rows, RoomInRows<Plane, rule>> of_rows;
  AlongLines<Plane, rule, columns, RoomInRows<Plane, rule>> of_columns;
};

}  // namespace gridsieve::marking
