// For numbers that are only names, as those of regions are.
#pragma once

#include <vector>

#include "core/board/codec.hpp"

namespace gridsieve {

// An entry for each of these numbers, which starts as 0. A thread may have one table at a time.
class NumberTable {
 public:
  explicit NumberTable(std::span<const std::uint16_t> numbers) {
    thread_local std::vector<std::uint16_t> own(UINT16_MAX + 1);
    entries_ = own.data();
    for (const std::uint16_t number : numbers) entries_[number] = 0;
  }
  std::uint16_t& operator[](int number) { return entries_[number]; }

 private:
  std::uint16_t* entries_;
};

// Numbers them from 1 as they first appear, and returns how many there are. Solid cells stay.
inline int rename_in_order(std::span<std::uint16_t> numbers) {
  NumberTable names(numbers);
  std::uint16_t count = 0;
  for (std::uint16_t& number : numbers) {
    if (number == solid) continue;
    if (names[number] == 0) names[number] = ++count;
    number = names[number];
  }
  return count;
}

}  // namespace gridsieve
