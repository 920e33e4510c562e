#include "read/spelling/cell_words.hpp"

#include <array>
#include "system/io/text.hpp"

namespace gridsieve {

bool is_blank_word(std::string_view word) {
  static constexpr std::array<std::string_view, 4> words{"null", "none", "nan", "<na>"};
  return std::ranges::any_of(
      words, [&](std::string_view known) { return equal_ignoring_case(word, known); });
}

std::optional<std::int64_t> whole_number_in(std::string_view word) {
  if (equal_ignoring_case(word, "true")) return 1;
  if (equal_ignoring_case(word, "false")) return 0;
  // ".1" and "01." are more likely packed cells.
  const std::string_view digits = word.substr(word.starts_with('-') ? 1 : 0);
  const std::size_t point = digits.find('.');
  if (point == npos || point == 0 || (point > 1 && digits[0] == '0')) return std::nullopt;
  double number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  return error == std::errc{} && end == word.data() + word.size() ? as_whole_number(number)
                                                                  : std::nullopt;
}

}  // namespace gridsieve
