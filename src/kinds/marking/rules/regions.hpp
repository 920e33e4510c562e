// Each region has as many marks as the puzzle has stars.
#pragma once

#include "kinds/marking/rules/numbers.hpp"

namespace gridsieve::marking {

template <class Plane>
struct StarsInRegions : RuleOn<Plane, stars_in_regions> {
  void read(const Clues& clues, const Plane& board) {
    wanted = clues.star_count();
    const Numbers numbers(clues, regions, board);
    digit_count = numbers.telling_digits(digits);
    in_regions = numbers.cells & ~numbers.solid_cells();
  }

  // It goes by the marks, so that no region waits for the one before it to be found.
  [[nodiscard]] Plane faults(const Plane& marks) const {
    Plane right = Plane::none();
    (marks & in_regions).for_each([&](int place) {
      const Plane region = region_at(place);
      right |= region & all_if<Plane>((region & marks).count() == wanted);
    });
    return in_regions & ~right;
  }

  void begin(Known<Plane>& /*known*/) {
    count = 0;
    for (Plane left = in_regions; left.any();)
      left &= ~(cells_of[count++] = region_at(left.first()));
  }

  void force(const Known<Plane>& now, Known<Plane>& next) const {
    force_in(cells_of, count, now, next);
  }
  void force_after(int place, const Known<Plane>& now, Known<Plane>& next) const {
    const Plane own = region_at(place);
    force_in(&own, in_regions.has(place) ? 1 : 0, now, next);
  }
  void force_in(const Plane* some, int how_many, const Known<Plane>& now,
                Known<Plane>& next) const {
    const Plane open = now.open();
    Plane full = Plane::none();
    Plane tight = Plane::none();
    bool is_broken = false;
    for (int i = 0; i < how_many; ++i) {
      const int marks = some[i].count_among(now.marked);
      const int places = some[i].count_among(now.possible());
      full |= some[i] & all_if<Plane>(marks >= wanted);
      tight |= some[i] & all_if<Plane>(places <= wanted);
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

  [[nodiscard]] Plane region_at(int place) const {
    Plane region = in_regions;
    for (int i = 0; i < digit_count; ++i)
      region &= digits[i] ^ all_if<Plane>(!digits[i].has(place));
    return region;
  }

  int wanted;
  Plane in_regions;
  int digit_count;
  Plane digits[16];
  int count;
  Plane cells_of[Plane::side * Plane::side];
};

}  // namespace gridsieve::marking
