// What is asked of a kind's solver, written once for all kinds.
#pragma once

#include <vector>
#include "run/judging/kind_table.hpp"

namespace gridsieve {

inline bool has_solver(Kind kind) { return rules_of(kind).search != nullptr; }
// Throws Failure for a kind without one.
void require_solver(Kind kind);

// The rest is for the records of kinds that have one.

inline Count search(const ParsedRecord& parsed, const SearchLimits& limits,
                    const JudgeOptions& options, const VisitSolution& visit = {}) {
  return rules_of(parsed.shape.kind).search(parsed, limits, options, visit);
}
// Gives a puzzle the colours of a solution.
void fill_in(Board& puzzle, const Lines& ones, Kind kind);

// The cells of the record's puzzle, filled in with these ones.
Board solved_board(const ParsedRecord& parsed, const Lines& ones);

// Whether a short search finds a solution once equal lines are allowed.
bool is_solvable_with_repeats(ParsedRecord parsed, const JudgeOptions& options);

}  // namespace gridsieve
