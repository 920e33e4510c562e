// What a run of `check` found, for programs and for people.
#pragma once

#include <string>

#include "io/wording.hpp"
#include "kinds/kind_table.hpp"
#include "ops/summary.hpp"

namespace gridsieve {

std::string summary_json(const Summary& summary, const JudgeOptions& options);
// `solvable_with_repeats` counts among the puzzles with no solution.
std::string summary_for_people(const Summary& summary, const JudgeOptions& options,
                               std::uint64_t solvable_with_repeats);

// As in "7 valid, 2 invalid".
std::string verdict_counts(const Tally& tally);

// A line, or nothing.
std::string note_on_puzzles_without_blank(const Tally& tally);

}  // namespace gridsieve
