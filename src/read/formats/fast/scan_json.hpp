// Verifies any JSON value and finds its end. Part of the walk; see walk.hpp.
// Like the general reader, it takes numbers of any length, and Python's words such as NaN.
#pragma once

#include "read/formats/fast/scan_text.hpp"
#include "read/spelling/game_id_start.hpp"

namespace gridsieve {
namespace {

// Each of these returns the end of what starts at `at`, or null if that is something else.
struct JsonWords {
  static const char* digits(const char* at, const char* end) {
    const char* after = find_other_than_digit(at, end);
    return after == at || after >= end ? nullptr : after;
  }

  static const char* exponent(const char* at, const char* end) {
    if (*at != 'e' && *at != 'E') return nullptr;
    return digits(at + (at[1] == '-' || at[1] == '+' ? 2 : 1), end);
  }

  // `at` is behind any sign.
  static const char* word(const char* at) {
    const Word& known = table.words[slot_of(at)];
    std::uint64_t found = 0;
    std::memcpy(&found, at, sizeof(found));
    return (found & known.mask) == known.letters && (at[-1] != '-' || *at == 'I')
               ? at + known.length
               : nullptr;
  }

 private:
  struct Word {
    std::uint64_t letters = 1;
    std::uint64_t mask = 0;
    int length = 0;
  };
  static constexpr unsigned slot_of(const char* word) {
    return static_cast<unsigned>(word[0] + 3 * word[1]) % 64;
  }
  struct Table {
    Word words[64];
  };
  static const Table table;
};

constexpr JsonWords::Table JsonWords::table = [] {
  constexpr const char* spellings[] = {"true",  "false", "null", "NaN",     "True",
                                       "False", "None",  "nan",  "Infinity"};
  Table all;
  for (const char* spelling : spellings) {
    Word& word = all.words[slot_of(spelling)];
    for (word.letters = 0; spelling[word.length] != '\0'; ++word.length) {
      word.letters |= static_cast<std::uint64_t>(spelling[word.length]) << 8 * word.length;
      word.mask = word.mask << 8 | 0xFF;
    }
  }
  return all;
}();

// Lists the strings, numbers and lists that could be worth a warning.
class DoubtNotes {
 public:
  DoubtNotes(Doubts& doubts, const Watch& watch) : doubts_(doubts), watch_(watch) {}

  [[nodiscard]] const Watch& watch() const { return watch_; }

  void add(const char* begin, const char* end, Written written, std::uint32_t items = 0) const {
    doubts_.texts[doubts_.count < most_doubts ? doubts_.count : most_doubts] = {
        begin, end, items, written, watch_.doubt};
    ++doubts_.count;
  }

  static bool is_in_doubt(const Watch& watch, const char* begin, const char* end,
                          Written written = Written::plainly) {
    return end - begin >= watch.shortest_grid[first_byte(begin, written)] ||
           may_start_game_id(begin);
  }

  void look_at_text(const char* begin, const char* end, Written written) const {
    if (is_in_doubt(watch_, begin, end, written)) add(begin, end, written);
  }

  // One that does not fit 64 bits is read as text.
  void look_at_integer(const char* begin, const char* end) const {
    if (end - begin >= digits_of_64_bits) look_at_text(begin, end, Written::plainly);
  }

  void look_at_list(const char* begin, const char* end, std::uint32_t items) const {
    const char* first = begin + 1;
    while (static_cast<std::uint8_t>(*first) <= ' ') ++first;
    const bool may_have_rows = *first == '[' || *first == '"';
    const bool may_be_grid = items >= watch_.fewest_rows && items <= most_cells && *first != '{' &&
                             (may_have_rows || items >= watch_.fewest_rows * watch_.fewest_rows);
    const bool may_be_signs =
        *first == '[' || *first == '{' || (*first == '"' && items == shortest_side - 1);
    if (may_be_grid || (may_be_signs && watch_.seeks_signs && watch_.stops_at_rules))
      add(begin, end, Written::as_json_list, items);
  }

  // The closing quotes of the strings that are as long as the name of a rule.
  [[nodiscard]] Bits as_long_as_rules(Bits openings) const {
    const auto [first, second] = watch_.names->rule_lengths;
    return openings << (first + 1) | openings << (second + 1);
  }

  [[nodiscard]] bool stops_at(const char* key, const char* end, bool may_have_escapes,
                              bool is_nested) const {
    return (sort_of_key(*watch_.names, key, end, may_have_escapes) &
            ((is_nested ? 0 : KeyNames::named) | (watch_.stops_at_rules ? KeyNames::rule : 0))) !=
           0;
  }

 private:
  // Of the text that is meant. Where that is not plain to see, it is the one most in doubt.
  static std::uint8_t first_byte(const char* at, Written written) {
    constexpr std::uint8_t unknown = '{';
    if (written >= Written::as_csv_field && (*at == ' ' || *at == '\'')) return unknown;
    if (written != Written::as_json_string || *at != '\\' || at[1] != 'u') return *at;
    const auto digit = [&](int place) { return (at[place] % 16 + at[place] / 64 * 9) & 15; };
    const int unit = digit(2) << 12 | digit(3) << 8 | digit(4) << 4;
    return unit < 0x80 || unit >> 11 == 0xD800 >> 11 ? unknown
           : unit < 0x800                            ? 0xC0 | unit >> 6
                                                     : 0xE0 | unit >> 12;
  }

  Doubts& doubts_;
  const Watch& watch_;
};

// A list or an object, of any depth. Only its brackets, strings and rarer words are visited one by
// one. All else is checked for a whole block at once, by moving a mark from each token to the next:
//
//   text            {"a": [1, 20], "b": null}
//   ends of values         ^   ^^          ^
//   next tokens             ^   ^^          ^  must be all the commas, and some closing brackets
class ContainerScan {
 public:
  ContainerScan(const char* end, DoubtNotes notes) : end_(end), notes_(notes) {}

  [[gnu::noinline, gnu::flatten]] static const char* end_of(const char* at, const char* end,
                                                            DoubtNotes notes) {
    Open stack[deepest];
    ContainerScan scan(end, notes);
    scan.stack_ = stack;
    for (; at < end; at += block_bytes) {
      if (!scan.take_block(at)) return nullptr;
      if (scan.depth_ == 0) return scan.after_ < end ? scan.after_ : nullptr;
    }
    return nullptr;
  }

 private:
  // The general reader allows 1,024 levels, some of which are above this value.
  static constexpr int deepest = 1000;

  struct Open {
    const char* bracket;
    std::uint32_t outer_commas;
  };

  static bool ends_word(const char* at) {
    return at != nullptr && (int{*at == ','} | int{*at == ' '} | int{(*at | 0x20) == '}'}) != 0;
  }

  bool take_block(const char* at) {
    const Block block(at);
    strings_.look_at(block, at);
    const Bits quotes = strings_.quotes;
    // With their opening quotes.
    const Bits strings = quotes != 0 ? parities(quotes) ^ is_in_string_ : is_in_string_;
    is_in_string_ = -(strings >> 63);
    // At their closing quotes.
    const Bits has_escape = through_escaped_.pass(strings_.backslashes & strings, strings);
    if (quotes == 0 && is_in_string_ != 0) return strings_.faults == 0;
    const Bits outside = ~(strings | quotes);
    const Bits spaces = block.equal(' ') & outside;
    const Bits commas = block.equal(',') & outside;
    const Bits colons = block.equal(':') & outside;
    // Brackets and braces differ in one bit.
    const Block folded = block.with_bits(0x20);
    const Bits opens = folded.equal('{') & outside;
    const Bits closes = folded.equal('}') & outside;
    const Bits words = outside & ~(spaces | commas | colons | opens | closes);

    Bits in_object = is_in_object_;
    Bits within = ~Bits{0};
    if (!take_brackets(at, opens, closes, commas, in_object, within)) return false;

    const Bits keys = to_key_.step_and_pass((opens | commas) & in_object, spaces);
    const Bits key_ends = through_key_.pass(keys & quotes, strings);
    const Bits after_words = past_word_.step(words);
    const Bits after_values = to_comma_.pass(
        (after_words & ~words) | past_value_.step(closes | (quotes & ~strings & ~key_ends)),
        spaces);
    const Bits faults = strings_.faults | (keys & ~quotes & ~closes) |
                        (to_colon_.step_and_pass(key_ends, spaces) ^ colons) |
                        ((after_values & ~closes) ^ commas) |
                        (to_value_.step_and_pass(commas | colons, spaces) & closes);
    return (faults & within) == 0 && take_words(block, at, words, words & ~after_words, within) &&
           take_strings(at, quotes & within, strings, key_ends, has_escape);
  }

  // Sets `in_object` from each bracket on, and cuts `within` behind the last.
  bool take_brackets(const char* at, Bits opens, Bits closes, Bits commas, Bits& in_object,
                     Bits& within) {
    for (Bits brackets = opens | closes; brackets != 0; brackets &= brackets - 1) {
      const char* bracket = at + __builtin_ctzll(brackets);
      const Bits before = through_lowest(brackets) >> 1;
      commas_ += __builtin_popcountll(commas & before);
      commas &= ~before;
      if ((opens & brackets & -brackets) != 0) {
        if (depth_ == deepest) return false;
        stack_[depth_++] = {bracket, commas_};
        commas_ = 0;
      } else {
        const Open& open = stack_[--depth_];
        if (*bracket != *open.bracket + (']' - '[')) return false;
        if (*bracket == ']') notes_.look_at_list(open.bracket, bracket + 1, commas_ + 1);
        commas_ = open.outer_commas;
        if (depth_ == 0) {
          after_ = bracket + 1;
          within = through_lowest(brackets);
          return true;
        }
      }
      is_in_object_ = -Bits{*stack_[depth_ - 1].bracket == '{'};
      in_object = (in_object & before) | (is_in_object_ & ~before);
    }
    commas_ += __builtin_popcountll(commas);
    return true;
  }

  bool take_words(const Block& block, const char* at, Bits words, Bits starts, Bits within) {
    const Bits digits = block.within('0', '9') & words;
    const Bits signs = block.equal('-') & starts;
    const Bits firsts = (starts & ~signs) | past_sign_.step(signs);
    const Bits integer_ends = through_integer_.pass(firsts & digits, digits);
    const Bits points = block.equal('.') & integer_ends;
    const Bits fractions = past_point_.step(points);
    const Bits ends = (integer_ends & ~points) | through_fraction_.pass(fractions, digits);
    const Bits faults =
        (fractions & ~digits) | (past_zero_.step(firsts & block.equal('0')) & digits);
    if ((faults & within) != 0) return false;
    for (Bits left = firsts & ~digits & within; left != 0; left &= left - 1) {
      if (!ends_word(JsonWords::word(at + __builtin_ctzll(left)))) return false;
    }
    for (Bits left = ends & words & within; left != 0; left &= left - 1) {
      if (!ends_word(JsonWords::exponent(at + __builtin_ctzll(left), end_))) return false;
    }
    // The bytes behind 19 digits, which with a sign may not fit 64 bits.
    Bits runs = digits << 1;
    for (int distance = 1; distance <= 8; distance *= 2) runs &= runs << distance;
    runs &= runs << 3;
    const Bits first_other = ~digits & (digits + 1);
    if (last_digits_ + __builtin_popcountll(first_other - 1) >= digits_of_64_bits - 1)
      runs |= first_other;
    last_digits_ = __builtin_clzll(~digits | 1);
    for (Bits left = integer_ends & runs & within; left != 0; left &= left - 1) {
      const char* last = at + __builtin_ctzll(left);
      const char* first = last;
      while (first[-1] >= '0' && first[-1] <= '9') --first;
      notes_.look_at_integer(first - (first[-1] == '-' ? 1 : 0), last);
    }
    return true;
  }

  bool take_strings(const char* at, Bits quotes, Bits strings, Bits key_ends, Bits has_escape) {
    const Bits openings = quotes & strings;
    const auto text_before = [&](Bits closes) {
      const Bits earlier = openings & through_lowest(closes);
      return earlier != 0 ? at + block_bytes - __builtin_clzll(earlier) : last_text_;
    };
    for (Bits left = quotes & ~strings & ~key_ends; left != 0; left &= left - 1)
      notes_.look_at_text(text_before(left), at + __builtin_ctzll(left), Written::as_json_string);
    // A key that starts in this block and has no escape names a rule only if it is as long.
    const Bits unsure = has_escape | (quotes & -quotes) | notes_.as_long_as_rules(openings);
    for (Bits left = key_ends & quotes & unsure; left != 0; left &= left - 1) {
      if (notes_.stops_at(text_before(left), at + __builtin_ctzll(left),
                          (has_escape & left & -left) != 0, true))
        return false;
    }
    if (openings != 0) last_text_ = at + block_bytes - __builtin_clzll(openings);
    return true;
  }

  const char* const end_;
  const DoubtNotes notes_;
  StringCheck strings_;
  Open* stack_ = nullptr;
  int depth_ = 0;
  std::uint32_t commas_ = 0;         // so far, in the innermost container
  const char* after_ = nullptr;      // the last bracket
  const char* last_text_ = nullptr;  // of a string that started in an earlier block
  int last_digits_ = 0;              // how many the last block ended in
  Bits is_in_string_ = 0;
  Bits is_in_object_ = 0;
  Mover through_escaped_, to_key_, through_key_, to_colon_, to_value_, past_word_, past_value_,
      to_comma_;
  Mover past_sign_, past_zero_, through_integer_, past_point_, through_fraction_;
};

// Each scan returns the end of what starts at `at`, or null if that does not fit.
class JsonScan {
 public:
  JsonScan(const char* end, DoubtNotes notes) : end_(end), notes_(notes) {}

  const char* number(const char* at) const {
    const char* first = at + (*at == '-' ? 1 : 0);
    if (*first < '0' || *first > '9') return before_end(JsonWords::word(first));
    const char* after = JsonWords::digits(first, end_);
    if (after == nullptr || (*first == '0' && after != first + 1)) return nullptr;
    notes_.look_at_integer(at, after);
    if (*after == '.') after = JsonWords::digits(after + 1, end_);
    return after != nullptr && (*after | 0x20) == 'e' ? JsonWords::exponent(after, end_) : after;
  }

  const char* value(const char* at, bool& has_escapes) const {
    if (at >= end_) return nullptr;
    if ((*at | 0x20) == '{') return ContainerScan::end_of(at, end_, notes_);
    if (*at != '"') return number(at);
    const char* close = closing_json_quote(at + 1, end_, has_escapes);
    if (close == nullptr) return nullptr;
    notes_.look_at_text(at + 1, close, Written::as_json_string);
    return close + 1;
  }

  // At least one.
  const char* members(const char* at, bool is_first) const {
    const char* done = nullptr;
    for (bool has_escapes = false;; is_first = false, done = at) {
      if (!is_first && !take(',', at)) break;
      if (*at++ != '"') break;
      const char* close = closing_json_quote(at, end_, has_escapes);
      if (close == nullptr || notes_.stops_at(at, close, has_escapes, false)) break;
      at = close + 1;
      if (!take(':', at)) return nullptr;
      at = value(at, has_escapes);
      if (at == nullptr) return nullptr;
    }
    return done;
  }

 private:
  const char* before_end(const char* at) const { return at != nullptr && at < end_ ? at : nullptr; }

  // With the spaces around it.
  bool take(char wanted, const char*& at) const {
    for (; *at != wanted; ++at) {
      if (*at != ' ' || at >= end_) return false;
    }
    for (++at; *at == ' ' && at < end_;) ++at;
    return true;
  }

  const char* const end_;
  const DoubtNotes notes_;
};

inline const char* scan_json(const char* at, const char* end, Doubts& doubts, const Watch& watch) {
  bool has_escapes = false;
  return JsonScan(end, {doubts, watch}).value(at, has_escapes);
}

}  // namespace
}  // namespace gridsieve
