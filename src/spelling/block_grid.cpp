// A grid with a row on each line, perhaps under a size header.
#include <fmt/format.h>

#include "spelling/spellings.hpp"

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

// Outside Binario a line such as "2 3" is a header only if the rows below agree with it.
bool is_header(std::string_view line, Size size, std::string_view below,
               const ReadOptions& options) {
  if (!options.traits().has_narrow_grids()) return true;
  const auto first = take_row(below, options);
  if (!first || split_row(*first, options).width() != size.columns) return false;
  int rows = 1;
  while (take_row(below, options)) ++rows;
  return split_row(line, options).width() != size.columns || rows == size.rows;
}

}  // namespace

bool read_block(BoardBuilder& builder, std::string_view text, Board& board, bool& has_header) {
  const ReadOptions& options = builder.options;
  builder.note_comments_in(text);
  std::optional<std::string_view> line = take_row(text, options);
  const std::optional<Size> header = parse_header(line.value_or(""), options);
  has_header = header && is_header(line.value_or(""), *header, text, options);
  if (has_header) line = take_row(text, options);
  builder.start(board);
  for (; line; line = take_row(text, options)) {
    if (!builder.add_row(split_row(*line, options))) return false;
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
