#include <cstring>

#include "formats/fast/pattern_kernels.hpp"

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

bool pack_cells(const char* text, Size size, int stride, std::uint64_t* ones,
                std::uint64_t* givens) {
  bool all_cells = true;
  for (int r = 0; r < size.rows; ++r) {
    std::uint64_t row_ones = 0;
    std::uint64_t row_givens = 0;
    for (int c = 0; c < size.columns; ++c) {
      const char cell = text[r * stride + c];
      const bool given = (cell | 1) == '1';
      all_cells &= given != (cell == '.');
      row_ones |= std::uint64_t{cell == '1'} << c;
      row_givens |= std::uint64_t{given} << c;
    }
    ones[r] = row_ones;
    givens[r] = row_givens;
  }
  return all_cells;
}

}  // namespace

const PatternKernels PatternKernels::scalar{match_bytes, extract_rows, pack_cells};

}  // namespace gridsieve
