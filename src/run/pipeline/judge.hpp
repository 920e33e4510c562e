#pragma once

#include <memory>
#include "run/judging/chunk_proofs.hpp"

namespace gridsieve {

// Gives every record of the shard its verdict: kernels first, then proofs on all the threads.
// It returns the proofs if the options keep solutions, and there are any.
std::unique_ptr<ChunkProofs> judge(Records& records, const JudgeOptions& options);

}  // namespace gridsieve
