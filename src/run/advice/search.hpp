// The search for options that read an input better. Each is tried before it is named.
//
// When an input has a malformed record, the advisor keeps its start. That is read again with each
// option that a reader has proposed, with other formats and kinds, and with symbols guessed from
// the commonest characters. They are combined for up to three rounds, within a budget of bytes. The
// same trial weighs the other reading of an input whose format a count of cells has decided.
#pragma once

#include <optional>
#include "run/advice/trial.hpp"

namespace gridsieve {

struct Advice {
  std::vector<Remedy> remedies;  // more than one only if they are equally good
  std::size_t valid = 0;         // of the records tried
  std::size_t consistent = 0;
  std::size_t records = 0;
};

// The options that mend most of the excerpt's malformed records, spoil none of its others, and give
// the most cells in grids that keep the rules, and then the fewest faults. There must be such a
// grid.
std::optional<Advice> find_advice(Excerpt excerpt, const Settings& settings);

// How a reader's other reading compares with the one that was detected.
enum class OtherIs : std::uint8_t { worse, as_faulty, as_good };
OtherIs weigh_other_reading(Excerpt excerpt, Settings settings, const Reader& reader);

}  // namespace gridsieve
