#include "read/formats/line/label_holes.hpp"

#include <utility>
#include "read/formats/fast/fast_parser.hpp"
#include "read/spelling/line_fields.hpp"
#include "read/spelling/stray_grids.hpp"

namespace gridsieve {
namespace {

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
bool LabelHoles::passes_over(const HoleText& hole, FastParser& record) {
  const std::string_view label = view_of(hole);
  const Shape& shape = record.shape();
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
  if (contains(label, '"') || (count(marks) > 0 && holds_a_record(label, shape.size, options_)))
    return false;
  if (count(cells) >= fewest_cells_of_a_grid &&
      (holds_a_record(label, shape.size, options_) ||
       std::cmp_greater_equal(count(cells), shape.size.cells())))
    return false;
  return shape.form == Form::pair ||
         (count(separators) == 0 && count(letters) > 0 && 2 * count(cells) <= label.size()) ||
         (count(cells) < fewest_cells_of_a_solution && count(slashes) == 0) ||
         !looks_like_solution(first_field(label, options_.kind), options_.alphabet);
}

}  // namespace gridsieve
