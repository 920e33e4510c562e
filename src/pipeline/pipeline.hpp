// Runs a job over the records of the inputs:
//
//   feed     read       cut      parse      number   work       deliver
//   serial   parallel   serial   parallel   serial   parallel   serial, in input order
#pragma once

#include <atomic>
#include <functional>
#include <string>
#include <vector>

#include "pipeline/chunk.hpp"

namespace gridsieve {

struct RunOptions {
  int threads = 1;
  // Small enough for a chunk to stay in the second-level cache from its read to its parse.
  std::size_t chunk_bytes = 256 << 10;
  Shard shard;
};

struct Job {
  // Serial. May refuse an input by throwing Failure.
  std::function<void(const Input& input)> admit;
  // Both get the chunk's slot, below slot_count(threads), to find what the job keeps for it.
  std::function<void(Chunk& chunk, std::size_t slot)> work;
  std::function<void(Chunk& chunk, std::size_t slot)> deliver;
};

// The job may set `stopping` to end the run early.
void run_pipeline(const std::vector<std::string>& paths, const ReadOptions& read,
                  const RunOptions& run, const Job& job, std::atomic<bool>& stopping);

}  // namespace gridsieve
