#pragma once

#include <cstddef>
#include <span>

namespace gridsieve {

enum class Wait { no, briefly };

class ByteStream {
 public:
  virtual ~ByteStream() = default;

  // Reads what is at hand, which may be nothing even though the stream has not ended.
  // Throws Failure, but only after all the bytes before the fault have been read.
  virtual std::size_t read(std::span<char> into, Wait wait) = 0;

  [[nodiscard]] bool ended() const { return ended_; }

 protected:
  bool ended_ = false;
};

}  // namespace gridsieve
