#pragma once

#include <string>
#include <string_view>
#include <utility>

namespace gridsieve {

// Joins pieces of a text, which must outlive it. Pieces that lie side by side are copied at one go.
// If all of them do, nothing is copied.
class Excerpts {
 public:
  void clear() {
    copied_.clear();
    last_ = {};
  }

  void add(std::string_view piece) {
    if (piece.data() == last_.data() + last_.size()) {
      last_ = {last_.data(), last_.size() + piece.size()};
    } else if (!piece.empty()) {
      copied_ += last_;
      last_ = piece;
    }
  }

  std::string_view joined() {
    if (copied_.empty()) return last_;
    return copied_ += std::exchange(last_, {});
  }

 private:
  std::string copied_;
  std::string_view last_;
};

}  // namespace gridsieve
