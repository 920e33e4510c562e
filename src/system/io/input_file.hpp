#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "system/io/byte_stream.hpp"
#include "system/io/descriptor.hpp"

namespace gridsieve {

// A file, a pipe or, for the path "-", standard input.
class InputFile : public ByteStream {
 public:
  explicit InputFile(const std::string& path);
  explicit InputFile(Descriptor pipe) : file_(std::move(pipe)) {}

  std::size_t read(std::span<char> into, Wait wait) override;

  // How many bytes are left, if this is a regular file.
  [[nodiscard]] std::optional<std::uint64_t> remaining() const;

  // Moves past the rest of a regular file, and returns the offset from which to `read_at` it.
  std::uint64_t take_rest();

  // Safe from many threads. Returns less than was asked for only if the file has shrunk.
  [[nodiscard]] std::size_t read_at(std::uint64_t offset, std::span<char> into) const;

  [[nodiscard]] std::uint64_t bytes_read() const { return bytes_read_; }

 private:
  Descriptor file_;
  std::optional<std::uint64_t> size_;  // from where the reading began
  std::uint64_t start_ = 0;
  std::uint64_t bytes_read_ = 0;
};

inline constexpr const char* file_shrank =
    "the file shrank while it was read. Run again when nothing is changing it.";

// Bigger pipes mean fewer system calls and switches. Does nothing to other files.
void widen_pipe(int descriptor);

}  // namespace gridsieve
