// The statistics of a table of results.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace gridsieve {

struct Interval {
  double low;
  double high;
};

// The replies to each of some puzzles. Its sums are whole numbers, so their order does not matter.
class Clusters {
 public:
  void add(std::uint64_t right, std::uint64_t replies) {
    ++puzzles_;
    right_ += right;
    replies_ += replies;
    right_squared_ += Wide{right} * right;
    products_ += Wide{right} * replies;
    replies_squared_ += Wide{replies} * replies;
  }

  // Wilson's, at 95%. There is at least one reply.
  [[nodiscard]] Interval interval() const {
    constexpr double z = 1.959963984540054;
    const double n = effective_count();
    const double k = static_cast<double>(right_) * (n / static_cast<double>(replies_));
    const double middle = (k + z * z / 2) / (n + z * z);
    const double reach = z * std::sqrt(k * std::max(n - k, 0.0) / n + z * z / 4) / (n + z * z);
    return {right_ == 0 ? 0 : middle - reach, right_ == replies_ ? 1 : middle + reach};
  }

 private:
  __extension__ using Wide = unsigned __int128;

  // How many independent replies would give the share the same variance.
  [[nodiscard]] double effective_count() const {
    const auto puzzles = static_cast<double>(puzzles_);
    const auto replies = static_cast<double>(replies_);
    if (right_ == 0 || right_ == replies_) return puzzles;
    // The sum over the puzzles of (replies × its right ones − right ones × its replies)².
    const Wide spread = Wide{replies_} * replies_ * right_squared_ +
                        Wide{right_} * right_ * replies_squared_ -
                        2 * Wide{replies_} * right_ * products_;
    if (spread == 0) return replies;
    const double count = static_cast<double>(right_) * static_cast<double>(replies_ - right_) *
                         replies * replies / static_cast<double>(spread);
    return std::clamp(count, puzzles, replies);
  }

  std::uint64_t puzzles_ = 0;
  std::uint64_t right_ = 0;
  std::uint64_t replies_ = 0;
  Wide right_squared_ = 0;
  Wide products_ = 0;
  Wide replies_squared_ = 0;
};

// The chance that `draws` of the replies, which are at least as many, include a right one.
inline double pass_at(std::uint64_t draws, std::uint64_t right, std::uint64_t replies) {
  double all_wrong = 1;
  for (std::uint64_t drawn = 0; drawn < draws && all_wrong > 0; ++drawn)
    all_wrong *=
        static_cast<double>(replies - right - drawn) / static_cast<double>(replies - drawn);
  return 1 - all_wrong;
}

}  // namespace gridsieve
