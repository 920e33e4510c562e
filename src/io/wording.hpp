// Numbers in messages.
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

}  // namespace gridsieve
