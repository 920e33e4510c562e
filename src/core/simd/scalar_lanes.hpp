// VectorLanes with a single lane, for the scalar back end.
#pragma once

#include <cstdint>

namespace gridsieve::simd {

template <class T>
struct ScalarLanes {
  using Row = T;
  using Vector = std::uint64_t;
  static constexpr int count = 1;

  static Vector splat(std::uint64_t value) { return value; }
  static Vector load(const T* from) { return *from; }
  static void store(T* to, Vector lane) { *to = static_cast<T>(lane); }
  static bool is_zero(Vector lane) { return lane == 0; }
  static Vector keep_if(bool flag, Vector lane) { return lane & (0 - static_cast<Vector>(flag)); }
  static Vector popcount(Vector lane) { return __builtin_popcountll(lane); }
  static std::uint64_t lanes_with(Vector bits) { return bits != 0 ? 1 : 0; }
  static T any_lane(Vector lane) { return static_cast<T>(lane); }
  static std::uint64_t bit_of_64(const std::uint8_t* bytes, int bit) {
    std::uint64_t bits = 0;
    for (int first = 0; first < 64; first += 8) {
      std::uint64_t eight;
      __builtin_memcpy(&eight, bytes + first, sizeof(eight));
      // The product brings the eight bits together in its top byte.
      bits |= (eight >> bit & 0x0101010101010101) * 0x0102040810204080 >> 56 << first;
    }
    return bits;
  }
};

}  // namespace gridsieve::simd
