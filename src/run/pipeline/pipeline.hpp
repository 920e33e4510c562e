// Runs a job over the records of a source:
//
//   deal     fetch      cut      fill       number   the job's steps
//   serial   parallel   serial   parallel   serial   the last is serial, in input order
//
// A chunk is small enough to stay in the second-level cache through all the stages. There are two
// slots for chunks for each thread, and twelve more, so that others can go on past a slow one. A
// chunk from a pipe is whatever has arrived. mmap is not used, because a file that shrinks under it
// kills the process.
#pragma once

#include <functional>
#include <vector>
#include "run/pipeline/source.hpp"
#include "system/parallel/stages.hpp"

namespace gridsieve {

struct RunOptions {
  int threads = 0;  // 0 for the cores that are available
  // Small enough for a chunk to stay in the second-level cache from its read to its parse.
  std::size_t chunk_bytes = 256 << 10;
  Shard shard;
  StageTimes* times = nullptr;
};

struct Step {
  std::string name;
  Stage::Order order;
  std::function<void(Chunk& chunk)> run;
};

// The next chunk of a source that has been started, with its records, all on this thread.
bool read_chunk(Source& source, Chunk& chunk);

// The source has been started. A step may set `stopping` to end the run early.
void run_pipeline(Team& team, Source& source, const RunOptions& options,
                  const std::vector<Step>& steps, std::atomic<bool>& stopping);

}  // namespace gridsieve
