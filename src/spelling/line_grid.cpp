// A grid on one line: cells in a row, rows joined by slashes, or cells with separators.
#include <utility>
#include "io/escape.hpp"
#include "spelling/spellings.hpp"

namespace gridsieve {
namespace {

// A shortcut for a grid of nothing but 0, 1 and dots. For any other text it returns false.
bool read_plain_line(BoardBuilder& builder, std::string_view text, Board& board,
                     std::optional<Size> expected) {
  const std::size_t slash = text.find('/');
  const std::size_t width = slash != npos ? slash : flat_size(text.size(), expected).columns;
  builder.start(board);
  while (width > 0 && builder.add_plain_row(text.substr(0, width)) &&
         std::cmp_equal(board.size.columns, width)) {
    text.remove_prefix(width);
    if (text.empty()) return true;
    if ((slash != npos && !take_start(text, "/")) || text.size() < width) break;
  }
  return false;
}

}  // namespace

bool read_line_grid(BoardBuilder& builder, std::string_view text, Board& board,
                    std::optional<Size> expected) {
  if (read_plain_line(builder, text, board, expected)) return true;
  builder.start(board);

  const bool commas = builder.options.traits().has_clues && contains(text, ',');
  if (!contains(text, '/')) {
    if (commas) return read_spaced_grid(builder, text, board, expected);
    if (builder.start_flat(board, builder.options.alphabet.length_of(text), expected))
      return builder.add_packed(text) && builder.finish();
    // A stray character is the likelier cause of a wrong count, and the more useful to hear of.
    const auto* stray = std::find_if_not(
        text.begin(), text.end(), [&](char c) { return builder.options.alphabet.is_cell(c); });
    if (std::string_view rest(stray, text.end()); !rest.empty())
      builder.not_a_cell(take_character(rest));
    return false;
  }

  while (!text.empty()) {
    if (!builder.add_row({take_until(text, '/'), commas ? ',' : RowText::packed})) return false;
  }
  return builder.finish();
}

bool read_spaced_grid(BoardBuilder& builder, std::string_view text, Board& board,
                      std::optional<Size> expected) {
  builder.note_comments_in(text);
  const RowText cells = split_row(text, builder.options);
  return builder.start_flat(board, cells.width(), expected) && builder.add_cells(cells) &&
         builder.finish();
}

bool is_whole_grid(std::size_t cells, const ReadOptions& options) {
  constexpr int smallest_bare_grid = 6;
  if (options.size && options.size->rows > 1) {
    if (cells == static_cast<std::size_t>(options.size->cells())) return true;
    if (cells == static_cast<std::size_t>(options.size->columns)) return false;
  }
  return square_side(cells) >= smallest_bare_grid;
}

}  // namespace gridsieve
