// Where strings end, and whether JSON allows them. Part of the walk; see walk.hpp.
// It works on blocks of 64 bytes. Bit i of a mask is about byte i.
#pragma once

#include "read/formats/fast/graph.hpp"

namespace gridsieve {
namespace {

using Bits = std::uint64_t;
constexpr int block_bytes = 64;

inline Bits lowest_bits(std::size_t count) {
  return count < block_bytes ? (Bits{1} << count) - 1 : ~Bits{0};
}

// The bits up to the lowest that is set, and that one. All, if none is.
inline Bits through_lowest(Bits bits) { return bits ^ (bits - 1); }

// Each bit says whether an odd number are set up to it.
inline Bits parities(Bits bits) {
  for (int distance = 1; distance < block_bytes; distance *= 2) bits ^= bits << distance;
  return bits;
}

// Moves marks along the text, and keeps the one that leaves a block for the next.
class Mover {
 public:
  Bits step(Bits marks) {
    const Bits moved = marks << 1 | kept_;
    kept_ = marks >> 63;
    return moved;
  }
  // To the first byte that is not in `run`.
  Bits pass(Bits marks, Bits run) {
    kept_ = __builtin_add_overflow(marks | kept_, run, &marks) ? 1 : 0;
    return marks & ~run;
  }
  Bits step_and_pass(Bits marks, Bits run) {
    const Bits moved = pass(marks << 1, run);
    kept_ |= marks >> 63;
    return moved;
  }

 private:
  Bits kept_ = 0;
};

// The first of two bytes, a control or, if asked for, one that is not ASCII. Or else a place that
// is not before the end.
template <bool OrHigh>
const char* find_special(const char* at, const char* end, char first, char second) {
  for (; at < end; at += width) {
    if (const Bits bits = special_bits<OrHigh>(at, first, second); bits != 0)
      return at + __builtin_ctzll(bits);
  }
  return at;
}

// A run of backslashes escapes the byte behind it if its length is odd.
class Escapes {
 public:
  // Backslashes themselves are left out.
  Bits escaped_by(Bits backslashes) {
    constexpr Bits even = 0x5555555555555555;
    const Bits runs = backslashes & ~is_next_escaped_;
    const Bits starts = runs & ~(runs << 1);
    Bits from_odd = 0;
    const bool runs_on = __builtin_add_overflow(runs, starts & ~even, &from_odd);
    const Bits escaped = ((runs + (starts & even)) & ~even) | (from_odd & even) | is_next_escaped_;
    is_next_escaped_ = runs_on ? 1 : 0;
    return escaped & ~backslashes;
  }
  [[nodiscard]] Bits is_next_escaped() const { return is_next_escaped_; }

 private:
  Bits is_next_escaped_ = 0;
};

// Checks escapes and UTF-8, block after block. It allows half a surrogate pair, as the general
// reader does.
class StringCheck {
 public:
  [[gnu::always_inline]] void look_at(const Block& block, const char* at) {
    quotes = block.equal('"');
    backslashes = block.equal('\\');
    faults = block.within(0, ' ' - 1);
    if ((backslashes | escapes_.is_next_escaped() | owed_digits_) != 0) look_at_escapes(block, at);
    const Bits high = block.within(high_byte, 0xFF);
    if ((high | owed_tails_) != 0) look_at_utf8(block, at, high);
  }

  // Of the last block.
  Bits quotes = 0;  // that are not escaped
  Bits backslashes = 0;
  Bits faults = 0;

 private:
  [[gnu::always_inline]] void look_at_escapes(const Block& block, const char* at) {
    const Bits escaped = escapes_.escaped_by(backslashes);
    Bits others = escaped & ~quotes & ~block.equal('n');
    quotes &= ~escaped;
    if ((others | owed_digits_) == 0) return;
    const Bits units = others & block.equal('u');
    const Bits hex = block.within('0', '9') | block.within('a', 'f') | block.within('A', 'F');
    faults |= (units << 1 | units << 2 | units << 3 | units << 4 | owed_digits_) & ~hex;
    owed_digits_ = units >> 63 | units >> 62 | units >> 61 | units >> 60;
    for (others &= ~units; others != 0; others &= others - 1) {
      const char letter = at[__builtin_ctzll(others)];
      if (letter != '/' && letter != 't' && letter != 'r' && letter != 'b' && letter != 'f')
        faults |= others & -others;
    }
  }

  [[gnu::always_inline]] void look_at_utf8(const Block& block, const char* at, Bits high) {
    const Bits leads = block.within(0xC2, 0xF4);
    const Bits tails = block.within(high_byte, 0xBF);
    const Bits of_three = block.within(0xE0, 0xF4);
    Bits owed = leads << 1 | of_three << 2 | owed_tails_;
    owed_tails_ = leads >> 63 | of_three >> 62;
    if (of_three != 0) {
      // These are spelt longer than they need be, or are surrogates, or are beyond Unicode.
      const Block next(at + 1);
      const Bits is_low = next.within(high_byte, 0x9F);
      faults |= (block.equal(0xE0) & is_low) | (block.equal(0xED) & ~is_low);
      if (const Bits of_four = block.within(0xF0, 0xF4); of_four != 0) {
        const Bits is_lowest = next.within(high_byte, 0x8F);
        faults |= (block.equal(0xF0) & is_lowest) | (block.equal(0xF4) & ~is_lowest);
        owed |= of_four << 3;
        owed_tails_ |= of_four >> 61;
      }
    }
    faults |= (owed ^ tails) | (high & ~leads & ~tails);
  }

  Escapes escapes_;
  // What the last block asks of the first bytes of the next.
  Bits owed_digits_ = 0;
  Bits owed_tails_ = 0;
};

[[gnu::noinline]] inline const char* end_of_odd_string(const char* at, const char* end,
                                                       bool& has_escapes) {
  StringCheck check;
  Bits backslashes = 0;
  for (; at < end; at += block_bytes) {
    check.look_at(Block(at), at);
    const Bits within = through_lowest(check.quotes);
    if ((check.faults & within) != 0) return nullptr;
    backslashes |= check.backslashes & within;
    if (check.quotes == 0) continue;
    has_escapes = backslashes != 0;
    at += __builtin_ctzll(check.quotes);
    break;
  }
  return at < end ? at : nullptr;
}

// The closing quote of the string whose text starts at `at`, or null if JSON does not allow it.
inline const char* closing_json_quote(const char* at, const char* end, bool& has_escapes) {
  has_escapes = false;
  at = find_special<true>(at, end, '"', '\\');
  return at < end && *at == '"' ? at : end_of_odd_string(at, end, has_escapes);
}

// The same for a quoted field of CSV, whose line ends it counts.
inline const char* closing_csv_quote(const char* at, const char* end, std::uint32_t& lines) {
  const char* first = find_special<false>(at, at + width, '"', '"');
  if (first < end && first[0] == '"' && first[1] != '"') return first;
  for (Bits is_open = 0; at < end; at += block_bytes) {
    const Block block(at);
    const Bits quotes = block.equal('"');
    const Bits odd = parities(quotes) ^ is_open;
    const Bits closes = quotes & odd & ~(quotes >> 1 | Bits{at[block_bytes] == '"'} << 63);
    lines += __builtin_popcountll(block.equal('\n') & through_lowest(closes));
    is_open = -(odd >> 63);
    if (closes == 0) continue;
    at += __builtin_ctzll(closes);
    break;
  }
  return at < end ? at : nullptr;
}

inline void unescape(const char*& text, const char* end, char escape, char*& out) {
  const char* at = text;
  char* to = out;
  while (at < end) {
    // The last vector may reach behind the end, where its escapes mean nothing.
    if (const std::size_t written = at + width < end ? copy_unescaped(at, escape, to) : 0) {
      at += width;
      to += written;
      continue;
    }
    const char* next = find(at, end - at < block_bytes ? end : at + block_bytes, escape);
    const bool is_escape = next < end && next < at + block_bytes;
    const std::ptrdiff_t plain = (next < end ? next : end) - at;
    std::memcpy(to, at, block_bytes);
    at += plain;
    to += plain;
    if (!is_escape) continue;
    if (at[1] != 'n' && at[1] != '"' && at[1] != '\\') break;
    *to++ = at[1] == 'n' ? '\n' : at[1];
    at += 2;
  }
  text = at;
  out = to;
}

}  // namespace
}  // namespace gridsieve
