// Where each line has as many stars as each region, some regions that lie within as many lines take
// all the stars of those. So a region has a star in a line only if the regions can each be given a
// line of their own, with that one among them.
#pragma once

#include "kinds/marking/matching.hpp"
#include "kinds/marking/rules/regions.hpp"

namespace gridsieve::marking {

template <class Plane>
struct RegionsShareLines : StarsInRegions<Plane> {
  static constexpr RuleSet needs = stars_in_lines | stars_in_regions;
  static constexpr RuleSet replaces = stars_in_regions;

  void read(const Clues& clues, const Plane& board) {
    StarsInRegions<Plane>::read(clues, board);
    // On a small board, guessing is quicker.
    const auto [height, width] = clues.size;
    large_side = height == width && height > (this->wanted == 1 ? 10 : 8) ? height : -1;
  }

  void review(Known<Plane>& known) const {
    if (this->count != large_side) return;
    std::uint64_t lines[2][max_side];
    for (int i = 0; i < this->count; ++i) {
      const Plane places = this->cells_of[i] & known.possible();
      lines[rows][i] = places.row_bits();
      lines[columns][i] = places.column_bits();
    }
    for (std::uint64_t* own : lines) keep_unmatchable(own, this->count);
    for (int i = 0; i < this->count; ++i) {
      if ((lines[rows][i] | lines[columns][i]) == 0) continue;
      Plane lost = Plane::each_row(lines[columns][i]);
      for (std::uint64_t left = lines[rows][i]; left != 0; left &= left - 1)
        lost |= Plane::row(__builtin_ctzll(left));
      known.clear(this->cells_of[i] & lost);
    }
  }

  int large_side;  // of a square that is worth it, or else -1
};

}  // namespace gridsieve::marking
