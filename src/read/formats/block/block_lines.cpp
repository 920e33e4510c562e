#include "read/formats/block/block_lines.hpp"

#include "read/spelling/drawing.hpp"

namespace gridsieve {
namespace {

BlockLines::Role looks_of(std::string_view line, const ReadOptions& options) {
  using Role = BlockLines::Role;
  return is_blank_row(line, options)       ? Role::blank
         : is_comment(line, options)       ? Role::comment
         : parse_header(line, options)     ? Role::header
         : looks_like_title(line, options) ? Role::title
                                           : Role::row;
}

bool is_sentence(const RowText& words) {
  constexpr int fewest_words = 4;
  return words.separator == ' ' && words.width() >= fewest_words;
}

}  // namespace

bool is_title_anywhere(std::string_view line, int width_above, int width_below,
                       const ReadOptions& options) {
  if (line.starts_with(byte_order_mark) || looks_of(line, options) != BlockLines::Role::title ||
      may_start_drawing(line))
    return false;
  const RowText words = split_row(line, options);
  const int width = words.width();
  return width != width_above &&
         (width != width_below || (is_sentence(words) && !looks_like_row(line, options)));
}

void BlockLines::start(std::string_view text, std::size_t from, bool is_whole) {
  text_ = text;
  offset_ = from;
  is_whole_ = is_whole;
  is_starved_ = false;
  lines_.clear();
}

void BlockLines::move_to(std::size_t offset) {
  offset_ = offset;
  while (!lines_.empty() && lines_.back().looks == Role::end) lines_.pop_back();
  while (!lines_.empty() && lines_.front().begin < offset) lines_.pop_front();
}

BlockLines::Line& BlockLines::operator[](std::size_t index) {
  while (lines_.size() <= index) {
    const std::size_t begin = lines_.empty() ? offset_ : lines_.back().end;
    Line& next = lines_.emplace_back(Line{begin, begin});
    if (lines_.size() > most_held) continue;
    const std::string_view whole = line_at(text_, begin);
    is_starved_ |= !is_whole_ && !whole.ends_with('\n');
    if (is_starved_ || whole.empty()) continue;
    next.end += whole.size();
    next.content = content(whole);
    next.looks = looks_of(next.content, options_);
  }
  return lines_[index];
}

int BlockLines::width(std::size_t index) {
  Line& line = (*this)[index];
  if (line.width < 0) line.width = split_row(line.content, options_).width();
  return line.width;
}

std::size_t BlockLines::skip(std::size_t index, bool blanks_too) {
  while ((*this)[index].looks == Role::comment ||
         (blanks_too && (*this)[index].looks == Role::blank))
    ++index;
  return index;
}

// Among narrow grids, "2 3" or "10" may as well be a row.
BlockLines::Role BlockLines::header_or_row(std::size_t index, int width_above) {
  if (width(index) == width_above) return Role::row;
  const Size size = parse_header((*this)[index].content, options_).value_or(Size{});
  const std::size_t below = skip(index + 1, true);
  const Role next = (*this)[below].looks;
  if (next == Role::end || next == Role::title || width(below) != size.columns) return Role::row;
  if (width(index) != size.columns) return Role::header;
  return adjoining_rows(index + 1, size.rows + 1, size.columns).rows == size.rows ? Role::header
                                                                                  : Role::row;
}

// A line with words is a damaged row if it is as wide as a row beside it, unless it is a sentence.
BlockLines::Role BlockLines::title_or_row(std::size_t index, int width_above) {
  if (width(index) == width_above) return Role::row;
  const std::string_view text = (*this)[index].content;
  if (starts_drawing(text, (*this)[index + 1].content, options_)) return Role::row;
  if (!looks_like_row(text, options_)) {
    const bool is_as_wide =
        lines_[index + 1].looks == Role::row && width(index + 1) == width(index);
    return is_as_wide && !is_sentence(split_row(text, options_)) ? Role::row : Role::title;
  }
  const std::size_t below = skip(index + 1, true);
  const Line& next = lines_[below];
  const bool is_row = next.looks == Role::row ||
                      (next.looks == Role::title && looks_like_row(next.content, options_));
  return is_row && width(below) == width(index) ? Role::row : Role::title;
}

BlockLines::Role BlockLines::role(std::size_t index, int width_above) {
  const Role looks = (*this)[index].looks;
  if (looks == Role::title) return title_or_row(index, width_above);
  return looks == Role::header && options_.kind->has_narrow_grids()
             ? header_or_row(index, width_above)
             : looks;
}

BlockLines::Stretch BlockLines::adjoining_rows(std::size_t first, int most, int width_above) {
  Stretch found{first};
  while (found.rows < most) {
    const std::size_t next = skip(found.end, false);
    const bool is_in_doubt = lines_[next].looks != Role::row && found.rows > 0;
    if (role(next, is_in_doubt ? width(found.end - 1) : width_above) != Role::row) break;
    found = {next + 1, found.rows + 1};
  }
  return found;
}

}  // namespace gridsieve
