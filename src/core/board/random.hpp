#pragma once

#include <bit>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <utility>

#include "core/board/board.hpp"

namespace gridsieve {

// SplitMix64. The standard engines are slow to seed for each record, and the standard
// distributions differ between libraries, which would change what a seed generates.
class Random {
 public:
  // Each stream of a seed is independent of the others.
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(mix(mix(seed + step) ^ stream)) {}

  std::uint64_t next() { return mix(state_ += step); }

  // From 0 to bound - 1.
  int below(int bound) {
    return static_cast<int>((next() >> 32) * static_cast<std::uint64_t>(bound) >> 32);
  }

  bool chance(double probability) {
    return static_cast<double>(next() >> 11) * 0x1p-53 < probability;
  }

  // The place of one of the set bits of `mask`, which is not zero.
  int bit_of(std::uint64_t mask) {
    for (int skip = below(count_bits(mask)); skip > 0; --skip) mask &= mask - 1;
    return std::countr_zero(mask);
  }

  template <class T>
  void shuffle(std::span<T> items) {
    for (auto left = static_cast<int>(items.size()); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  static constexpr std::uint64_t step = 0x9E3779B97F4A7C15;

  static std::uint64_t mix(std::uint64_t bits) {
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
    return bits ^ bits >> 31;
  }

  std::uint64_t state_;
};

// Another seed for each set of choices. Choices that are all 0 leave it as it is.
inline std::uint64_t mixed_with(std::uint64_t seed, std::initializer_list<std::uint64_t> choices) {
  std::uint64_t place = 0;
  for (const std::uint64_t choice : choices) {
    ++place;
    if (choice != 0) seed = Random(seed, choice * choices.size() + place).next();
  }
  return seed;
}

}  // namespace gridsieve
