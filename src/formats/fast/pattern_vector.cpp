// Compiled once for each instruction set.
#include <cstring>

#include "formats/fast/pattern_kernels.hpp"
#include "gridsieve/detail/lines.hpp"
#include "simd/lanes.hpp"

namespace gridsieve {
namespace {

using simd::Bytes;
constexpr std::size_t width = simd::lane_count<std::uint8_t>;

Bytes load(const char* from) {
  return Bytes::load_unaligned(reinterpret_cast<const std::uint8_t*>(from));
}

template <bool Blanks>
std::size_t match_cells(const ByteTemplate bytes, const char* text, std::size_t length) {
  constexpr std::size_t step = 4 * width;
  static_assert(step <= template_overhang);
  std::size_t phase = 0;
  for (std::size_t done = 0; done < length; done += step) {
    const auto fits = [&](std::size_t at) {
      const Bytes found = load(text + done + at);
      const auto colour =
          (found == load(bytes.zero + phase + at)) | (found == load(bytes.one + phase + at));
      if constexpr (Blanks)
        return colour | (found == load(bytes.blank + phase + at));
      else
        return colour;
    };
    if (!simd::all_set((fits(0) & fits(width)) & (fits(2 * width) & fits(3 * width)))) {
      std::size_t at = 0;
      while (simd::all_set(fits(at))) at += width;
      return done + at + __builtin_ctzll(~simd::flag_bits(fits(at)));
    }
    phase += step;
    if (phase >= bytes.period) phase -= bytes.period;
  }
  return length;
}

std::size_t match_bytes(const ByteTemplate& bytes, const char* text, std::size_t length) {
  return bytes.blank != nullptr ? match_cells<true>(bytes, text, length)
                                : match_cells<false>(bytes, text, length);
}

// A vector takes one segment in each of its parts. The last vector of a grid may spill into the
// next grid's first rows, so it goes first and they are written after it.
template <int Step>
void extract_cells(const Segments segments, const char* text, std::size_t stride, std::size_t count,
                   char symbol, std::uint64_t flip, char* rows) {
  constexpr int parts = simd::part_count;
  const Bytes wanted(static_cast<std::uint8_t>(symbol));
  const std::size_t row_stride = 2 * static_cast<std::size_t>(segments.count);
  for (int first = (segments.count - 1) / parts * parts; first >= 0; first -= parts) {
    std::size_t offsets[parts];
    for (int part = 0; part < parts; ++part) offsets[part] = segments.offsets[first + part];
    std::uint64_t mask = 0;
    std::memcpy(&mask, segments.masks + first, 2 * parts);
    const char* record = text;
    char* out = rows + 2 * first;
#pragma GCC unroll 4
    for (std::size_t i = 0; i < count; ++i, record += stride, out += row_stride) {
      const auto parts_at = [&](int skip) {
        return simd::load_parts<std::uint8_t>(
            [&](int part) { return record + offsets[part] + skip; });
      };
      const Bytes cells = Step == 1 ? parts_at(0) : simd::even_bytes(parts_at(0), parts_at(16));
      const std::uint64_t bits = (simd::flag_bits(cells == wanted) ^ flip) & mask;
      std::memcpy(out, &bits, 2 * parts);
    }
  }
}

void extract_rows(const Segments& segments, const char* text, std::size_t stride, std::size_t count,
                  char symbol, bool invert, char* rows) {
  constexpr std::uint64_t all = ~std::uint64_t{0};
  if (segments.step == 2)
    return extract_cells<2>(segments, text, stride, count, symbol, invert ? all : 0, rows);
  if (invert) return extract_cells<1>(segments, text, stride, count, symbol, all, rows);
  extract_cells<1>(segments, text, stride, count, symbol, 0, rows);
}

std::uint64_t bits_of(const char* sixty_four, std::uint8_t symbol) {
  std::uint64_t bits = 0;
  for (std::size_t at = 0; at < 64; at += width)
    bits |= simd::flag_bits(load(sixty_four + at) == Bytes(symbol)) << at;
  return bits;
}

// Each 64 bytes are taken from the start of a row, so that the rows in them are a shift apart.
[[gnu::flatten]] bool pack_cells(const char* text, Size size, int stride, std::uint64_t* ones,
                                 std::uint64_t* givens) {
  int length = (size.rows - 1) * stride + size.columns;
  char padded[64];
  if (length < 64) {
    std::memset(padded, 0, sizeof(padded));
    text = static_cast<const char*>(std::memcpy(padded, text, length));
    length = 64;
  }
  const std::uint64_t row_mask = detail::low_bits(size.columns);
  std::uint64_t strays = 0;
  for (int r = 0; r < size.rows;) {
    const int first = r * stride + 64 > length ? length - 64 : r * stride;
    const std::uint64_t one = bits_of(text + first, '1');
    const std::uint64_t given = one | bits_of(text + first, '0');
    const std::uint64_t other = ~(given | bits_of(text + first, '.'));
    for (int shift = r * stride - first; r < size.rows && shift + size.columns <= 64;
         ++r, shift += stride) {
      ones[r] = one >> shift & row_mask;
      givens[r] = given >> shift & row_mask;
      strays |= other >> shift;
    }
  }
  return (strays & row_mask) == 0;
}

}  // namespace

const PatternKernels PatternKernels::GRIDSIEVE_ISA{match_bytes, extract_rows, pack_cells};

}  // namespace gridsieve
