#pragma once

#include "kinds/marking/genre.hpp"

namespace gridsieve::marking {

// For a puzzle whose only solution that is. Each step is of the lowest rung that applies.
std::vector<Step> steps_to(const Genre& genre, RuleSet rules, const Board& puzzle,
                           const Lines& solution);

}  // namespace gridsieve::marking
