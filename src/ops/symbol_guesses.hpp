#pragma once

#include <string>
#include <string_view>
#include <vector>
#include "grid/kind.hpp"

namespace gridsieve {

// Values for the option `symbols` under which the text might hold grids, the likeliest first.
std::vector<std::string> guess_symbols(std::string_view text, Kind kind);

}  // namespace gridsieve
