#pragma once

#include <algorithm>
#include <array>
#include <cstdint>

namespace gridsieve {

// Finds the commonest of a stream of keys in a fixed space, by the counters of Misra and Gries. A
// key with more than a 17th of the stream is never missed, and no count is too high.
class LargeGroups {
 public:
  struct Group {
    double key = -1;
    std::uint64_t lead = 0;  // its count, less one for each key that found no place
    std::uint64_t count = 0;
    std::size_t input = 0;  // where it was seen first
    std::uint64_t line = 0;
  };

  void add(double key, std::size_t input, std::uint64_t line) {
    auto* place = std::ranges::find(groups_, key, &Group::key);
    if (place == groups_.end()) {
      place = std::ranges::find(groups_, 0U, &Group::lead);
      if (place == groups_.end()) {
        for (Group& group : groups_) --group.lead;
        return;
      }
      *place = {.key = key, .input = input, .line = line};
    }
    ++place->lead;
    if (++place->count > largest_.count) largest_ = *place;
  }

  [[nodiscard]] const Group& largest() const { return largest_; }

 private:
  std::array<Group, 16> groups_;
  Group largest_;
};

}  // namespace gridsieve
