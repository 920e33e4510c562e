#include "formats/framed.hpp"

namespace gridsieve {

std::size_t RunFinder::count_alike(const Framed& framed, const char* end) {
  const std::string_view text(framed.record.data(), end);
  const std::size_t stride = framed.record.size() + framed.gap;
  const auto fitting = [&] {
    return pattern_ && pattern_->length() == stride ? pattern_->count_fitting(text) : 0;
  };
  std::size_t count = fitting();
  if (count == 0 && backoff_.should_try()) {
    const bool blanks = options_.alphabet['.'] == Symbol::blank;
    pattern_ =
        Pattern::learn(text.substr(0, stride), {&framed.grid, 1}, framed.size, blanks, options_);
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

std::size_t add_frame(Frames& frames, std::size_t begin, std::size_t length, std::size_t count,
                      std::size_t gap) {
  frames.extents.push_back({.begin = static_cast<std::uint32_t>(begin),
                            .length = static_cast<std::uint32_t>(length),
                            .count = static_cast<std::uint32_t>(count),
                            .stride = static_cast<std::uint32_t>(length + gap)});
  return begin + count * (length + gap);
}

void FramedParser::parse(const Frames& frames, Records& records) {
  const std::string_view text = records.text();
  std::size_t at = 0;
  const auto move_to = [&](std::size_t offset) {
    records.line_count += count_newlines(text.substr(at, offset - at));
    at = offset;
  };
  for (const Extent& frame : frames.extents) {
    move_to(frame.begin);
    const std::size_t end = frame.begin + std::size_t{frame.count} * frame.stride;
    while (at < end) {
      const std::size_t taken = fast_.take(text.substr(at, end - at), records, frame.stride);
      at += taken;
      if (taken > 0) continue;
      const std::string_view record = text.substr(at, frame.length);
      std::string_view grid = record;
      const bool readable = read(grid) && accept_grid();
      add(readable, extent_of(record, records), records);
      if (readable)
        fast_.learn({text.substr(at, frame.stride), frame.length, {&grid, 1}, entry_.shape});
      move_to(at + frame.stride);
    }
  }
  move_to(text.size());
}

}  // namespace gridsieve
