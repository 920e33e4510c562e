#pragma once

#include <cstdint>
#include <exception>
#include <memory>
#include <optional>
#include <string_view>

#include "system/io/buffer.hpp"
#include "system/io/byte_stream.hpp"

namespace gridsieve {

// A stream whose start can be looked at before it is read. It waits for no more bytes than it is
// asked about, so what is seen does not depend on how they arrive.
class Lookahead : public ByteStream {
 public:
  static constexpr std::size_t limit = 64 << 10;

  // `size` is how many bytes `source` holds, if it is a regular file or in memory.
  explicit Lookahead(std::shared_ptr<ByteStream> source, std::optional<std::uint64_t> size = {});

  // Waits for the first `count` bytes. False if the stream or the limit ends sooner.
  bool want(std::size_t count);
  bool starts_with(std::string_view magic);
  // Raises the limit to so many bytes. Those at hand move.
  void widen(std::size_t room);

  // The bytes at hand. They stay where they are as more arrive.
  [[nodiscard]] std::string_view seen() const { return {bytes_.data() + begin_, end_ - begin_}; }
  void skip(std::size_t count) { begin_ += count; }
  [[nodiscard]] bool is_full() const { return end_ == room_; }

  // Whether every byte that is left has been seen.
  [[nodiscard]] bool has_seen_all() const { return source_->ended() && !fault_; }

  // Throws the fault that stopped `want`, if one did.
  void throw_if_failed() const;

  // How many bytes are left, if they come straight from there.
  [[nodiscard]] std::optional<std::uint64_t> remaining() const;

  // Reads the rest through `Adapter(stream, arguments...)`, such as a decompressor.
  template <class Adapter, class... Arguments>
  void adapt(Arguments&&... arguments) {
    auto inner = std::make_unique<Lookahead>(std::move(*this));
    *this = Lookahead(
        std::make_shared<Adapter>(std::move(inner), std::forward<Arguments>(arguments)...));
  }

  std::size_t read(std::span<char> into, Wait wait) override;
  SharedBytes lend(std::size_t most) override;
  [[nodiscard]] std::uint64_t backlog() const override { return source_->backlog(); }

 private:
  std::shared_ptr<ByteStream> source_;
  std::optional<std::uint64_t> size_;
  Buffer bytes_;
  std::size_t room_ = limit;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::exception_ptr fault_;
};

}  // namespace gridsieve
