// Giving a puzzle with several solutions what it lacks.
#pragma once

#include "run/judging/kind_table.hpp"
#include "system/io/option_names.hpp"

namespace gridsieve {

bool can_be_mended(Kind kind);

inline constexpr std::string_view mending_needs_unique =
    "repair leaves each puzzle one solution. Leave out " OPTION(require) ".";

// The solution that is left is the stored one, which must be right, or else the first that is
// found. Nothing if the search finds none, or no changes were found that leave only that one.
std::optional<Mended> mend(const ParsedRecord& parsed, const JudgeOptions& options);

}  // namespace gridsieve
