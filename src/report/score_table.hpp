#pragma once

#include <map>
#include <mutex>
#include "ops/check.hpp"

namespace gridsieve {

// How many answers are right, wrong by reason, and missing, for each size.
class ScoreTable {
 public:
  // It refers to this table.
  Reporter reporter();

 private:
  // An answer that is not there at all is counted apart from one that cannot be read.
  using Counts = std::array<std::uint64_t, reason_count + 1>;
  static constexpr std::size_t no_answer = reason_count;
  using BySize = std::map<std::pair<int, int>, Counts>;

  void count(const Records& records);
  [[nodiscard]] std::string text() const;

  std::mutex mutex_;
  BySize rows_;
};

}  // namespace gridsieve
