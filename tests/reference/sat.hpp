#pragma once

#include "reference/tango.hpp"

namespace reference {

// Counts a Binario puzzle's solutions up to `limit`, with CaDiCaL: totalizers for balance, ternary
// clauses for runs, and a repeat forbidden only once a model has it.
// `solving` gets the seconds that it took, without building and freeing the encoding.
int count_with_sat(const Cells& puzzle, bool allow_repeats, int limit, double* solving = nullptr);
// The same with two clauses for each sign.
int count_with_sat(const Tango& puzzle, int limit);

}  // namespace reference
