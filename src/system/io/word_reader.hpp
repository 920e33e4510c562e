#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <string>

#include "system/io/byte_stream.hpp"
#include "system/io/text.hpp"

namespace gridsieve {

// Reads words with white space between them, for protocols that answer as they read.
class WordReader {
 public:
  static constexpr std::size_t longest = 256;

  // `before_reading` is called whenever the bytes at hand run out. It may flush, or throw.
  explicit WordReader(ByteStream& stream, std::function<void()> before_reading = {})
      : stream_(stream), before_reading_(std::move(before_reading)) {}

  // Empty at the end of the stream. A word is cut off once it is longer than `longest`.
  const std::string& next() {
    const auto at_space = [this] { return is_space(bytes_[at_]); };
    word_.clear();
    while (has_byte() && at_space()) line_ += bytes_[at_++] == '\n' ? 1 : 0;
    while (word_.size() <= longest && has_byte() && !at_space()) word_ += bytes_[at_++];
    return word_;
  }

  [[nodiscard]] std::uint64_t line() const { return line_; }
  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }

 private:
  bool has_byte() {
    while (at_ == end_ && !stream_.ended()) {
      if (before_reading_) before_reading_();
      at_ = 0;
      end_ = stream_.read(bytes_, Wait::briefly);
      bytes_read_ += end_;
    }
    return at_ < end_;
  }

  ByteStream& stream_;
  std::function<void()> before_reading_;
  std::array<char, 16 << 10> bytes_{};
  std::size_t at_ = 0;
  std::size_t end_ = 0;
  std::uint64_t line_ = 1;
  std::uint64_t bytes_read_ = 0;
  std::string word_;
};

}  // namespace gridsieve
