// The statistics of a table of results.
#pragma once

#include <cmath>
#include <cstdint>

namespace gridsieve {

struct Interval {
  double low;
  double high;
};

// Wilson's, at 95%. There is at least one trial.
inline Interval wilson_interval(std::uint64_t right, std::uint64_t trials) {
  constexpr double z = 1.959963984540054;
  const auto n = static_cast<double>(trials);
  const auto k = static_cast<double>(right);
  const double middle = (k + z * z / 2) / (n + z * z);
  const double reach = z * std::sqrt(k * (n - k) / n + z * z / 4) / (n + z * z);
  return {right == 0 ? 0 : middle - reach, right == trials ? 1 : middle + reach};
}

// The chance that `draws` of the replies, which are at least as many, include a right one.
inline double pass_at(std::uint64_t draws, std::uint64_t right, std::uint64_t replies) {
  double all_wrong = 1;
  for (std::uint64_t drawn = 0; drawn < draws && all_wrong > 0; ++drawn)
    all_wrong *=
        static_cast<double>(replies - right - drawn) / static_cast<double>(replies - drawn);
  return 1 - all_wrong;
}

}  // namespace gridsieve
