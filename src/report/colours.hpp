#pragma once

#include "records/records.hpp"

namespace gridsieve {

// What an input's Binario cells hold. Blanks and only one colour suggest cells of +1 and -1.
struct Colours {
  bool zero = false;
  bool one = false;
  bool blank = false;

  void add(const Records& records);
  void add(const Colours& other) {
    *this = {zero || other.zero, one || other.one, blank || other.blank};
  }
  [[nodiscard]] bool suspicious() const { return blank && zero != one; }
};

}  // namespace gridsieve
