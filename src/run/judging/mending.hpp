// Giving a puzzle with several solutions what it lacks.
#pragma once

#include "run/judging/kind_table.hpp"
#include "system/io/option_names.hpp"

namespace gridsieve {

// Any blank of such a kind could have been a given.
bool can_be_mended(Kind kind);

inline constexpr std::string_view mending_needs_unique =
    "repair leaves each puzzle one solution. Leave out " OPTION(require) ".";

struct Mended {
  ParsedRecord record;
  int added = 0;
  bool is_fewest = true;  // if not, `max_steps` ran out, and it is only that none is spare
};

// The solution that is left is the stored one, which must be right, or else the first that is
// found. Nothing if the search finds none.
std::optional<Mended> mend(const ParsedRecord& parsed, const JudgeOptions& options);

}  // namespace gridsieve
