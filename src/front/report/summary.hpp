// What a run of `check` found, for programs and for people.
#pragma once

#include <string>

#include "run/judging/kind_table.hpp"
#include "run/ops/summary.hpp"
#include "system/io/wording.hpp"

namespace gridsieve {

// Each of the `further` members has a comma behind it.
std::string summary_json(const Summary& summary, const JudgeOptions& options,
                         std::string_view further = {});
// The members `records` to `malformed`, and `reasons` and `difficulties`, likewise.
std::string json_verdict_counts(const Tally& tally);
std::string json_reasons_and_grades(const Tally& tally, bool has_grades);

// As in "binario: balance, run, repeat; --require unique". One for each kind.
std::vector<std::string> rules_in_words(const Summary& summary, const JudgeOptions& options);
// `solvable_with_repeats` counts among the puzzles with no solution.
std::string summary_for_people(const Summary& summary, const JudgeOptions& options,
                               std::uint64_t solvable_with_repeats);

// As in "7 valid, 2 invalid".
std::string verdict_counts(const Tally& tally);

// A line, or nothing.
std::string note_on_puzzles_without_blank(const Tally& tally);

}  // namespace gridsieve
