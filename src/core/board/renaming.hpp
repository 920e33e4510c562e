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

// Gives a number the name behind the last, unless it has one. No branch could predict that.
inline std::uint16_t name_or_next(std::uint16_t& name, unsigned& last) {
  const unsigned is_new = name == 0 ? 1 : 0;
  last += is_new;
  return name = static_cast<std::uint16_t>(name | (last & (0 - is_new)));
}

// Numbers them from 1 as they first appear, and returns how many there are. Solid cells stay.
inline int rename_in_order(std::span<std::uint16_t> numbers) {
  NumberTable names(numbers);
  names[solid] = solid;
  unsigned count = 0;
  for (std::uint16_t& number : numbers) number = name_or_next(names[number], count);
  return static_cast<int>(count);
}

}  // namespace gridsieve
