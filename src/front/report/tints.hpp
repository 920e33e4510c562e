#pragma once

#include "front/report/picture.hpp"

namespace gridsieve {

// A colour for each region, at its number. That of no region is empty. Regions that meet, even at
// a corner, get colours that are far apart. Of those, each gets the one that is least used.
std::vector<std::string_view> tints_of_regions(const Panel& panel);

}  // namespace gridsieve
