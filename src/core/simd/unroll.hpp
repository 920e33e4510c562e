// Loops that are written once, and unrolled in full where their length is a compile-time constant.
#pragma once

namespace gridsieve::simd {

template <int N>
struct Fixed {
  [[gnu::always_inline]] constexpr explicit(false) operator int() const { return N; }
};

template <class Body>
inline void for_each_index(int count, Body body) {
  for (int i = 0; i < count; ++i) body(i);
}

template <int N, class Body>
inline void for_each_index(Fixed<N> /*count*/, Body body) {
#pragma GCC unroll 16
  for (int i = 0; i < N; ++i) body(i);
}

}  // namespace gridsieve::simd
