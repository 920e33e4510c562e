// Rows of nothing but numbers below 100, as most clues with commas are.
//
//   text     3 , 1 2 / 4 , 5 /      Each separator gets the number before it, 16 bytes at a time.
//   values   . 3 . . 12. 4 . 5      So neither a number's length nor a row's costs a branch.
#pragma once

#include "core/board/cell_reader.hpp"

namespace gridsieve {

class ShortNumbers {
 public:
  // False if the text has anything else, or more than a board could hold.
  bool read(std::string_view text, const CellTable& table, RowStyle style);

  [[nodiscard]] int rows() const { return rows_; }
  [[nodiscard]] int length_of(int row) const { return ends_[row + 1] - ends_[row]; }
  [[nodiscard]] std::span<const std::uint16_t> all() const {
    return {numbers_.data(), ends_[rows_]};
  }

 private:
  static constexpr int block = 64;
  static constexpr int most_bytes = 3 * max_side * max_side;

  int rows_;
  std::array<std::uint16_t, max_side + block> ends_;  // how many are before each row
  std::array<std::uint16_t, most_bytes / 2 + 1> numbers_;
};

}  // namespace gridsieve
