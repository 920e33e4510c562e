#include <cstring>
#include "read/formats/fast/graph.hpp"
#include "read/formats/fast/narrow_numbers.hpp"

namespace gridsieve {
namespace {

bool is_within(char c, char least, char most) { return c >= least && c <= most; }
std::uint8_t as_byte(char c) { return static_cast<std::uint8_t>(c); }

const char* find(const char* at, const char* end, char byte) {
  while (at < end && *at != byte) ++at;
  return at;
}

const char* find_other_than_digit(const char* at, const char* end) {
  while (at < end && is_within(*at, '0', '9')) ++at;
  return at;
}

constexpr std::size_t width = 4;

template <bool OrHigh>
std::uint64_t special_bits(const char* at, char first, char second) {
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < width; ++i) {
    const std::uint8_t byte = as_byte(at[i]);
    const bool is_odd = byte < ' ' || (OrHigh && byte >= high_byte);
    bits |= std::uint64_t{at[i] == first || at[i] == second || is_odd} << i;
  }
  return bits;
}

std::uint64_t among(const char* at, const ByteSet& set) {
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < width; ++i) {
    const std::uint8_t byte = as_byte(at[i]);
    bits |= static_cast<std::uint64_t>(set.rows[byte / 128][byte % 16] >> byte / 16 % 8 & 1) << i;
  }
  return bits;
}

std::size_t copy_kept(const char* at, std::uint64_t kept, char* out) {
  std::size_t count = 0;
  for (std::size_t i = 0; i < width; count += kept >> i++ & 1) out[count] = at[i];
  return count;
}

std::size_t copy_unescaped(const char* at, char escape, char* out) {
  return find(at, at + width, escape) == at + width ? copy_kept(at, ~std::uint64_t{0}, out) : 0;
}

// It keeps each bit of the bytes in a word of its own, so that a test takes eight steps.
class Block {
 public:
  [[gnu::noinline]] explicit Block(const char* at) {
    for (int first = 0; first < 64; first += 8) {
      std::uint64_t bytes = 0;
      std::memcpy(&bytes, at + first, sizeof(bytes));
      for (int bit = 0; bit < 8; ++bit)
        planes_[bit] |= (bytes >> bit & 0x0101010101010101) * 0x0102040810204080 >> 56 << first;
    }
  }

  [[nodiscard]] Block with_bits(int bits) const {
    Block block = *this;
    for (int bit = 0; bit < 8; ++bit) block.planes_[bit] |= all_if(bits, bit);
    return block;
  }
  [[nodiscard]] std::uint64_t equal(int byte) const {
    std::uint64_t differ = 0;
    for (int bit = 0; bit < 8; ++bit) differ |= planes_[bit] ^ all_if(byte, bit);
    return ~differ;
  }
  [[nodiscard]] std::uint64_t within(int least, int most) const {
    return at_least(least) & (most == 0xFF ? ~std::uint64_t{0} : ~at_least(most + 1));
  }

 private:
  static std::uint64_t all_if(int byte, int bit) {
    return -static_cast<std::uint64_t>(byte >> bit & 1);
  }

  [[nodiscard]] std::uint64_t at_least(int byte) const {
    std::uint64_t bits = ~std::uint64_t{0};
    for (int bit = 0; bit < 8; ++bit)
      bits = all_if(byte, bit) != 0 ? bits & planes_[bit] : bits | planes_[bit];
    return bits;
  }

  std::uint64_t planes_[8]{};
};

std::size_t find_line_ends(const char* text, std::size_t length, std::uint32_t* ends,
                           std::size_t most) {
  std::size_t count = 0;
  for (const char* at = text;
       count < most &&
       (at = static_cast<const char*>(std::memchr(at, '\n', text + length - at))) != nullptr;)
    ends[count++] = static_cast<std::uint32_t>(++at - text);
  return count;
}

// Returns how many bytes the cell takes.
int narrow_cell(const char* at, const WideCells& wide, char& narrowed) {
  for (int i = 0; i < wide.word_count; ++i) {
    const WideWord& word = wide.words[i];
    narrowed = static_cast<char>(narrowed_word - i);
    if (*at == word.text[0] && std::memcmp(at, word.text, word.length) == 0) return word.length;
  }
  const bool is_clue = wide.word_count == 0 && is_within(at[0], '1', '9') &&
                       is_within(at[1], '0', '9') && !is_within(at[2], '0', '9');
  narrowed = static_cast<char>(is_clue ? high_byte + 10 * (at[0] - '0') + at[1] - '0'
                               : as_byte(*at) < high_byte ? *at
                                                          : high_byte);
  return is_clue ? 2 : 1;
}

std::size_t narrow(const char* text, std::size_t length, const WideCells& wide, char* narrowed,
                   std::size_t wanted) {
  std::size_t written = 0;
  for (std::size_t at = 0; at < length && written < wanted; ++written)
    at += narrow_cell(text + at, wide, narrowed[written]);
  return written;
}

// The tests are added up, not short-circuited: the cells are too random to predict.
// It returns `usually` if each byte is usual, and `otherwise` if the others are those of `rare`.
template <class IsUsual>
Fit match(const char* text, std::size_t length, IsUsual is_usual, const char* rare, Fit usually,
          Fit otherwise) {
  int all_fit = 1;
  int all_usual = 1;
  for (std::size_t at = 0; at < length; ++at) {
    const int usual = is_usual(text[at], at);
    all_usual &= usual;
    all_fit &= usual | int{rare != nullptr && text[at] == rare[at]};
  }
  return all_usual != 0 ? usually : all_fit != 0 ? otherwise : Fit::no;
}

Fit match_colours(const ByteTemplate& bytes, const char* text) {
  const auto is_colour = [&](char found, std::size_t at) {
    return int{found == bytes.zeros[at]} | int{found == bytes.ones[at]};
  };
  return match(text, bytes.length, is_colour, bytes.blanks, Fit::finished, Fit::unfinished);
}

Fit match_clues(const ByteTemplate& bytes, const char* text) {
  const auto is_blank_or_clue = [&](char found, std::size_t at) {
    const std::uint8_t least = as_byte(bytes.least_clues[at]);
    return int{found == bytes.blanks[at]} |
           (int{least != 0} & (int{is_within(found, '1', '9')} |
                               (int{as_byte(found) >= least} & int{least != narrowed_word})));
  };
  return match(text, bytes.length, is_blank_or_clue, bytes.ones, Fit::unfinished, Fit::finished);
}

template <class Test>
void pack_plane(const Segments& segments, const char* text, char* rows, Test test) {
  for (int segment = 0; segment < segments.count; ++segment, rows += 2) {
    const char* cell = text + segments.offsets[segment];
    unsigned bits = 0;
    for (int c = 0; segments.masks[segment] >> c != 0; ++c, cell += segments.step)
      bits |= unsigned{test(*cell)} << c;
    const auto word = static_cast<std::uint16_t>(bits);
    std::memcpy(rows, &word, 2);
  }
}

void pack(const Segments& segments, const char* text, char one, char blank, char also_not,
          char* ones, char* others) {
  pack_plane(segments, text, ones, [&](char cell) { return cell == one; });
  if (others != nullptr)
    pack_plane(segments, text, others,
               [&](char cell) { return cell != blank && cell != also_not; });
}

std::size_t gather_clues(const char* text, std::size_t length, std::uint8_t* clues) {
  std::size_t count = 0;
  for (std::size_t at = 0; at < length; ++at) {
    const bool is_wide = as_byte(text[at]) > high_byte;
    clues[count] = as_byte(text[at]) - (is_wide ? high_byte : '0');
    count += is_wide || is_within(text[at], '1', '9') ? 1 : 0;
  }
  return count;
}

std::size_t match_many(const ByteTemplate& bytes, const char* text, std::size_t length) {
  const char* blank = bytes.blanks != nullptr ? bytes.blanks : bytes.zeros;
  std::size_t phase = 0;
  for (std::size_t at = 0; at < length; ++at) {
    // Added up, not short-circuited: the colours are too random to predict.
    const int fits = int{text[at] == bytes.zeros[phase]} + int{text[at] == bytes.ones[phase]} +
                     int{text[at] == blank[phase]};
    if (fits == 0) return at;
    if (++phase == bytes.length) phase = 0;
  }
  return length;
}

void pack_many(const Segments& segments, const char* text, std::size_t stride, std::size_t count,
               char symbol, bool invert, char* rows) {
  for (std::size_t record = 0; record < count;
       ++record, text += stride, rows += 2 * segments.count) {
    pack_plane(segments, text, rows, [&](char cell) { return (cell == symbol) != invert; });
  }
}

bool pack_array(const char* cells, std::size_t rows, int columns, std::size_t line_bytes,
                char* ones, char* known) {
  bool fits = true;
  for (std::size_t r = 0; r < rows; ++r) {
    std::uint64_t row_ones = 0;
    std::uint64_t row_known = 0;
    for (int c = 0; c < columns; ++c, ++cells) {
      const bool is_colour = *cells == 0 || *cells == 1;
      fits &= is_colour || (known != nullptr && *cells == '\xFF');
      row_ones |= std::uint64_t{*cells == 1} << c;
      row_known |= std::uint64_t{is_colour} << c;
    }
    std::memcpy(ones + r * line_bytes, &row_ones, sizeof(row_ones));
    if (known != nullptr) std::memcpy(known + r * line_bytes, &row_known, sizeof(row_known));
  }
  return fits;
}

}  // namespace
}  // namespace gridsieve

#include "read/formats/fast/walk.hpp"

const gridsieve::PatternKernels gridsieve::PatternKernels::scalar = these_kernels;
