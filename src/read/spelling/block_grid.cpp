// A grid with a row on each line, perhaps under a size header.
#include <fmt/format.h>

#include "read/spelling/clued_block.hpp"
#include "read/spelling/drawing.hpp"
#include "read/spelling/given_list.hpp"
#include "read/spelling/spellings.hpp"

namespace gridsieve {
namespace {

// Takes the next line that is not blank or a comment off the front of `text`.
std::optional<std::string_view> take_row(std::string_view& text, const ReadOptions& options) {
  while (!text.empty()) {
    const std::string_view line = content(take_until(text, '\n'));
    if (!is_blank_row(line, options) && !is_comment(line, options)) return line;
  }
  return std::nullopt;
}

// Among narrow grids, a line such as "2 3" is a header only if the rows below agree with it.
bool is_header(std::string_view line, Size size, std::string_view below,
               const ReadOptions& options) {
  if (!options.kind->has_narrow_grids()) return true;
  const auto first = take_row(below, options);
  if (!first || split_row(*first, options).width() != size.columns) return false;
  int rows = 1;
  while (take_row(below, options)) ++rows;
  return split_row(line, options).width() != size.columns || rows == size.rows;
}

bool read_rows(BoardBuilder& builder, std::string_view text, Board& board) {
  builder.start(board);
  for (std::string_view rest = text; builder.add_plain_row(take_until(rest, '\n'));) text = rest;
  while (const std::optional<std::string_view> line = take_row(text, builder.options)) {
    if (!builder.add_row(split_row(*line, builder.options))) return false;
  }
  return true;
}

// Such as "6 6 0 0", where one of the first two numbers is the width of the rows below.
bool is_long_header(std::string_view line, std::string_view block, const ReadOptions& options) {
  take_row(block, options);
  const int width = split_row(take_row(block, options).value_or(""), options).width();
  if (!has_only(line, "0123456789 \t,") || split_row(line, options).width() < 3) return false;
  return parse_number(take_word(line, is_separator)) == width ||
         parse_number(take_word(line, is_separator)) == width;
}

bool is_too_wide_a_block(std::string_view text, const ReadOptions& options) {
  const int width = split_row(take_row(text, options).value_or(""), options).width();
  int rows = 1;
  for (auto row = take_row(text, options); row; row = take_row(text, options), ++rows) {
    if (split_row(*row, options).width() != width) return false;
  }
  return width > max_side && rows > 1 && (square_side(width) == 0 || rows == width);
}

SignedExtent signed_grid_in(std::string_view text, std::optional<Size> size,
                            const ReadOptions& options) {
  Cells lines;
  const auto line_at = [&](std::size_t index) {
    while (lines.size() <= index && !text.empty()) lines.push_back(content(take_until(text, '\n')));
    return index < lines.size() ? std::optional(lines[index]) : std::nullopt;
  };
  return signed_grid_at(std::cref(line_at), size, options);
}

// The index behind the list of givens that starts at line `first`, or `first` if none does.
std::size_t end_of_list(const TextOfLine& line_at, std::size_t first, const ReadOptions& options) {
  std::size_t end = first;
  for (std::size_t index = first; line_at(index); ++index) {
    if (is_comment(*line_at(index), options) && index > 0) continue;
    if (!is_given_line(*line_at(index))) break;
    end = index + 1;
  }
  // A damaged line is part of its list. Without it, the rest could pass for another puzzle.
  const auto goes_on = [&](std::string_view line) {
    return !trim(line).empty() && !parse_header(line, options);
  };
  while (end > first && goes_on(line_at(end).value_or(""))) ++end;
  return end;
}

}  // namespace

std::size_t lines_of_other_block(const TextOfLine& line_at, const ReadOptions& options) {
  if (has_clued_blocks(options.kind)) return lines_of_clued_block(line_at, options);
  if (!has_other_blocks(options)) return 0;
  const std::optional<Size> header = parse_header(line_at(0).value_or(""), options);
  const std::size_t first = header ? 1 : 0;
  const auto below = [&](std::size_t index) { return line_at(first + index); };
  const std::size_t drawn =
      signed_grid_at(std::cref(below), header ? header : options.size, options).lines;
  // A row with signs may start like a given, as "0 0 1=." does. The lines below it tell.
  for (std::size_t index = 0; index < drawn; ++index) {
    const std::string_view line = below(index).value_or("");
    if (!holds_no_record(line, options) && !is_given_line(line)) return first + drawn;
  }
  const std::size_t end = options.reads_lists() ? end_of_list(line_at, first, options) : first;
  return end > first ? end : drawn > 0 ? first + drawn : 0;
}

bool refuse_grid_like_a_size(BoardBuilder& builder, Size grid) {
  return builder.fail(fmt::format("{} If it is a grid, pass {}.", words_on_lone_size,
                                  in_message({Setting::size, grid})));
}

bool read_block(BoardBuilder& builder, std::string_view text, Board& board, bool& has_header) {
  const ReadOptions& options = builder.options;
  builder.note_comments_in(text);
  has_header = false;
  if (const std::optional<bool> is_read =
          has_clued_blocks(options.kind) ? read_clued_block(builder, text, board) : std::nullopt)
    return *is_read;
  const std::string_view whole = text;
  const std::optional<std::string_view> line = take_row(text, options);
  const std::optional<Size> header = parse_header(line.value_or(""), options);
  const std::optional<Size> size = header ? header : options.size;
  if (options.reads_lists() && are_given_lines(header ? text : whole, options)) {
    has_header = header.has_value();
    return read_given_lines(builder, header ? text : whole, size, board);
  }
  has_header =
      header && (is_drawing(text, options) || is_header(line.value_or(""), *header, text, options));
  text = has_header ? text : whole.substr(std::min(whole.find_first_not_of("\r\n"), whole.size()));
  if (const SignedExtent with_signs = signed_grid_in(text, size, options);
      with_signs.lines > 0        ? !read_signed_grid(builder, text, with_signs.columns, board)
      : is_drawing(text, options) ? !read_drawing(builder, text, board)
                                  : !read_rows(builder, text, board)) {
    // Flat grids, or grids that have lost the blank lines between them, are no large grid.
    builder.problem.is_of_size &= has_header ? std::max(header->rows, header->columns) > max_side
                                             : is_too_wide_a_block(text, options);
    if (has_header || !is_long_header(line.value_or(""), whole, options)) return false;
    return builder.fail(
        "the first line looks like a header, but a header is N or ROWS COLUMNS. Remove its other "
        "numbers.");
  }
  if (header && has_header && board.size != *header) {
    return builder.fail(
        fmt::format("the header says {} rows of {} cells, but {} rows of {} follow. Mend the "
                    "header or the rows.",
                    header->rows, header->columns, board.size.rows, board.size.columns));
  }
  return builder.finish();
}

}  // namespace gridsieve
