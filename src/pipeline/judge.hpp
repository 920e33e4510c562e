#pragma once

#include "kinds/kind_table.hpp"
#include "records/records.hpp"

namespace gridsieve {

// Gives every record of the shard its verdict: kernels first, then proofs on all the threads.
void judge(Records& records, const JudgeOptions& options);

}  // namespace gridsieve
