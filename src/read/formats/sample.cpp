#include "read/formats/sample.hpp"

#include "read/spelling/cell_words.hpp"
#include "read/spelling/drawing.hpp"
#include "read/spelling/line_fields.hpp"
#include "read/spelling/spellings.hpp"
#include "read/spelling/stray_grids.hpp"

namespace gridsieve {
namespace {

// A grid with fewer cells than make a line a record by themselves, behind a lost line end.
bool ends_in_small_grid(std::string_view line, const ReadOptions& options) {
  const auto before = std::find_if_not(
      line.rbegin(), line.rend(), [&](char c) { return c == '/' || options.alphabet.is_cell(c); });
  const std::string_view end(before.base(), line.end());
  return options.kind->has_narrow_grids() && holds_a_record(end, {2, 2}, options);
}

}  // namespace

std::optional<std::string_view> Sample::line(std::size_t index) {
  while (starts_.size() < index + 2) {
    std::size_t searched = starts_.back();
    std::size_t end = npos;
    while (end == npos && stream.want(searched + 1)) {
      end = after_line(stream.seen(), searched);
      searched = stream.seen().size();
    }
    if (end == npos) {
      if (searched == starts_.back()) return std::nullopt;
      end = searched;
      cut_short_ = stream.is_full();
    }
    starts_.push_back(end);
  }
  return content(text(index, index + 1));
}

bool Sample::is_title(std::size_t index) {
  const std::string_view text = line(index).value_or("");
  // Where # is a cell it starts no comment, but "# Saved: 2024-01-31" is no row either.
  const bool is_caption = text.starts_with("# ") &&
                          looks_like_title(first_field(text.substr(1), options.kind), options) &&
                          !is_cell_word(first_field(text.substr(1), options.kind)) &&
                          !holds_a_record(text, {4, 4}, options);
  if ((!is_caption && !looks_like_title(text, options)) || is_cut_short(index) ||
      ends_in_small_grid(text, options))
    return false;
  const auto is_as_wide = [&](std::size_t other) {
    return split_row(line(other).value_or(""), options).width() == split_row(text, options).width();
  };
  const bool is_row = looks_like_row(text, options) &&
                      ((index > 0 && is_as_wide(index - 1)) || is_as_wide(next_filled(index + 1)));
  return !is_row;
}

bool Sample::starts_drawing(std::size_t index) {
  const std::string_view first = line(index).value_or("");
  return may_start_drawing(first) &&
         gridsieve::starts_drawing(first, line(index + 1).value_or(""), options);
}

bool Sample::starts_other_block(std::size_t index) {
  return lines_of_other_block([&](std::size_t below) { return line(index + below); }, options) > 0;
}

std::size_t Sample::next_filled(std::size_t index) {
  for (auto found = line(index); found; found = line(++index)) {
    if (!is_blank_row(*found, options) && !is_comment(*found, options)) break;
  }
  return index;
}

}  // namespace gridsieve
