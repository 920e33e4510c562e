#include "read/formats/block/multiline.hpp"

#include "read/spelling/drawing.hpp"
#include "read/spelling/stray_grids.hpp"

namespace gridsieve {

std::size_t RunFinder::count_alike(const Found& found, const char* end) {
  const std::string_view text(found.record.data(), end);
  const std::size_t stride = found.record.size() + found.gap;
  if (layers_of(options_) != Layers::colours || text.size() < 2 * stride) return 1;
  const auto fitting = [&] {
    return tile_ && tile_->length() == stride ? tile_->count_fitting(text) : 0;
  };
  std::size_t count = fitting();
  // Only a next record that ends in the same place can be alike.
  if (count == 0 && text[2 * stride - 1] == '\n' && credit_.spend()) {
    if (const auto layout = GridLayout::learn({found.grid, found.size}, options_)) {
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

std::size_t cut_before_each(std::string_view mark, bool (*is_first_line)(std::string_view line),
                            std::string_view text, bool last, Borders& borders) {
  std::size_t begin = 0;
  const auto frame_up_to = [&](std::size_t end) {
    while (begin < end && trim(line_at(text, begin)).empty()) begin += line_at(text, begin).size();
    if (begin < end) begin = borders.add(begin, end - begin).end();
  };
  for (std::size_t at = text.find(mark); at != npos; at = text.find(mark, at + 1)) {
    const std::size_t start = text.rfind('\n', at) + 1;
    const std::string_view line = line_at(text, start);
    if ((last || line.ends_with('\n')) && is_first_line(line)) frame_up_to(start);
    at = start + line.size() - 1;
  }
  if (last) frame_up_to(text.size());
  return begin;
}

void MultilineParser::look_for_comments(std::string_view text, int row_width, Records& records) {
  if (!options_.may_have_comments() || !contains(text, '#')) return;
  for (std::uint64_t index = records.line_count; !text.empty(); ++index) {
    const std::string_view line = content(take_until(text, '\n'));
    if (!contains(line, '#')) continue;
    // A comment within a record goes where the record goes.
    const bool between = records.sightings.text_between_records;
    pass_over(line.substr(options_.has_comments() ? line.find('#') : 0), index, options_,
              records.sightings);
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

std::optional<std::string_view> MultilineParser::add_next(const Border& border, Records& records) {
  const std::string_view record = records.text().substr(at_, border.length);
  const std::string_view with_gap = records.text().substr(at_, border.stride);
  std::string_view grid = record;
  const bool readable = read(grid);
  if (readable) look_for_comments(record, parsed_.grid.size.columns, records);
  const bool is_example = readable && !is_drawing(grid, options_) &&
                          !(options_.has_comments() && contains(record, '#'));
  if (is_example && fast_.wants_outline(parsed_, with_gap, bytes_after(with_gap, records))) {
    Outline outline{.text = with_gap, .facts = {.gap = border.stride - border.length}};
    outline.add(content(grid), {Hole::puzzle});
    fast_.learn(outline, parsed_);
  }
  add(readable, location_of(record, records), records);
  records.line_count += count_newlines(with_gap);
  at_ += border.stride;
  return is_example ? std::optional(content(grid)) : std::nullopt;
}

void MultilineParser::add_rest(const Border& border, Records& records) {
  while (at_ < border.end()) {
    at_ += fast_.take(records.text().substr(at_, border.end() - at_), records,
                      {.stride = border.stride});
    if (at_ < border.end()) add_next(border, records);
  }
}

void MultilineParser::parse(const Borders& borders, Records& records) {
  at_ = 0;
  records.sightings.titles += borders.titles;
  records.sightings.text_between_records |= borders.has_other_text;
  for (const Border& border : borders.records) {
    pass_to(border.begin, records);
    parse_border(border, records);
  }
  pass_to(records.text().size(), records);
}

}  // namespace gridsieve
