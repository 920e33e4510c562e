// The items of a list as a byte each, so that they are packed as text is.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "read/spelling/read_options.hpp"

namespace gridsieve {

// A digit or a character of ASCII is itself. The other bytes are null, and further small numbers.
struct ListBytes {
  static constexpr char odd = '\0';  // an item that has no byte
  static constexpr char row_end = '\n';
  static constexpr char null = '\xFF';
  static constexpr int least = -8;
  static constexpr int numbers = 127;
  enum Flag : unsigned { is_minus_one = 0x1000, is_numbered_wall = 0x2000 };
  using Buffer = std::array<char, max_side*(max_side + 1)>;

  static char of(std::int64_t number) {
    static constexpr auto bytes = [] {
      std::array<char, numbers> all{};
      for (int n = least; n < least + numbers; ++n)
        all[n - least] = static_cast<char>(n >= 0 && n <= 9 ? '0' + n : 0x80 + n - least);
      return all;
    }();
    return number >= least && number < least + numbers ? bytes[number - least] : odd;
  }
  static char of(std::string_view text) {
    return text.size() == 1 && text[0] > ' ' && text[0] <= '~' ? text[0] : odd;
  }
  // What they mean under these options.
  static CellTable table_for(const ReadOptions& options);
};

}  // namespace gridsieve
