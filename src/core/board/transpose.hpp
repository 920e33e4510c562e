// Bit-matrix transposes: rows in, columns out.
#pragma once

#include <cstdint>
#include <cstring>
#include <limits>

#include "core/simd/unroll.hpp"

namespace gridsieve {

// Transposes the Side x Side matrix in `lines` by swapping ever smaller off-diagonal blocks.
// A Line is a Word or a vector of them, which transposes a matrix in each lane.
template <class Word, int Side, class Line, int Block = Side / 2>
inline void transpose(Line* lines) {
  if constexpr (Block > 0) {
    // The low half of every 2 * Block bits.
    const auto low = Line(static_cast<Word>(~std::uint64_t{0} / ((std::uint64_t{1} << Block) + 1)));
    simd::for_each_index(simd::Fixed<Side / 2>{}, [&](int pair) {
      const int upper = pair / Block * 2 * Block + pair % Block;
      const Line moved = ((lines[upper] >> Block) ^ lines[upper + Block]) & low;
      lines[upper + Block] = lines[upper + Block] ^ moved;
      lines[upper] = lines[upper] ^ static_cast<Line>(moved << Block);
    });
    transpose<Word, Side, Line, Block / 2>(lines);
  }
}

// The same for 16-bit rows packed four to a word, the first row lowest. Side is 8 or 16.
template <int Side>
inline void transpose_packed(std::uint64_t* words) {
  const auto swap_between = [&](int upper, int lower, int block, std::uint64_t low) {
    const std::uint64_t moved = ((words[upper] >> block) ^ words[lower]) & low;
    words[lower] ^= moved;
    words[upper] ^= moved << block;
  };
  const auto swap_within = [&](int word, int block, std::uint64_t low) {
    const std::uint64_t moved = ((words[word] >> block) ^ (words[word] >> 16 * block)) & low;
    words[word] ^= moved << block | moved << 16 * block;
  };
  if constexpr (Side == 16) {
    swap_between(0, 2, 8, 0x00FF00FF00FF00FF);
    swap_between(1, 3, 8, 0x00FF00FF00FF00FF);
    swap_between(2, 3, 4, 0x0F0F0F0F0F0F0F0F);
  }
  swap_between(0, 1, 4, 0x0F0F0F0F0F0F0F0F);
  simd::for_each_index(simd::Fixed<Side / 4>{}, [&](int word) {
    swap_within(word, 2, 0x0000000033333333);
    swap_within(word, 1, 0x0000555500005555);
  });
}

// One square of as many rows as a Row has bits, by the quicker of those ways.
template <class Row>
inline void transpose_rows(const Row* rows, Row* columns) {
  constexpr int bits = std::numeric_limits<Row>::digits;
  if constexpr (bits == 16) {
    std::uint64_t words[4];
    std::memcpy(words, rows, sizeof(words));
    transpose_packed<16>(words);
    std::memcpy(columns, words, sizeof(words));
  } else {
    std::memcpy(columns, rows, bits * sizeof(Row));
    transpose<Row, bits>(columns);
  }
}

}  // namespace gridsieve
