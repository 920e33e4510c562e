// The search for options that make an input readable.
#pragma once

#include <optional>
#include "ops/trial.hpp"

namespace gridsieve {

struct Cure {
  std::vector<Remedy> remedies;  // more than one only if they are equally good
  std::size_t valid = 0;         // of the records tried
  std::size_t consistent = 0;
  std::size_t records = 0;
};

// The options that mend most of the excerpt's malformed records, spoil none of its others, and give
// the most cells in grids that keep the rules, and then the fewest faults. There must be such a
// grid.
std::optional<Cure> find_cure(Excerpt excerpt, const Settings& settings);

}  // namespace gridsieve
