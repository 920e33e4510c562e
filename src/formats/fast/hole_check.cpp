#include "formats/fast/hole_check.hpp"

#include <utility>
#include "spelling/line_fields.hpp"
#include "spelling/spellings.hpp"
#include "spelling/stray_grids.hpp"

namespace gridsieve {
namespace {

// A backslash can hide the start of a game ID or a link from `might_be_grid`.
bool may_hold_grid(std::string_view text, bool has_escapes, Size size, const ReadOptions& options) {
  return might_be_grid(text, size, options) ||
         (has_escapes && (is_digit(text[0]) || contains(text.substr(0, 5), '\\')));
}

bool may_be_any_grid(std::string_view text, const ReadOptions& options) {
  return trim(text) != text || contains(text, '#') || might_be_grid(text, {2, 2}, options) ||
         looks_like_task(text, options) || looks_like_unruly(text, options);
}

bool starts_like_a_word(std::string_view text, const Alphabet& alphabet) {
  if (text.empty() || text.starts_with(byte_order_mark)) return false;
  return (text[0] & high_byte) != 0 ||
         (is_letter(text[0]) && to_lower(text[0]) != 'n' && !alphabet.is_cell(text[0]));
}

// The counts of a label's characters, side by side in one word so that a single sum makes them all.
constexpr int counter_bits = 12;
enum Counter { cells, letters, separators, slashes, marks };
constexpr std::uint64_t one(Counter counter) { return std::uint64_t{1} << counter * counter_bits; }

std::vector<std::uint64_t> label_counters(const ReadOptions& options) {
  std::vector<std::uint64_t> counters(256);
  for (std::size_t byte = 0; byte < counters.size(); ++byte) {
    const auto c = static_cast<char>(byte);
    // A `u` may be that of `null`. The marks are those of a link and a game ID.
    const bool is_cell = options.alphabet.is_cell(c) || c == 'u';
    counters[byte] = (is_cell        ? one(cells)
                      : is_letter(c) ? one(letters)
                                     : 0) +
                     (parts_fields(c, options.kind) ? one(separators) : 0) +
                     (c == '/' ? one(slashes) : 0) + (c == '?' || c == ':' ? one(marks) : 0);
  }
  return counters;
}

}  // namespace

// With few cells it holds no grid, and with fewer than half it does not start with a damaged one.
bool HoleCheck::is_plain_label(std::string_view label, const Shape& shape) {
  constexpr std::size_t fewest_cells_of_a_grid = 12;
  constexpr std::size_t fewest_cells_of_a_solution = 5;
  if (label.empty() || label.size() >> counter_bits != 0 || is_separator(label[0]) ||
      label[0] == '#' || label[0] == '\'' || is_separator(label.back()) ||
      shape.size.rows + 1 == shape.size.columns)
    return false;
  if (label_counters_.empty()) label_counters_ = label_counters(options_);
  std::uint64_t sum = 0;
  for (const char c : label) sum += label_counters_[static_cast<unsigned char>(c)];
  const auto count = [&](Counter counter) { return sum / one(counter) % (1U << counter_bits); };
  if (count(marks) > 0 && (contains(label, '?') || contains(label, 'x'))) return false;
  if (count(cells) >= fewest_cells_of_a_grid &&
      (holds_a_record(label, shape.size, options_) ||
       std::cmp_greater_equal(count(cells), shape.size.cells())))
    return false;
  return shape.form == Form::pair ||
         (count(separators) == 0 && count(letters) > 0 && 2 * count(cells) <= label.size()) ||
         (count(cells) < fewest_cells_of_a_solution && count(slashes) == 0) ||
         !looks_like_solution(first_field(label, options_.kind), options_.alphabet);
}

bool HoleCheck::needs_no_warning(const HoleText& hole, const Shape& shape) {
  const ReadOptions& options = options_;
  const std::string_view text(hole.begin, hole.end);
  const auto may_hold_own = [&] {
    return may_hold_grid(text, hole.has_escapes, shape.size, options);
  };
  switch (hole.doubt) {
    case Doubt::own_size_grid: return !may_hold_own();
    case Doubt::json: return !may_hold_own() || (!contains(text, '{') && text.find("\\u") == npos);
    case Doubt::any_grid:
      return !hole.has_escapes && !hole.has_line_ends && !may_be_any_grid(text, options);
    case Doubt::row: return starts_like_a_word(text, options.alphabet) && !may_hold_own();
    case Doubt::grid_in_label: return is_plain_label(text, shape);
    default: return true;
  }
}

}  // namespace gridsieve
