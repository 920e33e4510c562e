// With one star, a line or a region needs no count: it has a mark or none, and one place or more.
#pragma once

#include "kinds/marking/shortcuts/shared_lines.hpp"

namespace gridsieve::marking {

template <class Plane>
struct OneStar : RegionsShareLines<Plane> {
  static constexpr RuleSet needs = corners_apart | stars_in_lines | stars_in_regions;
  static constexpr RuleSet replaces = needs;
  static constexpr bool is_thorough = true;
  static bool suits(const Clues& clues) { return clues.star_count() == 1; }

  void read(const Clues& clues, const Plane& whole) {
    RegionsShareLines<Plane>::read(clues, whole);
    board = whole;
  }

  void force(const Known<Plane>& now, Known<Plane>& next) const {
    Plane places = now.possible();
    for (Plane marks = now.marked;;) {
      Plane barred = ~marks.empty_rows() | Plane::each_row(marks.column_bits());
      int full_regions = 0;
      for (int i = 0; i < this->count; ++i) {
        const bool is_full = (this->cells_of[i] & marks).any();
        barred |= this->cells_of[i] & all_if<Plane>(is_full);
        full_regions += is_full ? 1 : 0;
      }
      places &= (marks | ~barred) & ~around(marks);
      const Plane seconds = places & below(places);
      Plane lone = all_but_first(places).empty_rows() | ~Plane::each_row(seconds.column_bits());
      bool is_broken = full_regions != (marks & this->in_regions).count();
      for (int i = 0; i < this->count; ++i) {
        const int room = (this->cells_of[i] & places).count();
        lone |= this->cells_of[i] & all_if<Plane>(room == 1);
        is_broken |= room == 0;
      }
      const Plane broken = all_if<Plane>(is_broken) |
                           (marks & (all_but_first(marks) | seconds | ~places)) |
                           (board & (places.empty_rows() | ~Plane::each_row(places.column_bits())));
      lone &= places & ~marks;
      marks |= lone;
      if (lone.any() && !broken.any()) continue;
      next.mark(marks | broken);
      return next.clear(~places | broken);
    }
  }

  // In each row. A whole row is minus one.
  static Plane all_but_first(const Plane& cells) { return cells & (cells + ~Plane::none()); }
  template <int by = 1>
  static Plane below(const Plane& cells) {
    if constexpr (by == Plane::side) {
      return cells.down();
    } else {
      return below<2 * by>(cells | cells.template down<by>());
    }
  }

  Plane board;
};

}  // namespace gridsieve::marking
