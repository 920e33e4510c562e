// For algorithms that are written once for vectors and, through ScalarLanes, for plain integers.
//
// xsimd 8.1 swaps the operands of `bitwise_andnot`, zips within 128 bits, and on AVX-512 treats ^
// of two masks as an OR. The kernels avoid all three.
#pragma once

#include "core/simd/lanes.hpp"

namespace gridsieve::simd {

template <class T, class = Arch>
struct VectorLanes {
  using Row = T;
  using Vector = Lanes<T>;
  static constexpr int count = lane_count<T>;

  static Vector splat(std::uint64_t value) { return simd::splat<T>(value); }
  static Vector load(const T* from) { return Vector::load_unaligned(from); }
  static void store(T* to, Vector lanes) { lanes.store_unaligned(to); }
  static Flags<T> is_zero(Vector lanes) { return simd::is_zero(lanes); }
  static Vector keep_if(Flags<T> flags, Vector lanes) { return simd::keep_if(flags, lanes); }
  static Vector popcount(Vector lanes) { return simd::popcount(lanes); }

  // Bit i is set if lane i has any of its own.
  static std::uint64_t lanes_with(Vector bits) {
    return flag_bits(is_zero(bits)) ^ ~std::uint64_t{0} >> (64 - count);
  }

  // That bit of each of 64 bytes.
  static std::uint64_t bit_of_64(const std::uint8_t* bytes, int bit) {
    const Bytes wanted = simd::splat<std::uint8_t>(1U << bit);
    std::uint64_t bits = 0;
    for (int first = 0; first < 64; first += lane_count<std::uint8_t>)
      bits |= flag_bits((Bytes::load_unaligned(bytes + first) & wanted) == wanted) << first;
    return bits;
  }

  // The bits that are set in some lane.
  static T any_lane(Vector lanes) {
    std::uint64_t words[lane_count<std::uint64_t>];
    as<std::uint64_t>(lanes).store_unaligned(words);
    std::uint64_t bits = 0;
    for (const std::uint64_t word : words) bits |= word;
    if constexpr (sizeof(T) <= 4) bits |= bits >> 32;
    if constexpr (sizeof(T) <= 2) bits |= bits >> 16;
    return static_cast<T>(bits);
  }
};

}  // namespace gridsieve::simd
