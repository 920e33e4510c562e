#include "read/formats/block/block_splitter.hpp"

#include "read/spelling/drawing.hpp"
#include "read/spelling/spellings.hpp"
#include "read/spelling/stray_grids.hpp"

namespace gridsieve {

// With the header above it, if it has one. 0 if no drawing or list starts here.
std::size_t BlockSplitter::drawing_length() {
  const auto line_at = [this](std::size_t index) {
    return lines_[index].looks != Role::end ? std::optional(lines_[index].content) : std::nullopt;
  };
  if (const std::size_t lines = lines_of_other_block(line_at, options_); lines > 0) return lines;
  std::size_t end = lines_[0].looks == Role::header ? 1 : 0;
  const std::string_view first = lines_[end].content;
  if (!may_start_drawing(first) || !starts_drawing(first, lines_[end + 1].content, options_))
    return 0;
  for (DrawingLines drawing(first, lines_[end + 1].content, options_);
       drawing.take(lines_[end].content);)
    ++end;
  return end;
}

// Blank lines are only spacing here, but rows beyond them must fit into what is missing. Otherwise
// one short grid would shift every grid after it.
BlockSplitter::Piece BlockSplitter::sized_grid(bool has_header, Size size) {
  Stretch found{has_header ? 1U : 0U};
  // A header that no grid can have reaches no further than the next blank line or title.
  if (size.rows > max_side) found = lines_.adjoining_rows(found.end, size.rows, 0);
  while (size.rows <= max_side && found.rows < size.rows) {
    const int missing = size.rows - found.rows;
    const Stretch more = lines_.adjoining_rows(
        lines_.skip(found.end, true), found.rows == 0 ? missing : missing + 1, size.columns);
    if (more.rows == 0 || more.rows > missing) break;
    found = {more.end, found.rows + more.rows};
  }
  if (has_header && found.rows == size.rows) add_surplus_rows(found);
  return {.is = Piece::grid,
          .stretch = found,
          .size = size,
          .has_header = has_header,
          .is_sized = true};
}

// Rows that go on past those that a header promises are part of its record, and spoil it. Where a
// blank line follows each row, the rows go on across blank lines too.
void BlockSplitter::add_surplus_rows(Stretch& found) {
  bool is_spaced = found.rows > 1;
  for (std::size_t i = 1; i + 1 < found.end; ++i)
    is_spaced &= lines_.skip(i, true) > i || lines_[i + 1].looks == Role::blank;
  for (bool more = true; more;) {
    const int width_above = options_.kind->has_narrow_grids() ? 0 : lines_.width(found.end - 1);
    Stretch surplus = lines_.adjoining_rows(found.end, BlockLines::most_held, width_above);
    if (is_spaced && surplus.rows == 0) {
      surplus = lines_.adjoining_rows(lines_.skip(found.end, true), 2, 0);
      if (surplus.rows > 1) return;
    }
    if (surplus.rows > 0) found = {surplus.end, found.rows + surplus.rows};
    more = is_spaced && surplus.rows > 0;
  }
}

// A block that is too tall to hold is taken in pieces. Each is too tall itself, so that none can
// pass for a grid.
BlockSplitter::Piece BlockSplitter::whole_block() {
  constexpr int piece_rows = 1000;
  Stretch block = lines_.adjoining_rows(0, 2 * piece_rows, lines_.width(0));
  if (block.rows == 2 * piece_rows) block = lines_.adjoining_rows(0, piece_rows, lines_.width(0));
  return {Piece::grid, block, {block.rows, lines_.width(0)}};
}

// By the vote of three rows, so that one damaged row does not shift the squares after it.
int BlockSplitter::square_side_at(std::size_t first) {
  int side = lines_.width(first);
  if (lines_.adjoining_rows(first, 3, side).rows == 3) {
    const std::size_t second = lines_.skip(first + 1, false);
    if (lines_.width(second) == lines_.width(lines_.skip(second + 1, false)))
      side = lines_.width(second);
  }
  return std::clamp(side, smallest_doubtful_side, max_side + 1);
}

BlockSplitter::Piece BlockSplitter::square() {
  const int rows = state_.is_in_long_block
                       ? max_side + 1
                       : lines_.adjoining_rows(0, max_side + 1, lines_.width(0)).rows;
  int squared = 0;
  for (std::size_t next = 0; rows <= max_side && squared < rows;) {
    const int side = square_side_at(next);
    squared += side;
    next = lines_.skip(lines_.adjoining_rows(next, side, lines_.width(next)).end, false);
  }
  // It may be one rectangle, and then no part of it is a record.
  if (squared > rows) return whole_block();
  const int side = square_side_at(0);
  return {.is = Piece::grid,
          .stretch = lines_.adjoining_rows(0, side, lines_.width(0)),
          .size = {side, side},
          .is_in_long_block = rows > max_side};
}

BlockSplitter::Piece BlockSplitter::next_piece() {
  const Role role = lines_.role(0, state_.row_width);
  if (role == Role::end) return {};
  if (const std::size_t length = drawing_length(); length > 0) return {Piece::drawing, {length}};
  if (role == Role::header)
    return sized_grid(true, parse_header(lines_[0].content, options_).value_or(Size{}));
  if (role == Role::row) {
    lines_[0].looks = Role::row;
    return options_.size                       ? sized_grid(false, *options_.size)
           : options_.kind->has_narrow_grids() ? whole_block()
                                               : square();
  }
  if (role != Role::title) return {role == Role::blank ? Piece::blank : Piece::comment};
  // The first is not asked again, since without the row above it might be taken for a row.
  Stretch titles{lines_.skip(1, true), 1};
  while (lines_.role(titles.end, 0) == Role::title)
    titles = {lines_.skip(titles.end + 1, true), titles.rows + 1};
  return {Piece::titles, titles};
}

// One comment of digits is as likely a title, such as #1001. Beside another as wide it is not, nor
// beside a row in a kind where any number of rows makes a grid.
void BlockSplitter::take_comment(Borders& borders) {
  const int cells = commented_row_width(lines_[0].content, options_);
  const bool is_under_row = options_.kind->has_narrow_grids() &&
                            (state_.row_width == cells || state_.row_width == cells + 1);
  if (cells >= std::max(options_.kind->min_side - 1, 2) &&
      (cells == state_.commented_width || is_under_row))
    borders.add(done(), 0).holds = Border::Holds::commented_row;
  state_.commented_width = cells;
}

// Titles need a block below them. Without one, each is a record that cannot be read.
void BlockSplitter::take_titles(const Piece& piece, Borders& borders) {
  const bool is_at_end = lines_[piece.stretch.end].looks == Role::end;
  borders.titles += piece.stretch.rows;
  for (std::size_t i = 0; i < piece.stretch.end; ++i) {
    // Among replies, words that stand by themselves and number nothing are one without an answer.
    const bool is_reply = options_.has_replies && lines_[i + 1].looks == Role::blank &&
                          std::ranges::none_of(lines_[i].content, is_digit);
    if (lines_[i].looks != Role::title || (!is_at_end && !is_reply)) continue;
    --borders.titles;
    borders.add(lines_[i].begin, lines_[i].end - lines_[i].begin);
  }
}

// With the records behind it that are laid out alike.
void BlockSplitter::take_grid(const Piece& piece, Borders& borders) {
  const auto [lines, rows] = piece.stretch;
  const bool is_narrow = options_.kind->has_narrow_grids();
  if (const int cells = state_.commented_width;
      is_narrow && !piece.has_header && cells >= 2 &&
      (lines_.width(0) == cells || lines_.width(0) == cells + 1))
    borders.add(done(), 0).holds = Border::Holds::commented_row;
  const std::string_view text = lines_.text();
  const std::size_t end = lines_[lines - 1].end;
  const std::size_t gap = blank_lines_at(text, end);
  const std::size_t first_row = piece.has_header ? 1 : 0;
  std::size_t count = 1;
  if (rows == piece.size.rows && lines == first_row + rows && text[end - 1] == '\n' &&
      (gap > 0 || piece.is_sized || piece.is_in_long_block)) {
    const std::size_t grid = lines_[first_row].begin;
    count = runs_.count_alike(
        {text.substr(done(), end - done()), text.substr(grid, end - grid), piece.size, gap},
        text.data() + text.size());
    // Surplus rows may follow the last of them.
    if (piece.has_header && gap == 0 && count > 1) --count;
  }
  // Among narrow grids, a header such as "10" under a row of two cells would be a row.
  const bool is_at_rest = gap > 0 || rows == 0 || (is_narrow && piece.has_header);
  state_ = is_at_rest ? State{} : State{lines_.width(lines - 1), piece.is_in_long_block};
  lines_.move_to(borders.add(done(), end - done(), count, gap).end());
}

bool BlockSplitter::step(Borders& borders) {
  const Piece piece = next_piece();
  if (piece.is == Piece::nothing || lines_.is_starved()) return false;
  const std::size_t end = lines_[piece.stretch.end - 1].end;
  switch (piece.is) {
    case Piece::grid: take_grid(piece, borders); return true;
    case Piece::comment: take_comment(borders); break;
    case Piece::titles: take_titles(piece, borders); break;
    case Piece::drawing: borders.add(done(), end - done()); break;
    default: break;
  }
  if (piece.is != Piece::comment) state_ = {};
  lines_.move_to(end);
  return true;
}

void BlockSplitter::start(std::string_view text, std::size_t from) {
  lines_.start(text, from, true);
  state_ = {};
}

std::size_t BlockSplitter::cut(std::string_view text, bool last, Borders& borders) {
  lines_.start(text, 0, last);
  const auto is_at_sure_header = [&] {
    return !options_.kind->has_narrow_grids() && lines_[0].looks == Role::header;
  };
  while (options_.general_reader_only || has_other_blocks(options_) ||
         !(is_at_rest() || is_at_sure_header())) {
    if (!step(borders)) return done();
  }
  // The serial stage splits only the few lines below a sure start, and leaves the others to the
  // parser.
  if (const std::optional<std::size_t> sure = find_sure_start(text, done(), options_)) {
    borders.add(done(), *sure - done()).holds = Border::Holds::unsplit_text;
    lines_.start(text, *sure, last);
    state_ = {};
  }
  while (step(borders)) continue;
  return done();
}

}  // namespace gridsieve
