// Knows most titles at a glance. Part of the walk; see walk.hpp.
#pragma once

#include "read/formats/fast/scan_text.hpp"

namespace gridsieve {
namespace {

// It is a shortcut for `is_title_anywhere`. Returns 0, or a width such that the line is a title
// between any rows that are wider. Of a single word it is the exact width, and rows may be narrower
// too.
inline std::uint32_t title_width(const char* at, std::size_t length, const TitleBytes& bytes,
                                 bool& has_hash) {
  if (length == 0 || length >= block_bytes) return 0;
  const Bits all = (Bits{1} << length) - 1;
  const auto where = [&](const ByteSet& set) {
    Bits bits = among(at, set);
    for (std::size_t done = width; done < length; done += width)
      bits |= among(at + done, set) << done;
    return bits & all;
  };
  const Bits separators = where(bytes.separators);
  const Bits letters = where(bytes.letters);
  const Bits words = where(bytes.in_words_only) & (letters << 1 | letters >> 1);
  Bits stretches = where(bytes.cells);
  for (int distance = 1; distance <= 4; distance *= 2) stretches &= stretches >> distance;
  const Block block(at);
  const Bits hashes = block.equal('#') & all;
  const Bits boxes = block.equal(0xE2) << 1 & block.within(0x94, 0x95) & all;
  const int fields = __builtin_popcountll(separators) + 1;
  // Quotes and brackets around it may be taken off, and leave a single word.
  const Bits ends = 1 | Bits{1} << (length - 1);
  const Bits faults =
      where(bytes.odd) | boxes | stretches | (separators & ends) |
      (*at == '[' ? (separators & (ends << 1 | ends >> 1)) | Bits{fields == 1} : 0) |
      // Letters behind a hash may be a comment, which does not count towards the width.
      (letters & ~through_lowest(hashes));
  constexpr int fewest_lone_cells = 8;
  if (faults != 0 || words == 0 || fields >= fewest_lone_cells || *at == '"' || *at == '\'' ||
      *at == '\xEF')
    return 0;
  has_hash = hashes != 0;
  return separators == 0 ? length : fields;
}

// The line must have a `title_width`. Its number is a word by itself, so only a longer one could
// make it look like a row.
[[gnu::noinline]] inline void keep_usual_title(const char* at, const char* end, UsualTitle& usual) {
  constexpr int most_digits = 7;
  const auto length = static_cast<std::uint32_t>(end - at);
  std::uint32_t number = length;
  while (at[number - 1] >= '0' && at[number - 1] <= '9') --number;
  if (at[number - 1] != ' ' || length - number > most_digits || length >= sizeof(usual.bytes))
    return;
  usual = {.length = length, .tried_length = length};
  std::memcpy(usual.bytes, at, length + 1);
  std::memset(usual.mask, 0xFF, length + 1);
  std::memset(reinterpret_cast<char*>(usual.mask) + number, 0xF0, length - number);
  std::memset(reinterpret_cast<char*>(usual.sixes) + number, 6, length - number);
}

// No search is needed for its end, so the next row need not wait for one.
inline bool is_usual_title(const char* at, const UsualTitle& usual) {
  std::uint64_t faults = 0;
  for (int i = 0; i < UsualTitle::words; ++i) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, at + sizeof(bytes) * i, sizeof(bytes));
    faults |=
        ((bytes ^ usual.bytes[i]) | ((bytes + usual.sixes[i]) ^ usual.bytes[i])) & usual.mask[i];
  }
  return faults == 0 && usual.length > 0;
}

}  // namespace
}  // namespace gridsieve
