// Each row and column has so many marks: the puzzle's stars, or the count beside it.
#pragma once

#include "kinds/marking/rules/known.hpp"

namespace gridsieve::marking {

template <class Plane, Rule rule>
struct RowCounts {
  static constexpr bool is_thorough = true;

  void read(const Clues& clues, Axis axis) {
    // More than a line can hold, and still a small number.
    constexpr int too_many = Plane::side + 1;
    const auto small = [](int count) { return count < too_many ? count : too_many; };
    Plane has_count = Plane::board({clues.count_of(axis), Plane::side});
    if constexpr (rule == stars_in_lines) {
      least = has_count & Plane::each_row(small(clues.star_count()));
    } else {
      // One more than each count, so that a line without one is empty. A whole row is minus one.
      typename Plane::Row counts[Plane::side]{};
      for_each_line(clues, row_counts, axis, [&](int line, LineClue clue) {
        if (clue.count != 0) counts[line] = small(*clue.numbers) + 1;
      });
      has_count = ~Plane::load(counts).empty_rows();
      least = Plane::load(counts) + has_count;
    }
    most = least | (~has_count & Plane::each_row(too_many));
  }

  [[nodiscard]] Plane faults(const Plane& marks) const {
    return marks.counts().above(most) | least.above(marks.counts());
  }
  void force(Known<Plane>& known) const {
    const Plane open = known.open();
    const Plane marks = known.marked.counts();
    const Plane places = known.possible().counts();
    known.clear(open & ~most.above(marks));
    known.mark(open & ~places.above(least));
    known.refute(marks.above(most) | least.above(places));
  }

  // A number in each row.
  Plane least;
  Plane most;
};

template <class Plane, Rule rule, Axis axis>
using MarksInLines = AlongLines<Plane, rule, axis, RowCounts<Plane, rule>>;

}  // namespace gridsieve::marking
