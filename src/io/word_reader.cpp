#include "io/word_reader.hpp"

namespace gridsieve {

bool WordReader::has_byte() {
  while (at_ == end_ && !stream_.ended()) {
    if (before_reading_) before_reading_();
    at_ = 0;
    end_ = stream_.read(bytes_, Wait::briefly);
    bytes_read_ += end_;
  }
  return at_ < end_;
}

const std::string& WordReader::next() {
  const auto at_space = [this] {
    return bytes_[at_] == ' ' || (bytes_[at_] >= '\t' && bytes_[at_] <= '\r');
  };
  word_.clear();
  while (has_byte() && at_space()) line_ += bytes_[at_++] == '\n' ? 1 : 0;
  while (word_.size() <= longest && has_byte() && !at_space()) word_ += bytes_[at_++];
  return word_;
}

}  // namespace gridsieve
