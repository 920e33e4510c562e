#include "formats/fast/holes.hpp"

#include "io/escape.hpp"
#include "spelling/line_fields.hpp"
#include "spelling/spellings.hpp"
#include "spelling/stray_grids.hpp"

namespace gridsieve {
namespace {

const char* find(const char* at, const char* end, Stops stops, const PatternKernels& kernels) {
  return at + std::min<std::size_t>(kernels.find(at, end - at, stops), end - at);
}

const char* after_digits(const char* at, const char* end, std::ptrdiff_t most) {
  const char* after = std::find_if_not(at, end, is_digit);
  return after == at || after - at > most ? nullptr : after;
}

std::optional<unsigned> code_unit_at(std::string_view text) {
  return text.size() >= 6 && text.starts_with("\\u") ? parse_number<unsigned>(text.substr(2, 4), 16)
                                                     : std::nullopt;
}

// 0 if it is not one that JSON allows.
std::size_t escape_length(std::string_view text) {
  if (text.size() >= 2 && (text[1] == 'n' || contains("\"\\/bfrt", text[1]))) return 2;
  const std::optional<unsigned> unit = code_unit_at(text);
  if (!unit) return 0;
  if (*unit < 0xD800 || *unit > 0xDFFF) return 6;
  const unsigned low = code_unit_at(text.substr(6)).value_or(0);
  return *unit < 0xDC00 && low >= 0xDC00 && low <= 0xDFFF ? 12 : 0;
}

const char* scan_json_string(const char* at, const char* end, const PatternKernels& kernels,
                             Filling& filling) {
  if (at == end || *at != '"') return nullptr;
  const char* begin = ++at;
  for (;;) {
    at = find(at, end, {'"', '\\', true}, kernels);
    if (at == end) return nullptr;
    if (*at == '"') break;
    const std::size_t length = *at == '\\'              ? escape_length({at, end})
                               : (*at & high_byte) != 0 ? utf8_length({at, end})
                                                        : 0;
    if (length == 0) return nullptr;
    filling.has_escapes = filling.has_escapes || *at == '\\';
    at += length;
  }
  filling.text = {begin, at};
  return at + 1;
}

// Only numbers that surely fit 64 bits. An identifier is spelt anew from its value, which keeps the
// text only of an integer.
const char* scan_json_number(const char* begin, const char* end, bool is_id, Filling& filling) {
  constexpr int most_digits = 18;
  const char* first = begin != end && *begin == '-' && !is_id ? begin + 1 : begin;
  const char* at = after_digits(first, end, first != end && *first == '0' ? 1 : most_digits);
  if (at != nullptr && at != end && *at == '.' && !is_id)
    at = after_digits(at + 1, end, 2 * most_digits);
  if (at != nullptr && end - at > 1 && *at == 'e' && !is_id)
    at = after_digits(at + (at[1] == '-' || at[1] == '+' ? 2 : 1), end, 2);
  if (at != nullptr) filling.text = {begin, at};
  return at;
}

// The general reader trims such text, or takes it for a comment, a formula or a byte order mark.
bool has_plain_ends(std::string_view text) {
  return text.empty() || (static_cast<std::uint8_t>(text[0]) > ' ' && text[0] != '#' &&
                          text[0] != '\'' && text[0] != byte_order_mark[0] && text.back() != ' ');
}

const char* scan_csv_field(const char* begin, const char* end, char delimiter,
                           const PatternKernels& kernels, Filling& filling) {
  const char* at = find(begin, end, {delimiter, '"', true}, kernels);
  while (at != end && (*at & high_byte) != 0)
    at = find(at + 1, end, {delimiter, '"', true}, kernels);
  filling.text = {begin, at};
  return has_plain_ends(filling.text) ? at : nullptr;
}

const char* scan_quoted_csv_field(const char* at, const char* end, const PatternKernels& kernels,
                                  Filling& filling) {
  if (end - at < 2 || *at != '"' || at[1] == '\'') return nullptr;
  const char* begin = ++at;
  for (;; ++at) {
    at = find(at, end, {'"', '\n', false}, kernels);
    if (end - at < 2) return nullptr;
    if (*at == '\n') {
      ++filling.line_ends;
    } else if (at[1] == '"') {
      filling.has_escapes = true;
      ++at;
    } else {
      filling.text = {begin, at};
      return at + 1;
    }
  }
}

// A backslash or a line end can hide the start of a game ID or a link from `might_be_grid`.
bool may_hold_grid(const Filling& filling, Size size, const ReadOptions& options) {
  const std::string_view text = filling.text;
  return might_be_grid(text, size, options) ||
         (filling.has_escapes && (is_digit(text[0]) || contains(text.substr(0, 5), '\\')));
}

bool starts_like_a_word(std::string_view text, const Alphabet& alphabet) {
  return !text.empty() && is_lower(to_lower(text[0])) && to_lower(text[0]) != 'n' &&
         !alphabet.is_cell(text[0]);
}

// With so few cells it is no grid in any spelling, and without those marks no link or comment.
bool is_plain_label(std::string_view label, const Shape& shape, const ReadOptions& options) {
  constexpr int fewest_cells_of_a_grid = 12;
  constexpr int fewest_cells_of_a_solution = 5;
  if (label.empty() || is_separator(label[0]) || is_separator(label.back()) ||
      shape.size.rows + 1 == shape.size.columns)
    return false;
  int cells = 0;
  for (const char c : label) {
    if (c == '/' || c == ':' || c == '#' || c == '\'') return false;
    cells += int{options.alphabet.is_cell(c)} + int{c == 'n'};
  }
  return cells < fewest_cells_of_a_solution ||
         (cells < fewest_cells_of_a_grid &&
          (shape.form == Form::pair ||
           !looks_like_solution(first_field(label, options.kind), options.alphabet)));
}

}  // namespace

const char* scan_hole(const HoleRule& rule, const char* at, const char* end,
                      const PatternKernels& kernels, Filling& filling) {
  switch (rule.hole) {
    case Hole::json_string: return scan_json_string(at, end, kernels, filling);
    case Hole::json_number: return scan_json_number(at, end, rule.is_id, filling);
    case Hole::csv_field: return scan_csv_field(at, end, rule.limit, kernels, filling);
    case Hole::quoted_csv_field: return scan_quoted_csv_field(at, end, kernels, filling);
    case Hole::digits: return after_digits(at, end, rule.limit);
    case Hole::inner_string:
    case Hole::label: {
      const char* after = find(at, end, {'"', '\\', true}, kernels);
      while (rule.hole == Hole::label && after != end &&
             (*after == '\t' || (*after & high_byte) != 0))
        after = find(after + 1, end, {'"', '\\', true}, kernels);
      filling.text = {at, after};
      return after;
    }
    default: return at;
  }
}

bool needs_no_remark(Unless unless, const Filling& filling, const Shape& shape,
                     const ReadOptions& options) {
  const std::string_view text = filling.text;
  switch (unless) {
    case Unless::own_size_grid: return !may_hold_grid(filling, shape.size, options);
    case Unless::json:
      return !may_hold_grid(filling, shape.size, options) ||
             (!contains(text, '{') && text.find("\\u") == npos);
    case Unless::any_grid:
      return text.empty() || (!filling.has_escapes && filling.line_ends == 0 &&
                              has_plain_ends(text) && !is_space(text.back()) &&
                              !contains(text, '#') && !might_be_grid(text, {2, 2}, options) &&
                              !looks_like_task(text, options) && !looks_like_unruly(text));
    case Unless::row:
      return starts_like_a_word(text, options.alphabet) &&
             !may_hold_grid(filling, shape.size, options);
    case Unless::grid_in_label: return is_plain_label(text, shape, options);
    default: return true;
  }
}

}  // namespace gridsieve
