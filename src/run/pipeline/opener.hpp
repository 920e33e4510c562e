#pragma once

#include <optional>
#include <vector>
#include "run/pipeline/chunk.hpp"
#include "system/parallel/in_order.hpp"

namespace gridsieve {

// An input of bytes: a file, or "-" for standard input, or memory that outlives the run.
struct Origin {
  std::string name;
  std::optional<std::string_view> memory;
  bool is_whole = true;  // if not, the memory is the start of an input
};

// An input that has been read up to its first record.
struct Opened {
  std::shared_ptr<Input> input;
  std::shared_ptr<InputFile> file;  // null for memory
  std::shared_ptr<Lookahead> stream;
  std::string fault;  // why it could not be
};

// Opens inputs in turn. Small files are opened ahead of theirs, on other threads.
class Opener {
 public:
  Opener(const std::vector<Origin>& origins, const ReadOptions& options)
      : origins_(origins), options_(options) {}

  [[nodiscard]] bool ended() const { return next_ == origins_.size(); }
  [[nodiscard]] std::size_t count() const { return next_; }  // of those that were opened
  Opened next();

 private:
  const std::vector<Origin>& origins_;
  const ReadOptions& options_;
  std::size_t next_ = 0;
  InOrder<std::optional<Opened>> ahead_;  // for the inputs from `next_` on
};

// The size of a regular file, by its path or "-".
std::optional<std::uint64_t> file_size(const std::string& path);

}  // namespace gridsieve
