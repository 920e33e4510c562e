// Why the search deduces something about a Nurikabe. Its variables are in choices.hpp.
#pragma once

#include "core/search/trail.hpp"

namespace gridsieve::nurikabe {

using namespace learning;

enum Rule : std::uint8_t {
  follows = first_own_cause,  // from the literals `first` and `second`
  pool,                       // `first` is the top left site of the square
  last_choice,                // the cell's other choices are false
  cover,                      // of all the white cells
  out_of_reach,               // these five: of the island `first`, as it was at the time `second`
  too_large,
  too_small,
  island_cut,
  shape,
  cut_off,  // from the black site `first`
  sea_cut,  // between the black sites `first` and `second`
};

}  // namespace gridsieve::nurikabe
