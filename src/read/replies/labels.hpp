// What may stand before a row of an answer, such as "Row 3:".
#pragma once

#include <string_view>
#include "read/spelling/alphabet.hpp"

namespace gridsieve {

struct Label {
  enum class Names : std::uint8_t {
    nothing,
    row,       // "Row 3:", "R3 =" or "3)"
    numbered,  // any other word with a number, such as "Ligne 3 :", which may be a heading too
    loosely,   // "Third row:" or "Row 3 is", as a sentence may start too
    column,
  };

  Names names = Names::nothing;
  std::string_view rest;  // of the line
  bool has_colon = true;  // or another mark that shows where it ends
};

Label label_of(std::string_view line, const Alphabet& alphabet);

}  // namespace gridsieve
