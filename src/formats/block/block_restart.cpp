// Finds a line at which splitting can start afresh. The serial stage then splits only the few lines
// below it, and leaves those above to the parser.
#include "formats/block/block_splitter.hpp"
#include "spelling/drawing.hpp"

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

}  // namespace

// `row_above` is where the last line that is not blank begins. The answer must not depend on any
// line that `claims_above` does not see.
bool BlockSplitter::can_restart_at(std::size_t offset, std::size_t row_above) {
  Borders unused;
  BlockSplitter probe(options_);
  probe.restart(text_, row_above, false, unused);
  if (probe.line(0).role != Role::row) return false;
  const int width_above = probe.width(0);
  const bool has_gap = probe.line(0).end < offset;
  probe.restart(text_, offset, false, unused);
  const std::size_t first = probe.skip(0, true);
  const Role looks = probe.line(first).role;
  const bool is_narrow = options_.traits().has_narrow_grids();
  if (looks == Role::unknown || looks == Role::end ||
      (!has_gap && (looks == Role::row || is_narrow || first > 0)))
    return false;
  if (may_start_drawing(probe.line(first).content)) return false;
  if (looks == Role::header && !is_narrow) return true;

  Claims claims = claims_above(text_, done_, offset, options_);
  if (looks == Role::row) {
    // A block that is too tall to be the rest of any record above it.
    for (int row = 0; row < std::max(claims.most_rows, 2); ++row) {
      if (probe.line(first + row).role != Role::row) return false;
    }
    return true;
  }
  claims.widths.push_back(width_above);
  if (std::count(claims.widths.begin(), claims.widths.end(), probe.width(first)) > 0) return false;
  // Where any line may be a row, a header must differ in width from its own rows too.
  if (looks == Role::header &&
      parse_header(probe.line(first).content, options_)->columns == probe.width(first))
    return false;
  return probe.role(first, 0) == looks;
}

// Looks back from the end of the text for a line at which a record surely starts, whatever is above
// it.
void BlockSplitter::leave_middle_unsplit() {
  constexpr int most_lines_back = 2 * max_side + 8;
  std::size_t offset = text_.rfind('\n') + 1;
  for (int lines = 0; lines < most_lines_back && offset > done_; ++lines) {
    const auto line_to = [&](std::size_t end) {
      return content(text_.substr(0, end).substr(line_before(text_, end)));
    };
    std::size_t row_end = offset;
    while (row_end > done_ && line_to(row_end).empty()) row_end = line_before(text_, row_end);
    if (row_end <= done_) return;
    const std::size_t row_above = line_before(text_, row_end);
    // A row right under one as long is no start, and most lines are such.
    const bool may_start = row_end < offset || line_at(text_, offset).size() != row_end - row_above;
    if (may_start && row_above >= done_ && can_restart_at(offset, row_above)) {
      borders_->records.push_back({.begin = static_cast<std::uint32_t>(done_),
                                   .length = static_cast<std::uint32_t>(offset - done_),
                                   .holds = Border::Holds::unsplit_text});
      return restart(text_, offset, last_, *borders_);
    }
    offset = row_above;
  }
}

}  // namespace gridsieve
