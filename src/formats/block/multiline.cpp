#include "formats/block/multiline.hpp"

#include "spelling/stray_grids.hpp"

namespace gridsieve {

std::size_t RunFinder::count_alike(const Framed& found, const char* end) {
  const std::string_view text(found.record.data(), end);
  const std::size_t stride = found.record.size() + found.gap;
  const auto fitting = [&] {
    return pattern_ && pattern_->length() == stride ? pattern_->count_fitting(text) : 0;
  };
  std::size_t count = fitting();
  if (count == 0 && backoff_.should_try()) {
    const bool blanks = options_.alphabet['.'] == Symbol::blank;
    pattern_ =
        Pattern::learn(text.substr(0, stride), {&found.grid, 1}, found.size, blanks, options_);
    count = fitting();
  }
  if (count > 1) backoff_.paid_off();
  return std::max<std::size_t>(count, 1);
}

std::size_t blank_lines_at(std::string_view text, std::size_t at) {
  std::size_t end = at;
  for (std::size_t next = at; next < text.size() && (text[next] == '\r' || text[next] == '\n');) {
    if (text[next++] == '\n') end = next;
  }
  return end - at;
}

std::size_t add_border(Borders& borders, std::size_t begin, std::size_t length, std::size_t count,
                       std::size_t gap) {
  borders.records.push_back({.begin = static_cast<std::uint32_t>(begin),
                             .length = static_cast<std::uint32_t>(length),
                             .count = static_cast<std::uint32_t>(count),
                             .stride = static_cast<std::uint32_t>(length + gap)});
  return begin + count * (length + gap);
}

void MultilineParser::look_for_comments(std::string_view text, int row_width, Records& records) {
  if (!options_.has_comments() || !contains(text, '#')) return;
  for (std::uint64_t index = records.line_count; !text.empty(); ++index) {
    const std::string_view line = content(take_until(text, '\n'));
    if (!contains(line, '#')) continue;
    // A comment within a record goes where the record goes.
    const bool between = records.sightings.text_between_records;
    pass_over(line.substr(line.find('#')), index, options_, records.sightings);
    if (row_width == 0) continue;
    records.sightings.text_between_records = between;
    const int cells = is_comment(line, options_) ? commented_row_width(line, options_) : 0;
    if (cells > 0 && (cells == row_width || cells + 1 == row_width))
      records.sightings.add(Sight::record_in_comment, index);
  }
}

void MultilineParser::parse(const Borders& borders, Records& records) {
  const std::string_view text = records.text();
  records.sightings.titles += borders.titles;
  std::size_t at = 0;
  const auto move_to = [&](std::size_t offset) {
    records.line_count += count_newlines(text.substr(at, offset - at));
    at = offset;
  };
  const auto pass_to = [&](std::size_t offset) {
    look_for_comments(text.substr(at, offset - at), 0, records);
    move_to(offset);
  };
  for (const Border& border : borders.records) {
    pass_to(border.begin);
    if (border.is_commented_row) records.sight(Sight::record_in_comment);
    const std::size_t end = border.begin + std::size_t{border.count} * border.stride;
    while (at < end) {
      const std::size_t taken = fast_.take(text.substr(at, end - at), records, border.stride);
      at += taken;
      if (taken > 0) continue;
      const std::string_view record = text.substr(at, border.length);
      std::string_view grid = record;
      const bool readable = read(grid) && accept_grid();
      if (readable) look_for_comments(record, parsed_.grid.size.columns, records);
      add(readable, location_of(record, records), records);
      if (readable && !contains(record, '#'))
        fast_.learn({text.substr(at, border.stride), border.length, {&grid, 1}, parsed_.shape});
      move_to(at + border.stride);
    }
  }
  pass_to(text.size());
}

}  // namespace gridsieve
