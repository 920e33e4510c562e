#pragma once

#include <atomic>
#include "run/pipeline/chunk.hpp"

namespace gridsieve {

// The serial stage that turns chunks of bytes into chunks of whole records, by carrying each
// chunk's unfinished end over to the next.
class Cutter {
 public:
  void cut(Chunk& chunk);
  // Whether the rest of an input, counted from 1, would be thrown away. Any thread may ask.
  [[nodiscard]] bool has_given_up(std::uint64_t input) const { return last_failed_ == input; }

 private:
  std::string_view join(Chunk& chunk, std::string_view bytes);
  std::string_view pass_overlong(Chunk& chunk, std::string_view text, std::size_t from);
  [[nodiscard]] bool only_lengthens_carry(const Chunk& chunk, std::string_view bytes) const;
  void keep_whole_records(Chunk& chunk, std::string_view text);

  Buffer carry_;
  std::size_t carried_ = 0;
  bool in_overlong_ = false;  // inside a record that is too long
  bool failed_ = false;       // the rest of this input is ignored
  std::uint64_t inputs_ = 0;
  std::atomic<std::uint64_t> last_failed_ = 0;
};

}  // namespace gridsieve
