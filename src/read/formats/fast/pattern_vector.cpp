// Compiled once for each instruction set.
#include <cstring>
#include "core/simd/lanes.hpp"
#include "read/formats/fast/graph.hpp"
#include "read/formats/fast/narrow_numbers.hpp"
#include "read/formats/fast/pack_array.hpp"

namespace gridsieve {
namespace {

using simd::Bytes;
using Flags = simd::Flags<std::uint8_t>;
constexpr std::size_t width = simd::lane_count<std::uint8_t>;
constexpr std::uint64_t all_lanes = ~std::uint64_t{0} >> (64 - width);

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

const char* find_other_than_digit(const char* at, const char* end) {
  for (; at < end; at += width) {
    if (const std::uint64_t bits = bits_of(is_within(load(at), '0', '9')); bits != all_lanes)
      return at + __builtin_ctzll(~bits);
  }
  return at;
}

template <bool OrHigh>
std::uint64_t special_bits(const char* at, char first, char second) {
  const Bytes found = load(at);
  const Flags is_odd = OrHigh ? is_at_least(found - splat(' '), splat(high_byte - ' '))
                              : is_at_least(splat(' ' - 1), found);
  return bits_of((found == splat(first)) | (found == splat(second)) | is_odd);
}

class Block {
 public:
  explicit Block(const char* at) {
    for (std::size_t part = 0; part < parts; ++part) bytes_[part] = load(at + part * width);
  }

  [[nodiscard]] Block with_bits(int bits) const {
    Block block = *this;
    for (Bytes& bytes : block.bytes_) bytes |= splat(bits);
    return block;
  }
  [[nodiscard]] std::uint64_t equal(int byte) const {
    return where([&](Bytes bytes) { return bytes == splat(byte); });
  }
  [[nodiscard]] std::uint64_t within(int least, int most) const {
    return where([&](Bytes bytes) { return is_within(bytes, least, most); });
  }

 private:
  static constexpr std::size_t parts = 64 / width;

  template <class Test>
  [[nodiscard]] std::uint64_t where(Test test) const {
    std::uint64_t bits = 0;
    for (std::size_t part = 0; part < parts; ++part)
      bits |= bits_of(test(bytes_[part])) << part * width;
    return bits;
  }

  Bytes bytes_[parts];
};

std::size_t find_line_ends(const char* text, std::size_t length, std::uint32_t* ends,
                           std::size_t most) {
  constexpr std::uint64_t stopper = std::uint64_t{1} << 63;
  std::size_t count = 0;
  for (std::size_t at = 0; at < length && count < most; at += 64) {
    std::uint64_t bits = Block(text + at).equal('\n');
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

std::size_t copy_kept(const char* at, std::uint64_t kept, char* out) {
  return squeeze(load(at), kept, out);
}

std::size_t copy_unescaped(const char* at, char escape, char* out) {
  const Bytes bytes = load(at);
  const Bytes next = load(at + 1);
  const Flags is_escape = bytes == splat(escape);
  const Flags is_line_end = next == splat('n');
  const std::uint64_t escapes = bits_of(is_escape);
  // In CSV, the quote that is escaped looks like an escape too.
  const std::uint64_t firsts = escapes & ~(escapes << 1);
  const std::uint64_t known = bits_of(is_line_end | (next == splat('"'))) & all_lanes >> 1;
  if (((firsts & ~known) | (escapes & ~firsts & ~(firsts << 1))) != 0) return 0;
  return squeeze(
      xsimd::select(is_escape,
                    xsimd::select(is_line_end & (bytes == splat('\\')), splat('\n'), splat('"')),
                    bytes),
      ~(firsts << 1), out);
}

std::uint64_t among(const char* at, const ByteSet& set) {
  static constexpr std::uint8_t bits[] = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  const auto look_up = [](const std::uint8_t* table, Bytes lanes) {
    return simd::shuffle_parts(simd::load_parts<std::uint8_t>([&](int) { return table; }), lanes);
  };
  const Bytes bytes = load(at);
  const Bytes low = bytes & splat(high_byte + 15);
  const Bytes high = simd::as<std::uint8_t>(simd::as<std::uint16_t>(bytes) >> 4) & splat(15);
  const Bytes row = look_up(set.rows[0], low) | look_up(set.rows[1], low ^ splat(high_byte));
  return ~bits_of(simd::is_zero(row & look_up(bits, high))) & all_lanes;
}

// The bytes of a vector that belong to wide cells, and those of the next.
class WideBytes {
 public:
  // Longer cells come first, and a shorter one within them is none.
  void add(std::uint64_t starts, int length) {
    starts &= ~(starts_ | static_cast<std::uint64_t>(tails_));
    const Span tails = Span{starts} * ((std::uint64_t{1} << length) - 2);
    starts_ |= starts;
    overlaps_ |= starts_ & static_cast<std::uint64_t>(tails);
    tails_ |= tails;
  }
  [[nodiscard]] bool overlap() const { return overlaps_ != 0; }
  // Up to the first overlap. It moves on to the next vector.
  std::uint64_t take_kept() {
    const std::uint64_t kept = ~static_cast<std::uint64_t>(tails_) & ~overlaps_ & (overlaps_ - 1);
    tails_ >>= width;
    starts_ = 0;
    return kept;
  }

 private:
  __extension__ using Span = unsigned __int128;
  std::uint64_t starts_ = 0;
  std::uint64_t overlaps_ = 0;
  Span tails_ = 0;
};

// `find_wide(text, wide_bytes)` adds the wide cells. It returns what each becomes, and 0 elsewhere.
template <class FindWide>
std::size_t narrow_with(const char* text, std::size_t length, char* out, std::size_t wanted,
                        FindWide find_wide) {
  std::size_t written = 0;
  WideBytes wide;
  for (std::size_t at = 0; at < length && written < wanted && !wide.overlap(); at += width) {
    const Bytes narrowed =
        xsimd::max(find_wide(text + at, wide), xsimd::min(load(text + at), splat(high_byte)));
    written += squeeze(narrowed, wide.take_kept() & lanes_within(length - at), out + written);
  }
  return written;
}

std::size_t narrow_clues(const char* text, std::size_t length, char* out, std::size_t wanted) {
  return narrow_with(text, length, out, wanted, [](const char* at, WideBytes& wide) {
    const Bytes tens = load(at) - splat('0');
    const Bytes twice = tens + tens;
    const Bytes four_times = twice + twice;
    const Flags is_clue = is_within(load(at), '1', '9') & is_within(load(at + 1), '0', '9') &
                          ~is_within(load(at + 2), '0', '9');
    wide.add(bits_of(is_clue), 2);
    return simd::keep_if(is_clue,
                         four_times + four_times + twice + load(at + 1) + splat(high_byte - '0'));
  });
}

template <int Count>
std::size_t narrow_words(const char* text, std::size_t length, const WideCells& cells, char* out,
                         std::size_t wanted) {
  // The first letters stay in registers. A shorter word has its first one again.
  constexpr int held = 4;
  Bytes letters[Count][held];
  int offsets[Count][held];
  for (int i = 0; i < Count; ++i) {
    for (int k = 0; k < held; ++k) {
      offsets[i][k] = k < cells.words[i].length ? k : 0;
      letters[i][k] = splat(cells.words[i].text[offsets[i][k]]);
    }
  }
  return narrow_with(text, length, out, wanted, [&](const char* at, WideBytes& wide) {
    Bytes narrowed = splat(0);
    for (int i = 0; i < Count; ++i) {
      const WideWord& word = cells.words[i];
      Flags is_word = load(at) == letters[i][0];
      for (int k = 1; k < held; ++k)
        is_word = is_word & (load(at + offsets[i][k]) == letters[i][k]);
      for (int k = held; k < word.length; ++k)
        is_word = is_word & (load(at + k) == splat(word.text[k]));
      wide.add(bits_of(is_word), word.length);
      narrowed = xsimd::max(narrowed, simd::keep_if(is_word, splat(narrowed_word - i)));
    }
    return narrowed;
  });
}

std::size_t narrow(const char* text, std::size_t length, const WideCells& wide, char* out,
                   std::size_t wanted) {
  switch (wide.word_count) {
    case 0: return narrow_clues(text, length, out, wanted);
    case 1: return narrow_words<1>(text, length, wide, out, wanted);
    case 2: return narrow_words<2>(text, length, wide, out, wanted);
    default: return narrow_words<3>(text, length, wide, out, wanted);
  }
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
    static constexpr struct LaneNumbers {
      constexpr LaneNumbers() {
        for (std::size_t lane = 0; lane < width; ++lane) of[lane] = static_cast<char>(lane);
      }
      char of[width]{};
    } lane_numbers;
    add(0, is_at_least(load(lane_numbers.of), splat(static_cast<int>(length))));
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
    const Flags is_wide = is_at_least(found, least) & ~(least == splat(narrowed_word));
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
  const auto pack_vector = [&](std::ptrdiff_t first) {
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
  };
  for (std::ptrdiff_t group = 0; group < segments.count; group += segment_group) {
    for (int first = 0; first < segment_group; first += parts) pack_vector(group + first);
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

#include "read/formats/fast/walk.hpp"

const gridsieve::PatternKernels gridsieve::PatternKernels::GRIDSIEVE_ISA = these_kernels;
