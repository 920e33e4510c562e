#pragma once

#include "pipeline/byte_source.hpp"
#include "pipeline/pipeline.hpp"

namespace gridsieve {

// Pairs the records of a run with those of a file of solutions. It reads that file only as far as
// the run has come.
class Joiner {
 public:
  // `read` says how to read the solutions.
  Joiner(const std::string& path, ReadOptions read, const RunOptions& run,
         const std::atomic<bool>& stopping);
  Joiner(const Joiner&) = delete;
  Joiner& operator=(const Joiner&) = delete;
  ~Joiner() { source_.stop(); }

  // They follow the numbering of the records. They throw Failure if the two counts differ, or the
  // ids of a puzzle and its solution.
  std::vector<Step> steps();

 private:
  struct Slot {
    std::vector<Record> solutions;                     // one for each record of its chunk
    std::vector<std::shared_ptr<const Chunk>> owners;  // of those
    Records joined;
  };

  bool read_more(Kind kind);
  void compare_ids(Chunk& chunk, const Slot& slot) const;
  void take_solutions(Chunk& chunk, Slot& slot);
  void join(Chunk& chunk, Slot& slot) const;

  std::string name_;  // safe for a terminal
  ReadOptions read_;
  RunOptions run_;
  const std::atomic<bool>& stopping_;
  ByteSource source_;
  bool is_started_ = false;
  bool has_field_ = false;
  std::shared_ptr<const Chunk> latest_;  // of the file
  std::deque<Record> unused_;            // of that chunk
  std::uint64_t count_ = 0;
  std::vector<Slot> slots_;
};

}  // namespace gridsieve
