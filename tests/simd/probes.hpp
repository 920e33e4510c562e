#pragma once

#include <cstdint>

#include "core/board/by_width.hpp"

namespace gridsieve {

// What the thin layer's intrinsics make of two vectors, as plain arrays.
template <class T>
struct Probed {
  int lanes;
  T popcount[32];
  T low[32];
  T high[32];
  T kept[32];                 // a, where b is zero
  T reversed[32];             // a's parts, last first
  std::uint8_t shuffled[64];  // a's bytes, by the places in b
  std::uint64_t zero_lanes;   // of b
  std::uint64_t zero_bytes;
};

template <class T>
using Probe = void (*)(const T* a, const T* b, Probed<T>& out);

struct Probes {
  ByWidth<Probe> probe;
  static const Probes scalar, sse4, avx2, avx512, neon;
};

}  // namespace gridsieve
