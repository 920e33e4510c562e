#include "system/io/decoder.hpp"

#include "system/io/failure.hpp"

namespace gridsieve {
namespace {
constexpr std::size_t input_bytes = 128 << 10;
}

Decoder::Decoder(std::unique_ptr<ByteStream> source, std::string_view taken)
    : source_(std::move(source)) {
  bytes_.reserve(std::max(input_bytes, taken.size()));
  input_ = {bytes_.data(), taken.copy(bytes_.data(), taken.size())};
}

std::size_t Decoder::read(std::span<char> into, Wait wait) {
  while (fault_.empty() && !ended_) {
    if (const std::size_t count = decode(input_, into); count > 0) return count;
    if (!input_.empty() || !fault_.empty()) continue;
    if (source_->ended()) {
      fault_ = fault_at_end();
      ended_ = fault_.empty();
    } else {
      input_ = {bytes_.data(), source_->read({bytes_.data(), input_bytes}, wait)};
      if (input_.empty() && !source_->ended()) return 0;
    }
  }
  if (!fault_.empty()) throw Failure(fault_);
  return 0;
}

}  // namespace gridsieve
