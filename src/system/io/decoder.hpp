#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "system/io/buffer.hpp"
#include "system/io/byte_stream.hpp"

namespace gridsieve {

// A stream that is another one decoded. It handles the reading, and the order of bytes and faults.
class Decoder : public ByteStream {
 public:
  // `taken` has been read from the source already.
  explicit Decoder(std::unique_ptr<ByteStream> source, std::string_view taken = {});
  std::size_t read(std::span<char> into, Wait wait) final;

 protected:
  // Decodes from the front of `input`, which it shortens, and returns the bytes written. It is
  // called again without new input, to drain. On bad data it sets `fault_`.
  virtual std::size_t decode(std::string_view& input, std::span<char> into) = 0;
  // The fault of ending here, or nothing if that is fine.
  [[nodiscard]] virtual std::string fault_at_end() const = 0;

  std::string fault_;

 private:
  std::unique_ptr<ByteStream> source_;
  Buffer bytes_;
  std::string_view input_;
};

}  // namespace gridsieve
