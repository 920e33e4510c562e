#pragma once

#include "front/report/picture.hpp"

namespace gridsieve {

// A colour for each region, at its number. That of no region is empty. Regions that meet, even at
// a corner, get colours that are far apart, and none is used again until it must be.
std::vector<std::string_view> tints_of_regions(const Panel& panel);

}  // namespace gridsieve
