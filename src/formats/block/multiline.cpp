#include "formats/block/multiline.hpp"

#include "spelling/drawing.hpp"
#include "spelling/stray_grids.hpp"

namespace gridsieve {

std::size_t RunFinder::count_alike(const Found& found, const char* end) {
  const std::string_view text(found.record.data(), end);
  const std::size_t stride = found.record.size() + found.gap;
  if (options_.general_reader_only || options_.traits().has_clues || text.size() < 2 * stride)
    return 1;
  const auto fitting = [&] {
    return tile_ && tile_->length() == stride ? tile_->count_fitting(text) : 0;
  };
  std::size_t count = fitting();
  // Only a next record that ends in the same place can be alike.
  if (count == 0 && text[2 * stride - 1] == '\n' && credit_.spend()) {
    if (const auto layout = GridLayout::learn(found.grid, found.size, nullptr, options_)) {
      const Tile::Placed grid{&*layout, static_cast<std::size_t>(found.grid.data() - text.data())};
      tile_ = Tile::of(text.substr(0, stride), {&grid, 1}, true);
      count = fitting();
    }
  }
  if (count > 1) credit_.earn(count - 2);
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

void MultilineParser::pass_to(std::size_t offset, Records& records) {
  const std::string_view text = records.text().substr(at_, offset - at_);
  look_for_comments(text, 0, records);
  records.line_count += count_newlines(text);
  at_ = offset;
}

void MultilineParser::parse(const Border& border, Records& records) {
  const std::string_view text = records.text();
  pass_to(border.begin, records);
  if (border.holds == Border::Holds::commented_row) return records.sight(Sight::record_in_comment);
  if (border.holds == Border::Holds::unsplit_text)
    return split_and_parse(text.substr(border.begin, border.length), records);
  const std::size_t gap = border.stride - border.length;
  const std::size_t end = border.begin + std::size_t{border.count} * border.stride;
  for (bool is_first = true; at_ < end; is_first = false) {
    if (!is_first || !wants_example_)
      at_ += fast_.take(text.substr(at_, end - at_), records, {.stride = border.stride});
    if (at_ == end) break;
    const std::string_view record = text.substr(at_, border.length);
    const std::string_view with_gap = text.substr(at_, border.stride);
    std::string_view grid = record;
    const bool readable = read(grid) && accept_grid();
    if (readable) look_for_comments(record, parsed_.grid.size.columns, records);
    const bool is_example = readable && !is_drawing(grid, options_);
    if (is_example && fast_.wants_outline(parsed_, with_gap, bytes_after(with_gap, records))) {
      Outline outline{.text = with_gap, .facts = {.gap = static_cast<std::uint32_t>(gap)}};
      outline.add(content(grid), {Hole::puzzle});
      if (!options_.has_comments() || !contains(record, '#')) fast_.learn(outline, parsed_);
    }
    if (is_example && is_first && wants_example_) on_read(record, gap, content(grid), records);
    add(readable, location_of(record, records), records);
    records.line_count += count_newlines(with_gap);
    at_ += border.stride;
  }
}

void MultilineParser::parse(const Borders& borders, Records& records) {
  at_ = 0;
  records.sightings.titles += borders.titles;
  for (const Border& border : borders.records) parse(border, records);
  pass_to(records.text().size(), records);
}

}  // namespace gridsieve
