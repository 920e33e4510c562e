#include "read/formats/values/loose_json.hpp"

#include <fmt/format.h>
#include <utility>
#include "read/spelling/cell_words.hpp"
#include "system/io/escape.hpp"
#include "system/io/json_text.hpp"

namespace gridsieve {
namespace {

constexpr bool is_word_character(char c) {
  return is_digit(c) || is_letter(c) || c == '.' || c == '_' || c == '-' || c == '+';
}

// Such as array(...) or np.int64(...). They stand for their first argument.
bool is_wrapper(std::string_view name) {
  return name == "array" || name == "tensor" || name.starts_with("np.") ||
         name.starts_with("numpy.");
}

std::string strict_word(std::string_view word) {
  if (is_blank_word(word)) return "null";
  if (word == "True" || word == "np.True_") return "true";
  if (word == "False" || word == "np.False_") return "false";
  const std::string_view bare = word.substr(word.starts_with('-') ? 1 : 0);
  double number = 0;
  const auto [end, error] = std::from_chars(word.data(), word.data() + word.size(), number);
  if (end != word.data() + word.size() || (bare.size() > 1 && bare[0] == '0' && is_digit(bare[1])))
    return std::string(word);
  const bool is_too_large =
      has_only(bare, "0123456789")
          ? !parse_number<std::int64_t>(word) && !parse_number<std::uint64_t>(word)
          : error != std::errc{} || std::isinf(number);
  if (is_too_large) return fmt::format("\"{}\"", word);
  // NumPy prints 1.0 as "1.".
  return std::string(word).append(word.ends_with('.') ? "0" : "");
}

// Takes an escape off the front of `text`.
void copy_escape(std::string_view& text, std::string& out) {
  const std::size_t length = escape_length(text);
  const bool is_half = length == 0 && code_unit_at(text);
  const std::string_view escape = text.substr(0, is_half ? 6 : std::max<std::size_t>(length, 2));
  out += is_half ? "\\uFFFD" : escape == "\\'" ? "'" : escape == "\\x" ? "\\u00" : escape;
  text.remove_prefix(escape.size());
}

// Takes a string in either kind of quotes off the front of `text`.
void copy_string(std::string_view& text, std::string& out) {
  const char quote = text[0];
  out += '"';
  for (text.remove_prefix(1); !text.empty() && text[0] != quote;) {
    if (text[0] == '\\') {
      copy_escape(text, out);
    } else {
      if (text[0] == '"') out += '\\';
      out += text[0];
      text.remove_prefix(1);
    }
  }
  if (take_start(text, {&quote, 1})) out += '"';
}

class StrictJsonWriter {
 public:
  explicit StrictJsonWriter(std::string_view text) : text_(text) {}

  std::string run() && {
    while (!text_.empty()) {
      const char c = text_[0];
      if (c == '"' || c == '\'') {
        start_value();
        copy_string(text_, out_);
      } else if (is_word_character(c)) {
        take_word_value();
      } else {
        text_.remove_prefix(1);
        take_punctuation(c);
      }
    }
    if (open_.ends_with(wrapper)) out_ += wrapper;
    return std::move(out_);
  }

 private:
  static constexpr char wrapper = '*';

  // NumPy prints no commas.
  void start_value() {
    if (after_value_)
      out_ += open_.ends_with('[') && (after_space_ || out_.ends_with(']')) ? ',' : ' ';
    after_value_ = true;
    after_space_ = false;
  }

  void take_word_value() {
    const std::string_view word = take_word(text_, [](char c) { return !is_word_character(c); });
    start_value();
    if (is_wrapper(word) && take_start(text_, "(")) {
      open_ += wrapper;
      after_value_ = false;
    } else {
      out_ += strict_word(word);
    }
  }

  void take_punctuation(char c) {
    if (is_space(c)) {
      after_space_ = true;
    } else if (c == '[' || c == '(' || c == '{') {
      start_value();
      open_ += c == '{' ? c : '[';
      out_ += open_.back();
      after_value_ = false;
    } else if (c == ',' && open_.ends_with(wrapper)) {
      // The rest is such as dtype=int8.
      const std::string_view rest = text_.substr(0, text_.find_first_of("()[]"));
      text_.remove_prefix(rest.size());
    } else if (c == ')' && open_.ends_with(wrapper)) {
      open_.pop_back();
    } else if (c == ']' || c == ')' || c == '}') {
      if (out_.ends_with(',') && had_value_before_comma_) out_.pop_back();
      if (!open_.empty()) open_.pop_back();
      out_ += c == ')' ? ']' : c;
      after_value_ = true;
    } else {
      out_ += c;
      had_value_before_comma_ = std::exchange(after_value_, false);
    }
  }

  std::string_view text_;
  std::string out_;
  std::string open_;  // the brackets that are not closed yet
  bool after_value_ = false;
  bool after_space_ = false;
  bool had_value_before_comma_ = false;
};

// A list of short items may be the cells of one grid, and stays whole.
void append_abridged(simdjson::dom::element value, std::string& out) {
  constexpr int most_items = 24;
  constexpr std::size_t longest_cell = 4;
  int items = 0;
  if (simdjson::dom::object object; value.get(object) == simdjson::SUCCESS) {
    out += '{';
    for (auto member = object.begin(); member != object.end() && items < most_items; ++member) {
      if (items++ > 0) out += ',';
      append_json_string(out, member.key());
      out += ':';
      append_abridged(member.value(), out);
    }
    out += '}';
  } else if (simdjson::dom::array array; value.get(array) == simdjson::SUCCESS) {
    const bool may_be_grid =
        array.size() <= max_side || (array.size() <= max_side * max_side &&
                                     simdjson::minify(*array.begin()).size() <= longest_cell);
    out += '[';
    for (auto item = array.begin(); item != array.end() && (may_be_grid || items < most_items);
         ++item) {
      if (items++ > 0) out += ',';
      append_abridged(*item, out);
    }
    out += ']';
  } else {
    out += simdjson::minify(value);
  }
}

}  // namespace

bool may_hold_json(std::string_view text) {
  text = trim(text);
  if (text.starts_with('{') || text.starts_with('[') || text.starts_with('(')) return true;
  constexpr std::size_t longest_name = 16;
  const std::size_t bracket = text.ends_with(')') ? text.substr(0, longest_name).find("([") : npos;
  return bracket != npos && is_wrapper(text.substr(0, bracket));
}

std::string as_strict_json(std::string_view text) { return StrictJsonWriter(text).run(); }

std::string closed_json(std::string_view start) {
  std::string closers;
  std::string closed;
  std::size_t length = 0;
  for (std::size_t at = 0; at < start.size(); ++at) {
    const char c = start[at];
    if (c == '"') {
      at = end_of_string(start, at);
    } else if (c == '[' || c == '{') {
      closers += c == '[' ? ']' : '}';
    } else if ((c == ']' || c == '}') && !closers.empty()) {
      closers.pop_back();
    } else if (constexpr std::size_t deepest = 16; c == ',' && closers.size() <= deepest) {
      length = at;
      closed.assign(closers.rbegin(), closers.rend());
    }
  }
  return closed.insert(0, start.substr(0, length));
}

std::string abridged_json(std::string_view text) {
  simdjson::dom::parser parser;
  std::string abridged;
  if (const ParsedJson parsed = parse_json(parser, text); parsed.error == simdjson::SUCCESS)
    append_abridged(parsed.value, abridged);
  return abridged;
}

ParsedJson parse_json(simdjson::dom::parser& parser, std::string_view text, bool is_padded) {
  ParsedJson parsed{};
  parsed.error = parser.parse(text.data(), text.size(), !is_padded).get(parsed.value);
  if (parsed.error == simdjson::SUCCESS || parsed.error == simdjson::MEMALLOC) return parsed;
  parsed.was_loose = parser.parse(as_strict_json(text)).get(parsed.value) == simdjson::SUCCESS;
  if (parsed.was_loose) parsed.error = simdjson::SUCCESS;
  return parsed;
}

}  // namespace gridsieve
