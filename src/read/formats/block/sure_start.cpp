// Where splitting can start afresh, without the text above.
//
// The cut of a chunk is serial, so it looks back from the chunk's end for such a place, and reads
// on only from there. Quoted csv does the same. `classic`, and blocks with nothing between them,
// have no such place: their cut walks all the text, at vector speed where records are alike.
#include "read/formats/block/block_splitter.hpp"
#include "read/spelling/drawing.hpp"

namespace gridsieve {
namespace {

// Where the line that ends at `end` begins.
std::size_t line_before(std::string_view text, std::size_t end) {
  return end < 2 ? 0 : text.rfind('\n', end - 2) + 1;
}

// What a header or the size asks of the rows that follow.
struct Claims {
  void add(Size size) {
    if (size.rows > max_side) return;
    most_rows = std::max(most_rows, size.rows);
    widths.push_back(size.columns);
  }

  int most_rows = 0;
  std::vector<int> widths;
};

// Of all that could still be open at `end`. No grid has more than `max_side` rows.
Claims claims_above(std::string_view text, std::size_t begin, std::size_t end,
                    const ReadOptions& options) {
  Claims claims;
  if (options.size) claims.add(*options.size);
  for (int filled = 0; end > begin && filled <= max_side;) {
    const std::size_t start = std::max(begin, line_before(text, end));
    const std::string_view line = content(text.substr(start, end - start));
    if (const std::optional<Size> header = parse_header(line, options)) {
      claims.add(*header);
    } else if (!is_blank_row(line, options) && !is_comment(line, options)) {
      ++filled;
    }
    end = start;
  }
  return claims;
}

// `row_above` is where the last line that is not blank begins. The answer must not depend on any
// line that `claims_above` does not see.
bool is_sure_start(std::string_view text, std::size_t from, std::size_t offset,
                   std::size_t row_above, const ReadOptions& options) {
  using Role = BlockLines::Role;
  BlockLines lines(options);
  lines.start(text, row_above, false);
  if (lines[0].looks != Role::row) return false;
  const int width_above = lines.width(0);
  const bool has_gap = lines[0].end < offset;
  lines.move_to(offset);
  const std::size_t first = lines.skip(0, true);
  const Role looks = lines[first].looks;
  const bool is_narrow = options.kind->has_narrow_grids();
  if (looks == Role::end || may_start_drawing(lines[first].content) ||
      (!has_gap && (looks == Role::row || is_narrow || first > 0)))
    return false;
  if (looks == Role::header && !is_narrow) return true;

  Claims claims = claims_above(text, from, offset, options);
  if (looks == Role::row) {
    // A block that is too tall to be the rest of any record above it.
    for (int row = 0; row < std::max(claims.most_rows, 2); ++row) {
      if (lines[first + row].looks != Role::row) return false;
    }
    return true;
  }
  claims.widths.push_back(width_above);
  // Where any line may be a row, a header must differ in width from its own rows too.
  if (looks == Role::header)
    claims.widths.push_back(parse_header(lines[first].content, options)->columns);
  return std::ranges::count(claims.widths, lines.width(first)) == 0 &&
         lines.role(first, 0) == looks && !lines.is_starved();
}

}  // namespace

std::optional<std::size_t> find_sure_start(std::string_view text, std::size_t from,
                                           const ReadOptions& options) {
  constexpr int most_lines_back = 2 * max_side + 8;
  const auto line_to = [&](std::size_t end) {
    return content(text.substr(0, end).substr(line_before(text, end)));
  };
  std::size_t offset = text.rfind('\n') + 1;
  for (int lines = 0; lines < most_lines_back && offset > from; ++lines) {
    std::size_t row_end = offset;
    while (row_end > from && line_to(row_end).empty()) row_end = line_before(text, row_end);
    if (row_end <= from) break;
    const std::size_t row_above = line_before(text, row_end);
    // A row right under one as long is no start, and most lines are such.
    const bool may_start = row_end < offset || line_at(text, offset).size() != row_end - row_above;
    if (may_start && row_above >= from && is_sure_start(text, from, offset, row_above, options))
      return offset;
    offset = row_above;
  }
  return std::nullopt;
}

}  // namespace gridsieve
