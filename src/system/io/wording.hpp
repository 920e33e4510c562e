// Numbers and articles in messages and reports.
#pragma once

#include <fmt/format.h>
#include <cstdint>
#include <string>

namespace gridsieve {

inline std::string with_commas(std::uint64_t number) {
  return fmt::format("{}", fmt::group_digits(number));
}

// As in "1,234 records".
inline std::string counted(std::uint64_t count, std::string_view singular) {
  return fmt::format("{} {}{}", with_commas(count), singular, count == 1 ? "" : "s");
}

// As in "an akari" or "an 8x8".
inline std::string with_article(std::string_view word) {
  const bool has_vowel = std::string_view("aeiou8").find(word[0]) != std::string_view::npos ||
                         word.starts_with("11x") || word.starts_with("18x");
  return (has_vowel ? "an " : "a ") + std::string(word);
}

// Always with a point or an exponent, so that a column of them keeps one type.
inline std::string json_real(double number) {
  const std::string digits = fmt::format("{}", number);
  return digits.find_first_of(".e") == std::string::npos ? digits + ".0" : digits;
}

}  // namespace gridsieve
