#include "formats/block/block_splitter.hpp"

#include "spelling/drawing.hpp"
#include "spelling/stray_grids.hpp"

namespace gridsieve {
namespace {

// Bounds the lines held for one record; the rest of such a record is taken as another.
constexpr std::size_t most_lines = 4096;
// A block that is too tall to hold is taken in pieces of at least this many rows.
constexpr int tall_piece_rows = 1000;

// A few words may be a damaged row, but so many are not.
bool is_sentence(std::string_view line, const ReadOptions& options) {
  constexpr int fewest_words = 4;
  const RowText words = split_row(line, options);
  return words.separator == ' ' && words.width() >= fewest_words;
}

}  // namespace

BlockSplitter::Line& BlockSplitter::line(std::size_t index) {
  while (lines_.size() <= index) {
    Line next;
    next.begin = next.end = lines_.empty() ? done_ : lines_.back().end;
    const std::string_view whole = line_at(text_, next.begin);
    if (lines_.size() >= most_lines || (whole.empty() && last_)) {
      next.role = Role::end;
    } else if (last_ || whole.ends_with('\n')) {
      next.end += whole.size();
      next.content = content(whole);
      next.role = is_blank_row(next.content, options_)       ? Role::blank
                  : is_comment(next.content, options_)       ? Role::comment
                  : parse_header(next.content, options_)     ? Role::header
                  : looks_like_title(next.content, options_) ? Role::title
                                                             : Role::row;
    }
    lines_.push_back(next);
  }
  return lines_[index];
}

int BlockSplitter::width(std::size_t index) {
  Line& found = line(index);
  if (found.width < 0) found.width = split_row(found.content, options_).width();
  return found.width;
}

std::size_t BlockSplitter::skip(std::size_t index, bool blanks_too) {
  while (line(index).role == Role::comment || (blanks_too && line(index).role == Role::blank))
    ++index;
  return index;
}

// Outside Binario, "2 3" or "10" may as well be a row.
BlockSplitter::Role BlockSplitter::header_or_row(std::size_t index, Size size) {
  const std::size_t below = skip(index + 1, true);
  const Role next = line(below).role;
  if (next == Role::unknown) return next;
  if (next == Role::end || next == Role::title || width(below) != size.columns) return Role::row;
  if (width(index) != size.columns) return Role::header;
  const Rows rows = adjoining_rows(index + 1, size.rows + 1, size.columns);
  return !rows.settled ? Role::unknown : rows.count == size.rows ? Role::header : Role::row;
}

BlockSplitter::Role BlockSplitter::role(std::size_t index, int width_above) {
  const Role looks = line(index).role;
  if (looks == Role::header && options_.traits().has_narrow_grids()) {
    if (width(index) == width_above) return Role::row;
    return header_or_row(index, parse_header(line(index).content, options_).value_or(Size{}));
  }
  if (looks != Role::title) return looks;
  if (width(index) == width_above) return Role::row;
  const Role below = line(index + 1).role;
  if (below == Role::unknown) return below;
  if (starts_drawing(line(index).content, line(index + 1).content, options_)) return Role::row;
  const bool is_as_wide = below == Role::row && width(index + 1) == width(index);
  if (!looks_like_row(line(index).content, options_))
    return is_as_wide && !is_sentence(line(index).content, options_) ? Role::row : Role::title;
  if (is_as_wide) return Role::row;
  const std::size_t next = skip(index + 1, true);
  if (line(next).role == Role::unknown) return Role::unknown;
  const bool is_row =
      line(next).role == Role::row ||
      (line(next).role == Role::title && looks_like_row(line(next).content, options_));
  return is_row && width(next) == width(index) ? Role::row : Role::title;
}

// Up to `most` rows with nothing but comments between them.
BlockSplitter::Rows BlockSplitter::adjoining_rows(std::size_t first, int most, int width_above) {
  Rows rows{first};
  while (rows.count < most) {
    const std::size_t next = skip(rows.end, false);
    const bool in_doubt = line(next).role != Role::row && rows.count > 0;
    const Role found = role(next, in_doubt ? width(rows.end - 1) : width_above);
    rows.settled = found != Role::unknown;
    if (found != Role::row) break;
    rows.end = next + 1;
    ++rows.count;
  }
  return rows;
}

// Blank lines are only spacing here, but rows beyond them must fit into what is missing. Otherwise
// one short grid would shift every grid after it.
BlockSplitter::Rows BlockSplitter::sized_rows(std::size_t first, Size size) {
  // A header that no grid can have reaches no further than the next blank line or title.
  if (size.rows > max_side) return adjoining_rows(first, size.rows, 0);
  Rows rows{first};
  while (rows.count < size.rows) {
    const int missing = size.rows - rows.count;
    const Rows more =
        adjoining_rows(skip(rows.end, true), rows.count == 0 ? missing : missing + 1, size.columns);
    rows.settled = more.settled;
    if (!more.settled || more.count == 0 || more.count > missing) break;
    rows.end = more.end;
    rows.count += more.count;
  }
  return rows;
}

// By the vote of three rows, so that one damaged row does not shift the squares after it.
int BlockSplitter::square_side_at(std::size_t first) {
  int side = width(first);
  if (adjoining_rows(first, 3, side).count == 3) {
    const std::size_t second = skip(first + 1, false);
    if (width(second) == width(skip(second + 1, false))) side = width(second);
  }
  return std::clamp(side, binario::min_side, max_side + 1);
}

void BlockSplitter::drop(std::size_t count) {
  done_ = line(count - 1).end;
  lines_.erase(lines_.begin(), lines_.begin() + static_cast<std::ptrdiff_t>(count));
  while (!lines_.empty() && lines_.back().role == Role::end) lines_.pop_back();
}

// Notes lines 0 to rows.end, and the records behind them that are laid out alike.
void BlockSplitter::emit(std::size_t first_row, const Rows& rows, Size size, bool needs_gap) {
  const std::size_t begin = done_;
  const std::size_t end = line(rows.end - 1).end;
  const std::size_t gap = blank_lines_at(text_, end);
  std::size_t count = 1;
  if (rows.count == size.rows && rows.end - first_row == static_cast<std::size_t>(rows.count) &&
      text_[end - 1] == '\n' && (gap > 0 || !needs_gap)) {
    const std::size_t grid = line(first_row).begin;
    count = runs_.count_alike(
        {text_.substr(begin, end - begin), text_.substr(grid, end - grid), size, gap},
        text_.data() + text_.size());
    // Surplus rows may follow the last of them.
    if (first_row > 0 && gap == 0 && count > 1) --count;
  }
  width_above_ = gap == 0 && rows.count > 0 ? width(rows.end - 1) : 0;
  if (gap > 0) in_long_block_ = false;
  // Outside Binario, a header such as "10" under a row of two cells would be a row.
  if (options_.traits().has_narrow_grids() && first_row > 0) width_above_ = 0;
  const std::size_t after = add_border(*borders_, begin, end - begin, count, gap);
  if (after == end) return drop(rows.end);
  done_ = after;
  lines_.clear();
}

bool BlockSplitter::split_sized(std::size_t first_row, Size size) {
  Rows rows = sized_rows(first_row, size);
  if (rows.settled && first_row > 0 && rows.count == size.rows) add_surplus_rows(rows);
  if (rows.settled) emit(first_row, rows, size, false);
  return rows.settled;
}

// Rows that go on past those that a header promises are part of its record, and spoil it. Where a
// blank line follows each row, the rows go on across blank lines too.
void BlockSplitter::add_surplus_rows(Rows& rows) {
  bool spaced = rows.count > 1;
  for (std::size_t i = 1; i + 1 < rows.end; ++i)
    spaced = spaced && (line(i).role == Role::blank || line(i).role == Role::comment ||
                        line(i + 1).role == Role::blank);
  for (bool more = true; more && rows.settled;) {
    const int width_above = options_.traits().has_narrow_grids() ? 0 : width(rows.end - 1);
    Rows surplus = adjoining_rows(rows.end, most_lines, width_above);
    if (spaced && surplus.settled && surplus.count == 0) {
      surplus = adjoining_rows(skip(rows.end, true), 2, 0);
      if (surplus.count > 1) return;
    }
    rows.settled = surplus.settled;
    if (surplus.count > 0) rows = {surplus.end, rows.count + surplus.count, surplus.settled};
    more = spaced && surplus.count > 0;
  }
}

// Every piece of a block that is too tall is too tall itself, so that none can pass for a grid.
bool BlockSplitter::split_whole_block() {
  Rows block = adjoining_rows(0, 2 * tall_piece_rows, width(0));
  if (!block.settled) return false;
  if (block.count == 2 * tall_piece_rows) block = adjoining_rows(0, tall_piece_rows, width(0));
  emit(0, block, {block.count, width(0)}, true);
  return true;
}

bool BlockSplitter::split_squares() {
  if (!in_long_block_) {
    const Rows block = adjoining_rows(0, max_side + 1, width(0));
    if (!block.settled) return false;
    in_long_block_ = block.count > max_side;
    int squared = 0;
    for (std::size_t next = 0; squared < block.count;) {
      const int side = square_side_at(next);
      squared += side;
      next = skip(adjoining_rows(next, side, width(next)).end, false);
    }
    // It may be one rectangle, and then no part of it is a record.
    if (squared != block.count && !in_long_block_) return split_whole_block();
  }
  if (!adjoining_rows(0, 3, width(0)).settled) return false;
  const int side = square_side_at(0);
  const Rows square = adjoining_rows(0, side, width(0));
  if (square.settled) emit(0, square, {side, side}, !in_long_block_);
  return square.settled;
}

// A drawing is one record, with the header above it if it has one.
std::optional<bool> BlockSplitter::split_drawing() {
  const std::size_t first = line(0).role == Role::header ? 1 : 0;
  if (line(first).role == Role::unknown) return false;
  if (!may_start_drawing(line(first).content)) return std::nullopt;
  if (line(first + 1).role == Role::unknown) return false;
  if (!starts_drawing(line(first).content, line(first + 1).content, options_)) return std::nullopt;
  DrawingLines drawing(line(first).content, line(first + 1).content, options_);
  std::size_t end = first;
  while (drawing.take(line(end).content)) ++end;
  if (line(end).role == Role::unknown) return false;
  add_border(*borders_, done_, line(end - 1).end - done_);
  drop(end);
  in_long_block_ = false;
  width_above_ = commented_width_ = 0;
  return true;
}

// Titles need a block below them. Without one, each is a record that cannot be read.
bool BlockSplitter::split_titles() {
  std::size_t below = 0;
  std::uint64_t titles = 0;
  for (; role(below, 0) == Role::title; below = skip(below + 1, true)) ++titles;
  const Role found = role(below, 0);
  if (found == Role::unknown) return false;
  for (std::size_t i = 0; i < below && found == Role::end; ++i) {
    if (line(i).role == Role::title)
      add_border(*borders_, line(i).begin, line(i).end - line(i).begin);
  }
  if (found != Role::end) borders_->titles += titles;
  drop(below);
  return true;
}

// One comment of digits is as likely a title, such as #1001. Beside another as wide it is not, nor
// beside a row in a kind where any number of rows makes a grid.
void BlockSplitter::note_commented_row() {
  const int cells = commented_row_width(line(0).content, options_);
  const bool under_row =
      options_.traits().has_narrow_grids() && (width_above_ == cells || width_above_ == cells + 1);
  if (cells >= std::max(options_.traits().min_side - 1, 2) &&
      (cells == commented_width_ || under_row))
    add_commented_row();
  commented_width_ = cells;
}

void BlockSplitter::note_row_under_comment() {
  if (commented_width_ >= 2 && (width(0) == commented_width_ || width(0) == commented_width_ + 1))
    add_commented_row();
}

void BlockSplitter::add_commented_row() {
  borders_->records.push_back(
      {.begin = static_cast<std::uint32_t>(done_), .holds = Border::Holds::commented_row});
}

bool BlockSplitter::split_next() {
  const Role found = role(0, width_above_);
  if (found == Role::end || found == Role::unknown) return false;
  if (const std::optional<bool> is_done = split_drawing()) return *is_done;
  if (found == Role::comment) note_commented_row();
  if (found == Role::row && options_.traits().has_narrow_grids()) note_row_under_comment();
  if (found != Role::comment) commented_width_ = 0;
  if (found == Role::row) {
    line(0).role = Role::row;
    if (options_.size) return split_sized(0, *options_.size);
    return !options_.traits().has_narrow_grids() ? split_squares() : split_whole_block();
  }
  if (found != Role::comment) {
    in_long_block_ = false;
    width_above_ = 0;
  }
  if (found == Role::title) return split_titles();
  if (found == Role::header)
    return split_sized(1, parse_header(line(0).content, options_).value_or(Size{}));
  drop(1);
  return true;
}

void BlockSplitter::restart(std::string_view text, std::size_t from, bool last, Borders& borders) {
  text_ = text;
  last_ = last;
  borders_ = &borders;
  done_ = from;
  lines_.clear();
  in_long_block_ = false;
  width_above_ = commented_width_ = 0;
}

std::size_t BlockSplitter::cut(std::string_view text, bool last, Borders& borders) {
  text_ = text;
  last_ = last;
  borders_ = &borders;
  done_ = 0;
  lines_.clear();
  bool may_leave = !options_.general_reader_only;
  do {
    if (may_leave &&
        (is_at_rest() || (!options_.traits().has_narrow_grids() && line(0).role == Role::header))) {
      may_leave = false;
      leave_middle_unsplit();
    }
  } while (split_next());
  return done_;
}

}  // namespace gridsieve
