// Where the holes that are not grids end. Part of the walk; see walk.hpp.
#pragma once

#include "read/formats/fast/scan_json.hpp"
#include "read/formats/fast/scan_title.hpp"

namespace gridsieve {
namespace {

// What is in a hole. Of several fields it is the last.
struct Filled {
  HoleText text;
  bool is_its_own_text;  // as an identifier, it has nothing to decode or trim
};

// These two are for a hole that raises no doubt, and is put to no use. Any other gives null.
inline const char* end_of_usual_title(const HoleRule& rule, const char* at, const char* end,
                                      const Walk& walk) {
  const bool is_in_doubt =
      rule.doubt != Doubt::title || (walk.width_above > 0 && walk.width_above < shortest_side);
  if (rule.hole != Hole::title || is_in_doubt || !is_usual_title(at, walk.usual_title))
    return nullptr;
  const char* after = at + walk.usual_title.length;
  return after < end ? after : nullptr;
}

inline const char* end_of_short_value(const HoleRule& rule, const char* at, const char* end,
                                      const Walk& walk) {
  if (rule.hole != Hole::json_value || rule.is_id || rule.is_reply || rule.condition != 0)
    return nullptr;
  const char* after = at;
  if (*at == '"') {
    const Bits stops = special_bits<true>(++at, '"', '\\');
    if (stops == 0) return nullptr;
    after = at + __builtin_ctzll(stops);
    if (*after != '"' ||
        DoubtNotes::is_in_doubt(walk.watches[static_cast<int>(rule.doubt)], at, after))
      return nullptr;
    ++after;
  } else {
    while (*after >= '0' && *after <= '9' && after - at < digits_of_64_bits - 1) ++after;
    if (after == at || *at == '0' || (*after != ',' && *after != '}')) return nullptr;
  }
  return after < end ? after : nullptr;
}

// Each scan returns the end of the hole that starts at `at`, or null if what is there does not fit.
class HoleScan {
 public:
  HoleScan(const HoleRule& rule, const char* end, DoubtNotes notes, Filled& filled)
      : rule_(rule), end_(end), notes_(notes), filled_(filled) {}

  const char* scan(Hole hole, const char* at, Walk& walk, std::uint32_t& lines) const {
    const JsonScan json(end_, notes_);
    switch (hole) {
      case Hole::first_members: return json.members(at, true);
      case Hole::more_members: return json.members(at, false);
      case Hole::csv_fields: return csv_fields(at, lines);
      case Hole::json_value: return json_value(at);
      case Hole::inner_number: return other_json(at, json.number(at));
      case Hole::inner_string: return plain(at, find_special<true>(at, end_, '"', '\\'));
      case Hole::title: return title(at, walk.width_above, walk.usual_title);
      default: return plain(at, end_of_line(at));
    }
  }

 private:
  // An identifier is spelt anew from its value, which keeps the text only of a natural number. One
  // that does not fit 64 bits is text.
  const char* other_json(const char* at, const char* after) const {
    if (after == nullptr) return nullptr;
    const bool is_natural = rule_.is_id && find_other_than_digit(at, after) >= after;
    const bool is_text = is_natural && after - at >= digits_of_64_bits &&
                         (after - at > digits_of_64_bits ||
                          std::memcmp(at, "18446744073709551615", digits_of_64_bits) > 0);
    filled_ = {{at, after, 0, is_text ? Written::plainly : Written::as_other_json}, is_natural};
    return after;
  }

  const char* json_value(const char* at) const {
    bool has_escapes = false;
    const char* after = JsonScan(end_, notes_).value(at, has_escapes);
    if (after == nullptr || *at != '"') return other_json(at, after);
    filled_ = {{at + 1, after - 1, 0, Written::as_json_string}, !has_escapes};
    return after;
  }

  const char* plain(const char* at, const char* after) const {
    if (after >= end_) return nullptr;
    filled_ = {{at, after, 0, Written::plainly}, true};
    notes_.look_at_text(at, after, Written::plainly);
    return after;
  }

  const char* end_of_line(const char* at) const {
    const char* after = find_special<false>(at, end_, '\n', '\n');
    while (after < end_ && *after == '\t') after = find_special<false>(after + 1, end_, '\n', '\n');
    return after;
  }

  const char* title(const char* at, int width_above, UsualTitle& usual) const {
    const bool is_lower = rule_.doubt == Doubt::lower_title;
    const bool is_in_doubt = is_lower || (width_above > 0 && width_above < shortest_side);

    const char* after = end_of_line(at);
    if (after >= end_) return nullptr;
    bool has_hash = false;
    const std::uint32_t most = title_width(at, after - at, notes_.watch().title_bytes, has_hash);
    // Else it is more likely the first row.
    if (is_lower && most == 0) return nullptr;
    if (is_in_doubt || most == 0 || most >= shortest_side || has_hash) {
      notes_.add(at, after, Written::plainly, most);
    } else if (after - at != usual.tried_length) {
      usual.tried_length = static_cast<std::uint32_t>(after - at);
      keep_usual_title(at, after, usual);
    }
    return after;
  }

  // The bits of a vector serve for all the short fields in it.
  const char* csv_fields(const char* at, std::uint32_t& lines) const {
    // These may start a comment or a byte order mark.
    if (rule_.starts_row && (*at == '#' || *at == ' ' || *at == '\xEF')) return nullptr;
    const char delimiter = rule_.delimiter;
    HoleText text;
    std::uint32_t line_ends = 0;
    unsigned left = rule_.count;
    do {
      if (*at == '"') {
        text = {at + 1, closing_csv_quote(at + 1, end_, line_ends), 0,
                Written::as_quoted_csv_field};
        if (text.end == nullptr) return nullptr;
        at = text.end + 1;
        if (!end_csv_field(text, at, --left, delimiter)) return nullptr;
        continue;
      }
      const char* vector = at;
      for (Bits stops = special_bits<false>(vector, delimiter, '"');; stops &= stops - 1) {
        while (stops == 0 && vector < end_)
          stops = special_bits<false>(vector += width, delimiter, '"');
        if (stops == 0) return nullptr;
        text = {at, vector + __builtin_ctzll(stops), 0, Written::as_csv_field};
        at = text.end;
        if (!end_csv_field(text, at, --left, delimiter)) return nullptr;
        if (left == 0 || *at == '"') break;
      }
    } while (left > 0);
    filled_.text = text;
    if (rule_.is_id) filled_.is_its_own_text = is_bare_field(filled_.text);
    lines += line_ends;
    return at;
  }

  // `at` is behind the field, and moves to the next if any are left.
  bool end_csv_field(const HoleText& text, const char*& at, unsigned left, char delimiter) const {
    if (at >= end_) return false;
    notes_.look_at_text(text.begin, text.end, text.written);
    return left == 0 || *at++ == delimiter;
  }

  static bool is_bare_field(const HoleText& text) {
    if (text.begin == text.end) return true;
    return *text.begin != '\'' &&
           (text.written == Written::as_csv_field ? *text.begin != ' ' && text.end[-1] != ' '
                                                  : find(text.begin, text.end, '"') >= text.end);
  }

  const HoleRule& rule_;
  const char* const end_;
  const DoubtNotes notes_;
  Filled& filled_;
};

// What the holes of one record have shown.
struct FromHoles {
  TextSpan id;
  std::uint32_t lines;
  bool is_skipped;
  bool has_reply;
};

inline bool use_hole(const HoleRule& rule, const Filled& filled, Walk& walk, FromHoles& found) {
  const HoleText& text = filled.text;
  if (rule.is_id && !filled.is_its_own_text) {
    if (!walk.host->keep_id(text, found.id)) return false;
  } else if (rule.is_id) {
    found.id = {static_cast<std::uint32_t>(text.begin - walk.text),
                static_cast<std::uint32_t>(text.end - text.begin) |
                    (text.written == Written::as_other_json ? TextSpan::is_json : 0)};
  }
  if (rule.is_reply) {
    walk.replied.reply = text;
    found.has_reply = true;
  }
  if (rule.condition == 0) return true;
  const Meets meets = walk.host->meets(text, rule.condition);
  found.is_skipped |= meets == Meets::no;
  return meets != Meets::unknown;
}

// Returns where the hole ends, or null if what is at `at` does not fit it. With a constant for the
// rule's hole, only its scan is compiled.
inline const char* fill_hole_as(Hole hole, const HoleRule& rule, const char* at, Walk& walk,
                                FromHoles& found) {
  Filled filled;
  const std::uint32_t earlier_doubts = walk.doubts.count;
  const DoubtNotes notes(walk.doubts, walk.watches[static_cast<int>(rule.doubt)]);
  at = HoleScan(rule, walk.end, notes, filled).scan(hole, at, walk, found.lines);
  if (at != nullptr && use_hole(rule, filled, walk, found)) return at;
  walk.doubts.count = earlier_doubts;
  return nullptr;
}

// Apart from the walk, which would have no registers left.
[[gnu::noinline, gnu::flatten]] inline const char* fill_hole(const HoleRule& rule, const char* at,
                                                             Walk& walk, FromHoles& found) {
  return fill_hole_as(rule.hole, rule, at, walk, found);
}

}  // namespace
}  // namespace gridsieve
