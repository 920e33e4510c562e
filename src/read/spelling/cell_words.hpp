// Cells as Python, NumPy and JSON write them.
#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <string_view>

namespace gridsieve {

// `null`, `None`, `nan` and pandas' `<NA>`, in any letter case.
bool is_blank_word(std::string_view word);

// The value of `True`, `False`, or a whole number written as a float, such as `1.0` or `1.000e+00`.
std::optional<std::int64_t> whole_number_in(std::string_view word);

inline bool is_cell_word(std::string_view word) {
  return is_blank_word(word) || whole_number_in(word).has_value();
}

// Nothing for a fraction, an infinity, NaN, or a number far larger than any clue.
inline std::optional<std::int64_t> as_whole_number(double number) {
  constexpr double largest = 1e9;
  if (!(std::abs(number) <= largest)) return std::nullopt;
  const auto whole = static_cast<std::int64_t>(number);
  return static_cast<double>(whole) == number ? std::optional(whole) : std::nullopt;
}

}  // namespace gridsieve
