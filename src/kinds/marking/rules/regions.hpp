// Each region has as many marks as the puzzle has stars.
#pragma once

#include "kinds/marking/rules/numbers.hpp"

namespace gridsieve::marking {

template <class Plane>
struct StarsInRegions : RuleOn<Plane, stars_in_regions> {
  void read(const Clues& clues, const Plane& board) {
    wanted = clues.star_count();
    const Numbers numbers(clues, regions, board);
    Plane digits[16];
    const int digit_count = numbers.telling_digits(digits);
    count = 0;
    for (Plane left = numbers.cells & ~numbers.solid_cells(); left.any();) {
      const int first = left.first();
      Plane region = left;
      for (int i = 0; i < digit_count; ++i)
        region &= digits[i] ^ all_if<Plane>(!digits[i].has(first));
      left &= ~(cells_of[count++] = region);
    }
  }

  [[nodiscard]] Plane faults(const Plane& marks) const {
    Plane found = Plane::none();
    for (int i = 0; i < count; ++i)
      found |= cells_of[i] & all_if<Plane>((cells_of[i] & marks).count() != wanted);
    return found;
  }

  void force(const Known<Plane>& now, Known<Plane>& next) const {
    const Plane open = now.open();
    Plane full = Plane::none();
    Plane tight = Plane::none();
    bool is_broken = false;
    for (int i = 0; i < count; ++i) {
      const int marks = (cells_of[i] & now.marked).count();
      const int places = (cells_of[i] & now.possible()).count();
      full |= cells_of[i] & all_if<Plane>(marks >= wanted);
      tight |= cells_of[i] & all_if<Plane>(places <= wanted);
      is_broken |= marks > wanted;
      is_broken |= places < wanted;
    }
    next.clear(open & full);
    next.mark(open & tight);
    next.refute(all_if<Plane>(is_broken));
  }

  // The region with the fewest open cells.
  [[nodiscard]] Plane choices(const Known<Plane>& known) const {
    unsigned best = ~0U;
    for (int i = 0; i < count; ++i) {
      const unsigned rank = ((cells_of[i] & known.open()).count() - 1U) << 16 | i;
      best = rank < best ? rank : best;
    }
    return count == 0 ? Plane::none() : cells_of[best & 0xFFFF] & known.open();
  }

  int wanted;
  int count;
  Plane cells_of[Plane::side * Plane::side];
};

}  // namespace gridsieve::marking
