#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string_view>

namespace gridsieve {

enum class Wait { no, briefly };

// Bytes that stay where they are while `owner` is held.
struct SharedBytes {
  std::string_view bytes;
  std::shared_ptr<const void> owner;
};

class ByteStream {
 public:
  virtual ~ByteStream() = default;

  // Reads what is at hand, which may be nothing even though the stream has not ended.
  // Throws Failure, but only after all the bytes before the fault have been read.
  virtual std::size_t read(std::span<char> into, Wait wait) = 0;

  // Takes up to `most` bytes that the stream has in memory, so that another thread can do the
  // copying. Where it gives none, `read` does.
  virtual SharedBytes lend(std::size_t /*most*/) { return {}; }

  // Of a stream that has read all its own input at once: how many bytes it has yet to give.
  [[nodiscard]] virtual std::uint64_t backlog() const { return 0; }

  [[nodiscard]] bool ended() const { return ended_; }

 protected:
  bool ended_ = false;
};

class MemoryStream : public ByteStream {
 public:
  explicit MemoryStream(SharedBytes bytes) : rest_(std::move(bytes)) {
    ended_ = rest_.bytes.empty();
  }

  std::size_t read(std::span<char> into, Wait /*wait*/) override {
    return lend(into.size()).bytes.copy(into.data(), into.size());
  }
  SharedBytes lend(std::size_t most) override {
    SharedBytes lent{rest_.bytes.substr(0, most), rest_.owner};
    rest_.bytes.remove_prefix(lent.bytes.size());
    ended_ = rest_.bytes.empty();
    return lent;
  }

 private:
  SharedBytes rest_;
};

}  // namespace gridsieve
