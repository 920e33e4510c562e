#pragma once

#include <string>
#include <string_view>
#include <vector>
#include "core/board/codec.hpp"

namespace gridsieve {

// Values for the option `symbols` under which the text might hold grids, the likeliest first.
std::vector<std::string> guess_symbols(std::string_view text, const Codec& codec);

}  // namespace gridsieve
