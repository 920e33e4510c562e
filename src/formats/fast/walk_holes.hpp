// Where the holes that are not grids end. Part of the walk; see walk.hpp.
#pragma once

#include "formats/fast/graph.hpp"

namespace gridsieve {
namespace {

// Each scan returns the end of the hole that starts at `at`, or null if what is there does not fit.
struct HoleScans {
  static bool is_digit(char c) { return c >= '0' && c <= '9'; }
  static bool is_high(char c) { return (c & high_byte) != 0; }

  static const char* digits(const char* at, const char* end, std::ptrdiff_t most) {
    const char* after = at;
    while (after != end && is_digit(*after)) ++after;
    return after == at || after - at > most ? nullptr : after;
  }

  static const char* json_string(const char* at, const char* end, WalkHost& host, HoleText& hole) {
    if (at == end || *at != '"') return nullptr;
    hole.begin = ++at;
    for (;;) {
      at = find_special(at, end, '"', '\\');
      if (at >= end) return nullptr;
      if (*at == '"') break;
      const bool is_escape = *at == '\\';
      const std::size_t length =
          is_escape && (at[1] == 'n' || at[1] == '"') ? 2 : host.length_in_json(at, end);
      if (length == 0) return nullptr;
      hole.has_escapes |= is_escape;
      at += length;
    }
    hole.end = at;
    return at + 1;
  }

  // Only numbers that surely fit 64 bits. An identifier is spelt anew from its value, which keeps
  // the text only of a natural number.
  static const char* json_number(const char* at, const char* end, bool is_id, HoleText& hole) {
    constexpr int most_digits = 18;
    if (at != end && *at == '-' && !is_id) ++at;
    at = digits(at, end, *at == '0' ? 1 : most_digits);
    if (at != nullptr && at != end && *at == '.' && !is_id)
      at = digits(at + 1, end, 2 * most_digits);
    if (at != nullptr && end - at > 1 && *at == 'e' && !is_id)
      at = digits(at + (at[1] == '-' || at[1] == '+' ? 2 : 1), end, 2);
    return hole.end = at;
  }

  // Up to a control character or one of two others.
  static const char* text_until(const char* at, const char* end, char first, char second) {
    at = find_special(at, end, first, second);
    while (at < end && is_high(*at)) at = find_special(at + 1, end, first, second);
    return at < end ? at : nullptr;
  }

  static const char* csv_field(const char* at, const char* end, char delimiter, HoleText& hole) {
    hole.end = text_until(at, end, delimiter, '"');
    if (hole.end == nullptr || hole.end == at) return hole.end;
    // The general reader trims such text, or takes it for a comment, a formula or a byte order
    // mark.
    const bool has_odd_end =
        *at == ' ' || *at == '#' || *at == '\'' || *at == '\xEF' || hole.end[-1] == ' ';
    return has_odd_end ? nullptr : hole.end;
  }

  static const char* quoted_csv_field(const char* at, const char* end, HoleText& hole,
                                      std::uint32_t& lines) {
    if (end - at < 2 || *at != '"' || at[1] == '\'') return nullptr;
    hole.begin = ++at;
    std::uint32_t line_ends = 0;
    for (;; ++at) {
      at = find_special(at, end, '"', '"');
      if (end - at < 2) return nullptr;
      if (*at == '"' && at[1] != '"') break;
      line_ends += *at == '\n' ? 1 : 0;
      hole.has_escapes |= *at == '"';
      at += *at == '"' ? 1 : 0;
    }
    hole.end = at;
    hole.has_line_ends = line_ends > 0;
    lines += line_ends;
    return at + 1;
  }

  static const char* label(const char* at, const char* end, HoleText& hole) {
    at = text_until(at, end, '"', '"');
    while (at != nullptr && *at == '\t') at = text_until(at + 1, end, '"', '"');
    return hole.end = at;
  }

  static const char* inner_string(const char* at, const char* end, HoleText& hole) {
    hole.end = find_special(at, end, '"', '\\');
    return hole.end < end ? hole.end : nullptr;
  }

  static const char* scan(const HoleRule& rule, const char* at, const char* end, WalkHost& host,
                          HoleText& hole, std::uint32_t& lines) {
    if (rule.hole == Hole::json_string) return json_string(at, end, host, hole);
    if (rule.hole == Hole::csv_field) return csv_field(at, end, rule.limit, hole);
    if (rule.hole == Hole::digits) return hole.end = digits(at, end, rule.limit);
    if (rule.hole == Hole::quoted_csv_field) return quoted_csv_field(at, end, hole, lines);
    if (rule.hole == Hole::json_number) return json_number(at, end, rule.is_id, hole);
    return rule.hole == Hole::label ? label(at, end, hole) : inner_string(at, end, hole);
  }

  // Most fields are too short to be a grid, and do not start as JSON, a game ID or a link does.
  static bool is_surely_plain(const HoleText& hole, bool has_links) {
    constexpr int fewest_cells = 16;
    if (hole.doubt != Doubt::own_size_grid && hole.doubt != Doubt::json)
      return hole.doubt == Doubt::nothing;
    const char* text = hole.begin;
    return hole.end - text < fewest_cells && !hole.has_escapes && text[0] != '{' &&
           (has_links ? text[0] != 'h' && text[0] != 'p' : text[1] != 'x' && text[2] != 'x');
  }
};

}  // namespace
}  // namespace gridsieve
