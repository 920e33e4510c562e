// The vector kernel for arrays. It looks at 64 bytes at a time, which hold as many rows as 64 bits
// of a plane do, and spreads their bits:
//
//   bytes  aaaaaaaaaaaaaabbbbbbbbbbbbbbccccccccccccccdddddddddddddd........
//   plane  aaaaaaaaaaaaaa__bbbbbbbbbbbbbb__cccccccccccccc__dddddddddddddd__
#pragma once

#include <cstring>
#include "core/simd/lanes.hpp"
#include "gridsieve/detail/lines.hpp"

namespace gridsieve {

// In a namespace without a name, so that no build lends its copy to another.
namespace {

template <int RowsInWord>
class RowSpreader {
 public:
  explicit RowSpreader(int columns)
      : columns_(columns),
        half_(detail::low_bits(RowsInWord / 2 * columns)),
        quarters_(detail::low_bits(columns) * 0x100000001) {}

  void store(std::uint64_t bits, char* to) const {
    if constexpr (RowsInWord == 1) bits &= detail::low_bits(columns_);
    if constexpr (RowsInWord >= 2)
      bits = (bits & half_) | (bits >> RowsInWord / 2 * columns_ & half_) << 32;
    if constexpr (RowsInWord == 4) bits = (bits & quarters_) | (bits >> columns_ & quarters_) << 16;
    std::memcpy(to, &bits, sizeof(bits));
  }

 private:
  int columns_;
  std::uint64_t half_;
  std::uint64_t quarters_;
};

template <int RowsInWord, bool Blanks>
bool pack_rows(const char* cells, std::size_t rows, int columns, char* ones, char* known) {
  using simd::Bytes;
  constexpr std::size_t width = simd::lane_count<std::uint8_t>;
  // The work here hides the wait for memory only if that is asked for early.
  constexpr std::size_t prefetch_distance = 8192;
  constexpr int into_second_level = 2;
  const RowSpreader<RowsInWord> spreader(columns);
  const Bytes one = simd::splat<std::uint8_t>(1);
  const Bytes highest = simd::splat<std::uint8_t>(Blanks ? 2 : 1);
  const auto load = [](const char* from) {
    return Bytes::load_unaligned(reinterpret_cast<const std::uint8_t*>(from));
  };
  // With 1 added, the blank is the least of the bytes that are allowed.
  const auto rank = [&](Bytes bytes) { return Blanks ? bytes + one : bytes; };

  Bytes most = highest;
  std::uint64_t strays = 0;
  const auto pack_word = [&](std::size_t at, auto look_at) {
    std::uint64_t its_ones = 0;
    std::uint64_t its_known = 0;
#pragma GCC unroll 4
    for (std::size_t part = 0; part < 64; part += width) {
      const Bytes bytes = load(cells + at + part);
      look_at(rank(bytes), part);
      its_ones |= simd::flag_bits(bytes == one) << part;
      if constexpr (Blanks) its_known |= simd::flag_bits(xsimd::max(bytes, one) == one) << part;
    }
    spreader.store(its_ones, ones);
    ones += sizeof(its_ones);
    if constexpr (Blanks) {
      spreader.store(its_known, known);
      known += sizeof(its_known);
    }
  };
  const std::size_t length = rows * columns;
  const std::size_t step = RowsInWord * static_cast<std::size_t>(columns);
  std::size_t at = 0;
  for (; at + 64 <= length; at += step) {
    __builtin_prefetch(cells + at + prefetch_distance, 0, into_second_level);
    pack_word(at, [&](Bytes ranks, std::size_t) { most = xsimd::max(most, ranks); });
  }
  for (; at < length; at += step) {
    pack_word(at, [&](Bytes ranks, std::size_t part) {
      strays |= simd::flag_bits(xsimd::max(ranks, highest) != highest) << part &
                detail::low_bits(static_cast<int>(length - at));
    });
  }
  return strays == 0 && simd::all_set(most == highest);
}

inline bool pack_array(const char* cells, std::size_t rows, int columns, std::size_t line_bytes,
                       char* ones, char* known) {
  const auto pack = [&]<int RowsInWord>() {
    return known != nullptr ? pack_rows<RowsInWord, true>(cells, rows, columns, ones, known)
                            : pack_rows<RowsInWord, false>(cells, rows, columns, ones, known);
  };
  if (line_bytes == 2) return pack.operator()<4>();
  return line_bytes == 4 ? pack.operator()<2>() : pack.operator()<1>();
}

}  // namespace
}  // namespace gridsieve
