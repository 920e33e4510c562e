// What is known of an answer besides its verdict.
#pragma once

#include "run/judging/kind_table.hpp"

namespace gridsieve {

// The grid that was judged, as `lines` spells it. Empty if none could be read.
std::string answer_of(const Record& record);

// For each judged record of the shard, in order: how much of its puzzle's solution the answer has,
// which is 1 only if it is valid. None for a malformed record, or a wrong answer to a puzzle
// without just one solution.
std::vector<std::optional<double>> credits_of(const Records& records, const JudgeOptions& options);

}  // namespace gridsieve
