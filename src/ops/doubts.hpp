// Grids that were read without a fault, but whose cells suggest that something else was meant.
#pragma once

#include "records/records.hpp"

namespace gridsieve {

// Adds to the sightings. It needs no verdicts.
void note_doubtful_grids(Records& records);

}  // namespace gridsieve
