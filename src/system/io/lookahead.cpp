#include "system/io/lookahead.hpp"

#include "system/io/failure.hpp"

namespace gridsieve {

Lookahead::Lookahead(std::shared_ptr<ByteStream> source, std::optional<std::uint64_t> size)
    : source_(std::move(source)), size_(size) {
  bytes_.reserve(limit);
}

bool Lookahead::want(std::size_t count) {
  while (end_ - begin_ < count && end_ < room_ && !source_->ended() && !fault_) {
    try {
      end_ += source_->read({bytes_.data() + end_, room_ - end_}, Wait::briefly);
    } catch (const Failure&) {
      fault_ = std::current_exception();
    }
  }
  return end_ - begin_ >= count;
}

bool Lookahead::starts_with(std::string_view magic) {
  for (std::size_t i = 0; i < magic.size(); ++i) {
    if (!want(i + 1) || seen()[i] != magic[i]) return false;
  }
  return true;
}

void Lookahead::widen(std::size_t room) {
  room_ = std::max(room_, room);
  bytes_.reserve(room_, end_);
}

void Lookahead::throw_if_failed() const {
  if (fault_) std::rethrow_exception(fault_);
}

std::optional<std::uint64_t> Lookahead::remaining() const {
  return size_ && !fault_ ? std::optional(*size_ - begin_) : std::nullopt;
}

SharedBytes Lookahead::lend(std::size_t most) {
  if (begin_ < end_ || fault_ || source_->ended()) return {};
  SharedBytes lent = source_->lend(most);
  ended_ = source_->ended();
  return lent;
}

std::size_t Lookahead::read(std::span<char> into, Wait wait) {
  std::size_t count = seen().copy(into.data(), into.size());
  begin_ += count;
  if (count == 0) {
    throw_if_failed();
    if (!source_->ended()) count = source_->read(into, wait);
  }
  ended_ = begin_ == end_ && !fault_ && source_->ended();
  return count;
}

}  // namespace gridsieve
