// Where JSON's strings and escapes end, which simdjson does not tell.
#pragma once

#include "system/io/text.hpp"

namespace gridsieve {

// The offset of the quote that closes the one at `open`, or of the end. In JSON that is itself in a
// string, `depth` is 1, and each of the two stands behind a backslash.
inline std::size_t end_of_string(std::string_view text, std::size_t open, int depth = 0) {
  const std::size_t own = (std::size_t{1} << depth) - 1;
  for (std::size_t quote = open; (quote = text.find(text[open], quote + 1)) != npos;) {
    const std::size_t backslashes = quote - 1 - text.find_last_not_of('\\', quote - 1);
    if (backslashes % (2 * own + 2) == own) return quote;
  }
  return text.size();
}

inline std::optional<unsigned> code_unit_at(std::string_view text) {
  if (text.size() < 6 || !text.starts_with("\\u")) return std::nullopt;
  static constexpr CharacterSet is_hex("0123456789abcdefABCDEF");
  unsigned unit = 0;
  bool are_hex = true;
  for (const char digit : text.substr(2, 4)) {
    are_hex &= is_hex(digit);
    unit = 16 * unit + digit % 16 + digit / 64 * 9;
  }
  return are_hex ? std::optional(unit) : std::nullopt;
}

// Of the escape that starts the text, or 0 if JSON does not allow it.
inline std::size_t escape_length(std::string_view text) {
  if (text.size() >= 2 && contains("\"\\/bfnrt", text[1])) return 2;
  const std::optional<unsigned> unit = code_unit_at(text);
  if (!unit) return 0;
  if (*unit < 0xD800 || *unit > 0xDFFF) return 6;
  const unsigned low = code_unit_at(text.substr(6)).value_or(0);
  return *unit < 0xDC00 && low >= 0xDC00 && low <= 0xDFFF ? 12 : 0;
}

// Takes the escape off the front of `text`, writes up to four bytes of UTF-8, and returns their
// end. One that JSON does not allow becomes U+FFFD.
inline char* decode_escape(std::string_view& text, char* out) {
  constexpr std::string_view letters = "nt\"\\/rbf";
  constexpr std::string_view meanings = "\n\t\"\\/\r\b\f";
  for (std::size_t i = 0; i < letters.size() && text.size() > 1 && text[1] != 'u'; ++i) {
    if (text[1] != letters[i]) continue;
    text.remove_prefix(2);
    *out = meanings[i];
    return out + 1;
  }
  const std::optional<unsigned> unit = code_unit_at(text);
  unsigned point = unit.value_or(0xFFFD);
  std::size_t length = unit ? 6 : 1;
  if (point >= 0xD800 && point <= 0xDFFF) {
    length = std::max(length, escape_length(text));
    const unsigned low = code_unit_at(text.substr(6)).value_or(0);
    point = length == 6 ? 0xFFFD : 0x10000 + (point % 0x400 << 10) + low % 0x400;
  }
  text.remove_prefix(length);
  const int tails = int{point >= 0x80} + int{point >= 0x800} + int{point >= 0x10000};
  *out++ = static_cast<char>(tails == 0 ? point : 0xFF80 >> tails | point >> 6 * tails);
  for (int left = tails - 1; left >= 0; --left)
    *out++ = static_cast<char>(0x80 | (point >> 6 * left & 0x3F));
  return out;
}

}  // namespace gridsieve
