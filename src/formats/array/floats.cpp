#include "formats/array/floats.hpp"

#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

namespace gridsieve {
namespace {

double half_float_of(std::uint64_t bits) {
  const int exponent = static_cast<int>(bits >> 10 & 0x1F);
  const auto fraction = static_cast<double>(bits & 0x3FF);
  if (exponent == 0x1F)
    return fraction == 0 ? std::numeric_limits<double>::infinity() : std::nan("");
  const double size =
      exponent == 0 ? std::ldexp(fraction, -24) : std::ldexp(fraction + 0x400, exponent - 25);
  return bits >> 15 == 0 ? size : -size;
}

template <class Float>
char narrowed_float(Float item) {
  const Float bounded = item >= -1 && item <= 9 ? item : Float{0.5};
  const int whole = static_cast<int>(bounded);
  return static_cast<char>(std::isnan(item)                       ? -1
                           : static_cast<Float>(whole) == bounded ? whole
                                                                  : 127);
}

template <class Bits>
void narrow_all(const char* __restrict items, std::size_t count, char* __restrict narrowed,
                auto decode) {
  for (std::size_t i = 0; i < count; ++i) {
    Bits bits = 0;
    std::memcpy(&bits, items + i * sizeof(Bits), sizeof(Bits));
    narrowed[i] = narrowed_float(decode(bits));
  }
}

}  // namespace

double float_of(std::uint64_t bits, std::size_t bytes) {
  if (bytes == 2) return half_float_of(bits);
  return bytes == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                    : std::bit_cast<double>(bits);
}

void narrow_floats(const char* items, std::size_t count, std::size_t item_bytes, char* narrowed) {
  if (item_bytes == 2) narrow_all<std::uint16_t>(items, count, narrowed, half_float_of);
  if (item_bytes == 4)
    narrow_all<std::uint32_t>(items, count, narrowed,
                              [](auto bits) { return std::bit_cast<float>(bits); });
  if (item_bytes == 8)
    narrow_all<std::uint64_t>(items, count, narrowed,
                              [](auto bits) { return std::bit_cast<double>(bits); });
}

}  // namespace gridsieve
