#pragma once

#include <string>

#include "kinds/marking/layers.hpp"
#include "kinds/marking/rule.hpp"

namespace gridsieve::marking {

// Two totals that the rules need to agree and that do not, in words. Empty if there are none.
std::string clash_of_totals(const Clues& clues, RuleSet rules);

}  // namespace gridsieve::marking
