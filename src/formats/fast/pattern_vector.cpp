// Compiled once for each instruction set.
#include <cstring>
#include "formats/fast/graph.hpp"
#include "formats/fast/narrow_numbers.hpp"
#include "formats/fast/pack_array.hpp"
#include "simd/lanes.hpp"

namespace gridsieve {
namespace {

using simd::Bytes;
using Flags = simd::Flags<std::uint8_t>;
constexpr std::size_t width = simd::lane_count<std::uint8_t>;
constexpr std::uint64_t all_lanes = (std::uint64_t{1} << width) - 1;

Bytes load(const char* from) {
  return Bytes::load_unaligned(reinterpret_cast<const std::uint8_t*>(from));
}
Bytes splat(int byte) { return simd::splat<std::uint8_t>(byte); }
std::uint64_t bits_of(Flags flags) { return simd::flag_bits(flags); }

// The lanes of a vector that hold some of the `left` bytes.
std::uint64_t lanes_within(std::size_t left) {
  return left >= width ? all_lanes : (std::uint64_t{1} << left) - 1;
}

Flags is_at_least(Bytes bytes, Bytes least) { return xsimd::max(bytes, least) == bytes; }
Flags is_within(Bytes bytes, int least, int most) {
  return is_at_least(splat(most - least), bytes - splat(least));
}

const char* find(const char* at, const char* end, char byte) {
  const Bytes wanted = splat(byte);
  for (; at < end; at += width) {
    if (const std::uint64_t bits = bits_of(load(at) == wanted); bits != 0)
      return at + __builtin_ctzll(bits);
  }
  return at;
}

const char* find_special(const char* at, const char* end, char first, char second) {
  for (; at < end; at += width) {
    const Bytes found = load(at);
    const std::uint64_t bits = bits_of((found == splat(first)) | (found == splat(second)) |
                                       is_at_least(found - splat(' '), splat(high_byte - ' ')));
    if (bits != 0) return at + __builtin_ctzll(bits);
  }
  return at;
}

std::uint64_t places_of(const char* sixty_four, char byte) {
  std::uint64_t bits = 0;
  for (std::size_t part = 0; part < 64; part += width)
    bits |= bits_of(load(sixty_four + part) == splat(byte)) << part;
  return bits;
}

std::size_t find_line_ends(const char* text, std::size_t length, std::uint32_t* ends,
                           std::size_t most) {
  constexpr std::uint64_t stopper = std::uint64_t{1} << 63;
  std::size_t count = 0;
  for (std::size_t at = 0; at < length && count < most; at += 64) {
    std::uint64_t bits = places_of(text + at, '\n');
    std::uint32_t* next = ends + count;
    count += __builtin_popcountll(bits);
    // Two are written even if they are not there, so that no branch depends on the lines' lengths.
    do {
      for (int written = 0; written < 2; ++written, bits &= bits - 1)
        *next++ = static_cast<std::uint32_t>(at + __builtin_ctzll(bits | stopper) + 1);
    } while (bits != 0);
  }
  while (count > most || (count > 0 && ends[count - 1] > length)) --count;
  return count;
}

// For each set of 8 bytes, the places of its members.
struct PlacesOfBits {
  constexpr PlacesOfBits() {
    for (unsigned bits = 0; bits < 256; ++bits) {
      for (int place = 7; place >= 0; --place) {
        if ((bits >> place & 1U) != 0) of[bits] = of[bits] << 8 | place;
      }
    }
  }
  std::uint64_t of[256]{};
};
constexpr PlacesOfBits places;

// Writes the bytes whose bits are set in `kept`, and returns how many those are.
std::size_t squeeze(Bytes bytes, std::uint64_t kept, char* out) {
  alignas(width) std::uint8_t stored[width];
  bytes.store_aligned(stored);
  std::size_t count = 0;
#pragma GCC unroll 4
  for (std::size_t at = 0; at < width; at += 8, kept >>= 8) {
    simd::pick_eight(stored + at, &places.of[kept & 0xFF], out + count);
    count += __builtin_popcountll(kept & 0xFF);
  }
  return count;
}

// `find_wide(text, narrowed)` flags where wide cells start, and sets what each becomes.
template <int Length, class FindWide>
std::size_t narrow_with(const char* text, std::size_t length, char* out, std::size_t wanted,
                        FindWide find_wide) {
  std::size_t written = 0;
  // The bytes of wide cells after their first, which may be in the next vector.
  std::uint64_t tails = 0;
  for (std::size_t at = 0; at < length && written < wanted; at += width, tails >>= width) {
    Bytes narrowed = splat(narrowed_blank);
    const Flags is_start = find_wide(text + at, narrowed);
    const std::uint64_t starts = bits_of(is_start);
    for (int next = 1; next < Length; ++next) tails |= starts << next;
    // A start within another cell is kept, and then no template fits.
    written +=
        squeeze(xsimd::select(is_start, narrowed, xsimd::min(load(text + at), splat(high_byte))),
                (starts | ~tails) & lanes_within(length - at), out + written);
  }
  return written;
}

template <int Length>
std::size_t narrow_words(const char* text, std::size_t length, const WideCell& wide, char* out,
                         std::size_t wanted) {
  if constexpr (Length < static_cast<int>(sizeof(wide.word))) {
    if (wide.length > Length) return narrow_words<Length + 1>(text, length, wide, out, wanted);
  }
  Bytes letters[Length];
  for (int i = 0; i < Length; ++i) letters[i] = splat(wide.word[i]);
  return narrow_with<Length>(text, length, out, wanted, [&](const char* at, Bytes&) {
    Flags is_word = load(at) == letters[0];
    for (int i = 1; i < Length; ++i) is_word = is_word & (load(at + i) == letters[i]);
    return is_word;
  });
}

std::size_t narrow(const char* text, std::size_t length, const WideCell& wide, char* out,
                   std::size_t wanted) {
  if (wide.word[0] != '\0') return narrow_words<2>(text, length, wide, out, wanted);
  return narrow_with<2>(text, length, out, wanted, [](const char* at, Bytes& narrowed) {
    const Bytes tens = load(at) - splat('0');
    const Bytes twice = tens + tens;
    const Bytes four_times = twice + twice;
    narrowed = four_times + four_times + twice + load(at + 1) + splat(high_byte - '0');
    return is_within(load(at), '1', '9') & is_within(load(at + 1), '0', '9') &
           ~is_within(load(at + 2), '0', '9');
  });
}

std::size_t count_narrowed(const char* narrowed, std::size_t length) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < length; at += width) {
    count += __builtin_popcountll(bits_of(is_at_least(load(narrowed + at), splat(high_byte))) &
                                  lanes_within(length - at));
  }
  return count;
}

// It returns `usually` if each byte is usual, and `otherwise` if the others are those of `rare`.
template <bool HasRare, class IsUsual>
Fit match_with(const char* text, std::size_t length, IsUsual is_usual, const char* rare,
               Fit usually, Fit otherwise) {
  Flags all_usual(true);
  Flags all_fit(true);
  const auto add = [&](std::size_t at, Flags excused) {
    const Bytes found = load(text + at);
    const Flags usual = excused | is_usual(found, at);
    all_usual = all_usual & usual;
    if constexpr (HasRare) all_fit = all_fit & (usual | (found == load(rare + at)));
  };
  if (length >= width) {
    // The last vector overlaps the one before it.
    for (std::size_t at = 0; at + width < length; at += width) add(at, Flags(false));
    add(length - width, Flags(false));
  } else {
    static constexpr char lane_numbers[] = {0,  1,  2,  3,  4,  5,  6,  7,  8,  9,  10,
                                            11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21,
                                            22, 23, 24, 25, 26, 27, 28, 29, 30, 31};
    static_assert(sizeof(lane_numbers) >= width);
    add(0, is_at_least(load(lane_numbers), splat(static_cast<int>(length))));
  }
  if (simd::all_set(all_usual)) return usually;
  return HasRare && simd::all_set(all_fit) ? otherwise : Fit::no;
}

template <class IsUsual>
Fit match(const char* text, std::size_t length, IsUsual is_usual, const char* rare, Fit usually,
          Fit otherwise) {
  return rare != nullptr ? match_with<true>(text, length, is_usual, rare, usually, otherwise)
                         : match_with<false>(text, length, is_usual, rare, usually, otherwise);
}

Fit match_colours(const ByteTemplate& bytes, const char* text) {
  const auto is_colour = [zeros = bytes.zeros, ones = bytes.ones](Bytes found, std::size_t at) {
    return (found == load(zeros + at)) | (found == load(ones + at));
  };
  return match(text, bytes.length, is_colour, bytes.blanks, Fit::finished, Fit::unfinished);
}

Fit match_clues(const ByteTemplate& bytes, const char* text) {
  const auto is_blank_or_clue = [&](Bytes found, std::size_t at) {
    const Bytes least = load(bytes.least_clues + at);
    const Flags is_wide = is_at_least(found, least) & ~(least == splat(narrowed_blank));
    return (found == load(bytes.blanks + at)) |
           (~simd::is_zero(least) & (is_within(found, '1', '9') | is_wide));
  };
  return match(text, bytes.length, is_blank_or_clue, bytes.ones, Fit::unfinished, Fit::finished);
}

// Each part of the result holds the cells of one segment. `start(part)` is where that begins.
template <bool Packed, class Start>
Bytes load_cells(const Segments& segments, Start start) {
  if constexpr (Packed) return simd::load_parts<std::uint8_t>(start);
  Bytes cells = splat(0);
  for (int next = 0; next < segments.loads * simd::part_bytes; next += simd::part_bytes) {
    cells |= simd::shuffle_parts(
        simd::load_parts<std::uint8_t>([&](int part) { return start(part) + next; }),
        simd::load_parts<std::uint8_t>([&](int) { return segments.shuffles + next; }));
  }
  return cells;
}

template <bool Packed, bool Others>
void pack_rows(const Segments segments, const char* text, Bytes one, Bytes blank, Bytes also_not,
               char* ones, char* others) {
  constexpr int parts = simd::part_count;
  for (int first = 0; first < segments.count; first += parts) {
    const Bytes cells = load_cells<Packed>(
        segments, [&](int part) { return text + segments.offsets[first + part]; });
    std::uint64_t mask = 0;
    std::memcpy(&mask, segments.masks + first, 2 * parts);
    const std::uint64_t one_bits = bits_of(cells == one) & mask;
    std::memcpy(ones + 2 * first, &one_bits, 2 * parts);
    if constexpr (Others) {
      const std::uint64_t other_bits = ~bits_of((cells == blank) | (cells == also_not)) & mask;
      std::memcpy(others + 2 * first, &other_bits, 2 * parts);
    }
  }
}

void pack(const Segments& segments, const char* text, char one, char blank, char also_not,
          char* ones, char* others) {
  const auto with = [&]<bool Packed>() {
    if (others == nullptr)
      return pack_rows<Packed, false>(segments, text, splat(one), splat(blank), splat(also_not),
                                      ones, others);
    pack_rows<Packed, true>(segments, text, splat(one), splat(blank), splat(also_not), ones,
                            others);
  };
  return segments.step == 1 ? with.operator()<true>() : with.operator()<false>();
}

std::size_t gather_clues(const char* text, std::size_t length, std::uint8_t* clues) {
  std::size_t count = 0;
  for (std::size_t first = 0; first < length; first += width) {
    const Bytes found = load(text + first);
    const Flags is_wide = is_at_least(found, splat(high_byte + 1));
    count += squeeze(found - xsimd::select(is_wide, splat(high_byte), splat('0')),
                     bits_of(is_wide | is_within(found, '1', '9')) & lanes_within(length - first),
                     reinterpret_cast<char*>(clues + count));
  }
  return count;
}

template <bool Blanks>
std::size_t match_repeated(const ByteTemplate bytes, const char* text, std::size_t length) {
  constexpr std::size_t step = 4 * width;
  static_assert(step <= template_overhang);
  std::size_t phase = 0;
  for (std::size_t done = 0; done < length; done += step) {
    const auto fits = [&](std::size_t at) {
      const Bytes found = load(text + done + at);
      const auto colour =
          (found == load(bytes.zeros + phase + at)) | (found == load(bytes.ones + phase + at));
      if constexpr (Blanks)
        return colour | (found == load(bytes.blanks + phase + at));
      else
        return colour;
    };
    if (!simd::all_set((fits(0) & fits(width)) & (fits(2 * width) & fits(3 * width)))) {
      std::size_t at = 0;
      while (simd::all_set(fits(at))) at += width;
      return done + at + __builtin_ctzll(~simd::flag_bits(fits(at)));
    }
    phase += step;
    if (phase >= bytes.length) phase -= bytes.length;
  }
  return length;
}

std::size_t match_many(const ByteTemplate& bytes, const char* text, std::size_t length) {
  return bytes.blanks != nullptr ? match_repeated<true>(bytes, text, length)
                                 : match_repeated<false>(bytes, text, length);
}

// A vector takes one segment in each of its parts. The last vector of a grid may spill into the
// next grid's first rows, so it goes first and they are written after it.
template <bool Packed>
void pack_columns(const Segments segments, const char* text, std::size_t stride, std::size_t count,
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
      const Bytes cells =
          load_cells<Packed>(segments, [&](int part) { return record + offsets[part]; });
      const std::uint64_t bits = (simd::flag_bits(cells == wanted) ^ flip) & mask;
      std::memcpy(out, &bits, 2 * parts);
    }
  }
}

void pack_many(const Segments& segments, const char* text, std::size_t stride, std::size_t count,
               char symbol, bool invert, char* rows) {
  constexpr std::uint64_t all = ~std::uint64_t{0};
  if (segments.step > 1)
    return pack_columns<false>(segments, text, stride, count, symbol, invert ? all : 0, rows);
  if (invert) return pack_columns<true>(segments, text, stride, count, symbol, all, rows);
  pack_columns<true>(segments, text, stride, count, symbol, 0, rows);
}

}  // namespace
}  // namespace gridsieve

#include "formats/fast/walk.hpp"

const gridsieve::PatternKernels gridsieve::PatternKernels::GRIDSIEVE_ISA = these_kernels;
