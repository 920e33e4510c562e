#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

namespace gridsieve::learning {

// The solver's arrays keep their memory, and their stale contents, from one puzzle to the next.
template <class T>
void make_room(std::vector<T>& items, int count) {
  if (std::ssize(items) < count) items.resize(count);
}

// A set of small numbers that is emptied in constant time.
class Marks {
 public:
  void clear(int bound) {
    make_room(stamps_, bound);
    if (++stamp_ != Stamp{}) return;
    std::ranges::fill(stamps_, Stamp{});
    stamp_ = 1;
  }
  [[nodiscard]] bool has(int number) const { return stamps_[number] == stamp_; }
  // Returns whether it is new.
  bool add(int number) {
    const bool is_new = !has(number);
    stamps_[number] = stamp_;
    return is_new;
  }

 private:
  using Stamp = std::uint16_t;
  std::vector<Stamp> stamps_;
  Stamp stamp_ = 0;
};

}  // namespace gridsieve::learning
