#pragma once

#include "binario/search.hpp"
#include "kinds/kind_table.hpp"
#include "records/records.hpp"

namespace gridsieve {

// Gives every record of the shard its verdict: kernels first, then proofs on all the threads.
void judge(Records& records, const JudgeOptions& options);

// This thread's search, which keeps its memory between puzzles.
binario::Search& thread_search(Isa isa);

// The search for a Binario record's solutions. It refers to `entry`.
binario::Task task_for(const Entry& entry, const JudgeOptions& options);

}  // namespace gridsieve
