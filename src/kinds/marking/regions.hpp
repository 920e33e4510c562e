// The shapes of regions: their pieces, and changing their borders.
#pragma once

#include "kinds/marking/genre.hpp"

namespace gridsieve::marking {

// A piece is connected across edges.
bool has_region_in_pieces(const Board& puzzle);
// Whether any region has more of them than it had.
bool has_further_pieces(const Board& before, const Board& after);

// These give each cell its region. Each region is in one piece, and has as many of the marks as
// the others.
std::vector<int> regions_grown_from(const Lines& marks, Size size, Random& random);
std::vector<int> wandered_regions(const Lines& marks, Size size, Random& random);

// Gives one of the rival's own stars to another region, which spoils the rival's counts. No region
// falls into further pieces.
bool move_a_star_of(const Lines& rival, Random& random, Draft& draft);

}  // namespace gridsieve::marking
