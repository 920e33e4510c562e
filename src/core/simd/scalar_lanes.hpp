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
};

}  // namespace gridsieve::simd
