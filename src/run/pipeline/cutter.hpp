#pragma once

#include "run/pipeline/chunk.hpp"

namespace gridsieve {

// The serial stage that turns chunks of bytes into chunks of whole records, by carrying each
// chunk's unfinished end over to the next.
class Cutter {
 public:
  void cut(Chunk& chunk);

 private:
  std::string_view join(Chunk& chunk, std::string_view bytes);
  std::string_view pass_overlong(Chunk& chunk, std::string_view text, std::size_t from);
  [[nodiscard]] bool only_lengthens_carry(const Chunk& chunk, std::string_view bytes) const;
  void keep_whole_records(Chunk& chunk, std::string_view text);

  Buffer carry_;
  std::size_t carried_ = 0;
  bool in_overlong_ = false;  // inside a record that is too long
  bool failed_ = false;       // the rest of this input is ignored
};

}  // namespace gridsieve
