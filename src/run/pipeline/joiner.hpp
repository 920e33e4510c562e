#pragma once

#include "run/pipeline/solution_file.hpp"

namespace gridsieve {

// Pairs the records of a run with those of a file of solutions.
class Joiner {
 public:
  // `read` says how to read the solutions.
  Joiner(const std::string& path, ReadOptions read, const RunOptions& run,
         const std::atomic<bool>& stopping)
      : file_(path, std::move(read), run, stopping), slots_(slot_count(run.threads)) {}

  // They follow the numbering of the records. They throw Failure if a puzzle or a solution is left
  // over.
  std::vector<Step> steps();

 private:
  struct Slot {
    std::vector<std::optional<SolutionFile::Solution>> solutions;  // for each record of its chunk
    Records joined;
  };

  void take_solutions(Chunk& chunk, Slot& slot);
  void join(Chunk& chunk, Slot& slot) const;

  SolutionFile file_;
  std::uint64_t further_replies_ = 0;  // so far; each is a record of its own
  std::vector<Slot> slots_;
};

}  // namespace gridsieve
