#pragma once

#include <atomic>
#include <functional>
#include <string>
#include <vector>
#include "run/pipeline/chunk.hpp"

namespace gridsieve {

// Where records come from: text, an array, a generator. A source deals out chunks cheaply and in
// order, and fills each with its records on any thread. It is read once.
class Source {
 public:
  struct Plan {
    const ReadOptions& read;
    std::size_t chunk_bytes;
    int threads;
    // Sees each input once its kind is known, and may refuse it by throwing Failure.
    std::function<void(const Input& input)> admit;
    const std::atomic<bool>& stopping;
  };

  virtual ~Source() = default;

  virtual void start(const Plan& plan) = 0;
  // Serial. False after the last chunk.
  virtual bool deal(Chunk& chunk) = 0;
  [[nodiscard]] virtual bool ended() const = 0;
  // Serial, once the chunk is fetched. For sources whose records may straddle chunks.
  virtual void cut(Chunk& /*chunk*/) {}
  // Parallel. Sets `chunk.records`.
  virtual void fill(Chunk& chunk) = 0;

  // Lets go of the plan, whether or not all was read.
  virtual void stop() {}

  // If not, its records are the program's own, and no warning is about them.
  [[nodiscard]] virtual bool is_from_user() const { return true; }
  // The files that it reads, with "-" for standard input.
  [[nodiscard]] virtual std::vector<std::string> paths() const { return {}; }
  // What the `progress` of all its chunks adds up to, or 0 if that is not known.
  [[nodiscard]] virtual std::uint64_t size() const { return 0; }
};

}  // namespace gridsieve
