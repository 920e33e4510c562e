#pragma once

#include <atomic>
#include <functional>
#include <vector>

#include "pipeline/chunk.hpp"

namespace gridsieve {

// The first stage: opens each input in turn, and deals it out in chunks.
class Feed {
 public:
  // `admit` sees each input once its format is known, and may refuse it by throwing Failure.
  Feed(const std::vector<std::string>& paths, const ReadOptions& options, std::size_t chunk_bytes,
       std::function<void(const Input&)> admit, const std::atomic<bool>& stopping);

  // False after the last chunk. A chunk of a plain file only says where its bytes are.
  bool next(Chunk& chunk);

  [[nodiscard]] bool ended() const { return !input_ && opened_ == paths_.size(); }

  // Fetches those bytes. Safe from many threads.
  static void read(Chunk& chunk);

 private:
  void open(const std::string& path);
  void fill_from_stream(Chunk& chunk);

  const std::vector<std::string>& paths_;
  const ReadOptions& options_;
  std::size_t chunk_bytes_;
  std::function<void(const Input&)> admit_;
  const std::atomic<bool>& stopping_;

  std::size_t opened_ = 0;
  std::shared_ptr<Input> input_;
  std::optional<Lookahead> stream_;  // until the rest can be read in parallel
  std::uint64_t offset_ = 0;
  std::uint64_t left_ = 0;
};

}  // namespace gridsieve
