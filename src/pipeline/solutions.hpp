#pragma once

#include "pipeline/judge.hpp"

namespace gridsieve {

// The solution of each record, as a record. A bare Binario puzzle is solved for it, on all threads.
// A record without exactly one gives a malformed one.
Records solutions_of(const Records& records, const JudgeOptions& options);

}  // namespace gridsieve
