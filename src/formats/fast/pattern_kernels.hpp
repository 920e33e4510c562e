// The vector parts of the fast parser, as each back end provides them.
#pragma once

#include <cstddef>
#include <cstdint>

#include "gridsieve/size.hpp"

namespace gridsieve {

// A template is followed by this many more bytes of itself, repeated.
inline constexpr std::size_t template_overhang = 256;
// Lists of segments are padded to a multiple of this.
inline constexpr int segment_group = 4;

// For each byte of a record, what may stand there. Where a byte is fixed, all three are the same.
struct ByteTemplate {
  const char* zero;
  const char* one;
  const char* blank;   // null if there are no blanks
  std::size_t period;  // a whole number of records, and at least template_overhang
};

// Where a grid's cells are, in runs of up to 16 that each fill 16 bits of a row.
struct Segments {
  const std::uint32_t* offsets;
  const std::uint16_t* masks;
  int count;
  int step;  // from one cell to the next: 1 or 2
};

struct PatternKernels {
  // How many bytes of `text` fit the repeated template. May look past `length`, and say more.
  std::size_t (*match)(const ByteTemplate& bytes, const char* text, std::size_t length);

  // For `count` records `stride` bytes apart, sets the bits of the cells that equal `symbol`, or
  // with `invert` of the others. May write a few bytes past the last row.
  void (*extract)(const Segments& segments, const char* text, std::size_t stride, std::size_t count,
                  char symbol, bool invert, char* rows);

  // Reads one grid, whose rows start `stride` bytes apart. False unless every cell is `0`, `1` or
  // `.`. Looks at no byte past the last cell.
  bool (*pack)(const char* text, Size size, int stride, std::uint64_t* ones, std::uint64_t* givens);

  static const PatternKernels scalar, sse4, avx2, avx512, neon;
};

}  // namespace gridsieve
