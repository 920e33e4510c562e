#include "front/report/flag_names.hpp"

#include <algorithm>
#include "system/io/option_names.hpp"
#include "system/io/text.hpp"

namespace gridsieve {

std::string for_shell(std::string_view value) {
  const auto is_plain = [](char c) {
    return is_digit(c) || is_letter(c) || contains("._-+,=/", c);
  };
  if (!value.empty() && std::ranges::all_of(value, is_plain)) return std::string(value);
  std::string quoted = "'";
  for (const char c : value) quoted += c == '\'' ? "'\\''" : std::string(1, c);
  return quoted + '\'';
}

std::string with_flags(std::string_view message) {
  return spell_options(message, [](std::string_view name, std::string_view value) {
    std::string flag = "--" + std::string(name);
    std::ranges::replace(flag, '_', '-');
    return value.empty() ? flag : flag + " " + for_shell(value);
  });
}

}  // namespace gridsieve
