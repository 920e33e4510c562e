// Small operations on lines of text.
#pragma once

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <string>
#include <string_view>

#include <array>
#include <bit>
#include <cstring>
#include <span>
#include "gridsieve/size.hpp"
#include "system/io/encoding.hpp"

namespace gridsieve {

inline constexpr std::size_t npos = std::string_view::npos;

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
constexpr bool is_control(char c) {
  return c != '\t' && (static_cast<unsigned char>(c) < ' ' || c == '\x7F');
}
constexpr bool is_separator(char c) { return c == ' ' || c == '\t' || c == ',' || c == ';'; }
constexpr char to_lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
constexpr char to_upper(char c) { return is_lower(c) ? static_cast<char>(c - 'a' + 'A') : c; }

constexpr bool is_letter(char c) { return is_lower(static_cast<char>(c | ('a' - 'A'))); }

// A short literal is compared in place, which is several times as quick as a call of memchr.
[[gnu::always_inline]] inline bool contains(std::string_view text, char c) {
  if (!__builtin_constant_p(text.size()) || text.size() > 8) return text.find(c) != npos;
  bool is_found = false;
  for (const char each : text) is_found |= each == c;
  return is_found;
}

inline bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != npos;
}
inline bool has_only(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == npos;
}

// As `find_first_of`, but 16 bytes at a time.
template <char... Wanted>
[[gnu::always_inline]] inline std::size_t find_any(std::string_view text) {
  using Bytes [[gnu::vector_size(16)]] = char;
  using Words [[gnu::vector_size(16)]] = std::uint64_t;
  const std::size_t last = text.size() - sizeof(Bytes);
  for (std::size_t at = 0; text.size() >= sizeof(Bytes); at = std::min(at + sizeof(Bytes), last)) {
    Bytes bytes;
    std::memcpy(&bytes, &text[at], sizeof(bytes));
    const auto found = reinterpret_cast<Words>(((bytes == Wanted) | ...));
    const std::uint64_t low = found[0];
    const std::uint64_t high = found[1];
    if ((low | high) != 0)
      return at + (low != 0 ? 0 : 8) + std::countr_zero(low != 0 ? low : high) / 8;
    if (at == last) return npos;
  }
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (((text[at] == Wanted) || ...)) return at;
  }
  return npos;
}

// Tests for one of some characters in a single step.
class CharacterSet {
 public:
  constexpr explicit CharacterSet(std::string_view characters) {
    for (const char c : characters) members_[static_cast<unsigned char>(c)] = true;
  }
  constexpr bool operator()(char c) const { return members_[static_cast<unsigned char>(c)]; }
  // As `find_first_of`, which makes a call for each byte.
  [[nodiscard]] std::size_t first_in(std::string_view text, std::size_t from = 0) const {
    while (from < text.size() && !(*this)(text[from])) ++from;
    return from < text.size() ? from : std::string_view::npos;
  }

 private:
  std::array<bool, 256> members_{};
};

inline bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return to_lower(x) == to_lower(y); });
}

// These do not count in the name of a field, and neither does letter case.
constexpr bool parts_name(char c) { return c == '_' || c == '-' || c == ' '; }

// Whether a field's name is that one. A * in `known` stands for any ending.
inline bool is_name(std::string_view name, std::string_view known) {
  const char* own = name.begin();
  const auto skip = [&] {
    while (own != name.end() && parts_name(*own)) ++own;
  };
  for (const char c : known) {
    if (c == '*') return true;
    if (parts_name(c)) continue;
    skip();
    if (own == name.end() || to_lower(*own) != to_lower(c)) return false;
    ++own;
  }
  skip();
  return own == name.end();
}

inline bool is_any_name(std::string_view name, std::span<const std::string_view> known) {
  return std::ranges::any_of(known, [&](std::string_view each) { return is_name(name, each); });
}

// The place of a field's name among some that each start with a small letter, or npos.
inline std::size_t place_among_names(std::string_view name,
                                     std::span<const std::string_view> known) {
  while (!name.empty() && parts_name(name[0])) name.remove_prefix(1);
  const char first = name.empty() ? '\0' : to_lower(name[0]);
  for (std::size_t place = 0; place < known.size(); ++place) {
    if (known[place][0] == first && is_name(name, known[place])) return place;
  }
  return npos;
}

inline std::string in_lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), to_lower);
  return lower;
}

inline bool starts_ignoring_case(std::string_view text, std::string_view start) {
  return equal_ignoring_case(text.substr(0, start.size()), start);
}

template <class Unwanted>
std::string_view trim(std::string_view text, const Unwanted& unwanted) {
  while (!text.empty() && unwanted(text.front())) text.remove_prefix(1);
  while (!text.empty() && unwanted(text.back())) text.remove_suffix(1);
  return text;
}

inline std::string_view trim(std::string_view text) {
  return trim(text, [](char c) { return is_space(c); });
}

inline std::string_view unquote(std::string_view text) {
  const bool enclosed = text.size() >= 2 && (text[0] == '"' || text[0] == '\'') &&
                        text.find(text[0], 1) == text.size() - 1;
  return enclosed ? text.substr(1, text.size() - 2) : text;
}

// The offset after the line that holds `at`, or npos if its end has not come.
inline std::size_t after_line(std::string_view text, std::size_t at) {
  const std::size_t newline = text.find('\n', at);
  return newline == npos ? npos : newline + 1;
}

// The line that starts at `at`, with its end if it has one.
inline std::string_view line_at(std::string_view text, std::size_t at) {
  return text.substr(at, after_line(text, at) - at);
}

// A line without its end, or the byte order mark that joining files leaves at its start.
[[gnu::always_inline]] inline std::string_view content(std::string_view line) {
  if (line.starts_with(byte_order_mark)) line.remove_prefix(byte_order_mark.size());
  while (line.ends_with('\n') || line.ends_with('\r')) line.remove_suffix(1);
  return line;
}

// Takes what comes before the first `separator` off the front of `text`.
inline std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view piece = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(text.size(), piece.size() + 1));
  return piece;
}

// Takes the next run of bytes that are not `between` off the front of `text`.
template <class Between>
std::string_view take_word(std::string_view& text, const Between& between) {
  std::size_t begin = 0;
  while (begin < text.size() && between(text[begin])) ++begin;
  std::size_t end = begin;
  while (end < text.size() && !between(text[end])) ++end;
  const std::string_view word = text.substr(begin, end - begin);
  text.remove_prefix(end);
  return word;
}

inline std::string_view take_word(std::string_view& text) {
  return take_word(text, [](char c) { return is_space(c); });
}

// Takes `start` off the front of `text`, if it is there.
inline bool take_start(std::string_view& text, std::string_view start) {
  const bool found = text.starts_with(start);
  if (found) text.remove_prefix(start.size());
  return found;
}

// The whole text as a number.
template <class Number = int>
std::optional<Number> parse_number(std::string_view text, int base = 10) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number, base);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

inline std::uint32_t count_newlines(std::string_view text) {
  return static_cast<std::uint32_t>(std::ranges::count(text, '\n'));
}

// In UTF-8.
inline std::size_t count_characters(std::string_view text) {
  return std::ranges::count_if(text, [](char c) { return (c & 0xC0) != 0x80; });
}

// At most so many bytes, without cutting a character in half.
inline std::string_view shortened(std::string_view text, std::size_t longest) {
  for (int left = 3;
       left > 0 && longest > 0 && longest < text.size() && (text[longest] & 0xC0) == 0x80; --left)
    --longest;
  return text.substr(0, longest);
}

// The side of a square of so many cells, or 0.
inline int square_side(std::size_t cells) {
  const auto side = static_cast<std::size_t>(std::sqrt(static_cast<double>(cells)));
  return side * side == cells ? static_cast<int>(side) : 0;
}

}  // namespace gridsieve
