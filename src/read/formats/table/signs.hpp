// Tango's signs in the value of a field:
//
//   two ends and a sign   [[[0, 1], [0, 2], "="], {"from": 0, "to": 4, "type": "diff"}]
//   ends for each sign    {"equals": [[0, 1, 0, 2]], "notEquals": [[0, 4]]}
//   two matrices          {"h": [[null, "=", null], ...], "v": [["x", null, null, null], ...]}
#pragma once

#include <vector>

#include "read/formats/values/lists.hpp"

namespace gridsieve {

// Symbol::zero for a word such as "same", Symbol::one for its opposite, and otherwise Symbol::none.
Symbol sign_named(std::string_view word);

class SignReader {
 public:
  struct Sign {
    Cell cell;  // the upper or left one
    int part;   // 0 for its right, and 1 for below it
    bool is_different;
  };

  // For a grid of that size, whose rows and columns count from `origin`. The field's name may be a
  // sign.
  bool read(const Value& value, Size size, int origin, std::string_view field = {});
  [[nodiscard]] std::span<const Sign> signs() const { return signs_; }
  // Why the last value could not be read. It must still exist.
  [[nodiscard]] std::string problem() const;

  // Whether the value has a sign and nothing wrong, counted from 0 or from 1.
  bool holds_signs(const Value& value, Size size);
  // Any value that holds signs has a list with such a first item, or has such a matrix.
  bool is_two_ends(const Value& item, Size size);
  bool is_matrix_below_cells(const Value& list, Size size);

 private:
  struct Item;

  void start(Size size, int origin);
  bool fail(std::string_view why, const Value& value);
  bool read_items(const Value& list, Symbol usual);
  // Returns what is wrong with the item, or nothing.
  std::string_view add_sign(Item& item, Symbol usual);
  [[nodiscard]] bool has_shape(const Value& list, int part) const;
  bool read_matrix(const Value& list, int part);

  Size size_;
  int origin_ = 0;
  std::vector<Sign> signs_;
  std::string_view fault_;
  Value at_fault_;
};

}  // namespace gridsieve
