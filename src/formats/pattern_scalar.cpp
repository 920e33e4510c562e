#include <cstring>

#include "formats/pattern_kernels.hpp"

namespace gridsieve {
namespace {

std::size_t match_bytes(const ByteTemplate& bytes, const char* text, std::size_t length) {
  const char* blank = bytes.blank != nullptr ? bytes.blank : bytes.zero;
  std::size_t phase = 0;
  for (std::size_t at = 0; at < length; ++at) {
    // Added up, not short-circuited: the colours are too random to predict.
    const int fits = int{text[at] == bytes.zero[phase]} + int{text[at] == bytes.one[phase]} +
                     int{text[at] == blank[phase]};
    if (fits == 0) return at;
    if (++phase == bytes.period) phase = 0;
  }
  return length;
}

void extract_rows(const Segments& segments, const char* text, std::size_t stride, std::size_t count,
                  char symbol, bool invert, char* rows) {
  for (std::size_t record = 0; record < count; ++record, text += stride) {
    for (int segment = 0; segment < segments.count; ++segment, rows += 2) {
      const char* cell = text + segments.offsets[segment];
      unsigned bits = 0;
      for (int c = 0; segments.masks[segment] >> c != 0; ++c, cell += segments.step) {
        bits |= unsigned{(*cell == symbol) != invert} << c;
      }
      const auto word = static_cast<std::uint16_t>(bits);
      std::memcpy(rows, &word, 2);
    }
  }
}

bool pack_cells(const char* text, std::size_t words, std::uint64_t* ones, std::uint64_t* givens) {
  constexpr std::uint64_t each_byte = 0x0101010101010101;
  // Bit i is the low bit of byte i.
  const auto gather = [](std::uint64_t bytes) { return bytes * 0x0102040810204080 >> 56; };
  for (std::size_t word = 0; word < words; ++word) {
    ones[word] = givens[word] = 0;
    for (int at = 0; at < 64; at += 8, text += 8) {
      std::uint64_t bytes = 0;
      std::memcpy(&bytes, text, 8);
      // '.' is 0x2E, '0' is 0x30 and '1' is 0x31.
      const std::uint64_t given = bytes >> 4 & each_byte;
      const std::uint64_t one = bytes & given;
      if (bytes != '.' * each_byte + 2 * given + one) return false;
      ones[word] |= gather(one) << at;
      givens[word] |= gather(given) << at;
    }
  }
  return true;
}

}  // namespace

const PatternKernels PatternKernels::scalar{match_bytes, extract_rows, pack_cells};

}  // namespace gridsieve
