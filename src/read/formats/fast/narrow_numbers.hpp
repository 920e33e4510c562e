// Plain loops, which the compiler turns into vector code for each back end.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstring>

namespace gridsieve {

// In a namespace without a name, so that no build lends its copy to another.
namespace {

template <class Item>
void narrow_items(const char* __restrict items, std::size_t count, char* __restrict narrowed) {
  for (std::size_t i = 0; i < count; ++i) {
    Item item = 0;
    std::memcpy(&item, items + i * sizeof(Item), sizeof(Item));
    narrowed[i] = static_cast<char>(static_cast<Item>(item + 1) <= 10 ? item : 127);
  }
}

inline void narrow_integers(const char* items, std::size_t count, std::size_t item_bytes,
                            char* narrowed) {
  if (item_bytes == 2) narrow_items<std::uint16_t>(items, count, narrowed);
  if (item_bytes == 4) narrow_items<std::uint32_t>(items, count, narrowed);
  if (item_bytes == 8) narrow_items<std::uint64_t>(items, count, narrowed);
}

// By their bits, since no back end computes with half floats. The bits of 2 are the highest of the
// exponent, and a NaN has more set than an infinity.
template <class Bits, int FractionBits>
void narrow_float_bits(const char* __restrict items, std::size_t count, char* __restrict narrowed) {
  constexpr Bits sign = Bits{1} << (8 * sizeof(Bits) - 1);
  constexpr Bits two = sign >> 1;
  constexpr Bits one = two - (Bits{1} << FractionBits);
  constexpr Bits infinity = sign - (Bits{1} << FractionBits);
  for (std::size_t i = 0; i < count; ++i) {
    Bits bits = 0;
    std::memcpy(&bits, items + i * sizeof(Bits), sizeof(Bits));
    const Bits size = bits & (sign - 1);
    // At most one case holds. As masks they need no branch, and so become vector code.
    const auto if_so = [](bool holds, Bits cell) {
      return static_cast<Bits>((cell ^ 127) & -Bits{holds});
    };
    narrowed[i] = static_cast<char>(127 ^ if_so(size == 0, 0) ^ if_so(bits == one, 1) ^
                                    if_so(bits == two, 2) ^ if_so(bits == (sign | one), 0xFF) ^
                                    if_so(size > infinity, 0xFF));
  }
}

inline void narrow_floats(const char* items, std::size_t count, std::size_t item_bytes,
                          char* narrowed) {
  if (item_bytes == 2) narrow_float_bits<std::uint16_t, 10>(items, count, narrowed);
  if (item_bytes == 4) narrow_float_bits<std::uint32_t, 23>(items, count, narrowed);
  if (item_bytes == 8) narrow_float_bits<std::uint64_t, 52>(items, count, narrowed);
}

}  // namespace
}  // namespace gridsieve
