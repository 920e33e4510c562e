// A grid on one line: cells in a row, rows joined by slashes, or cells with separators.
#include "read/spelling/spellings.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

bool read_cells(BoardBuilder& builder, std::string_view text, Board& board,
                std::optional<Size> expected) {
  builder.start(board);

  if (builder.add_plain_grid(text, {.after_row = '/'})) return true;
  const bool commas = has_commas_between_cells(text, builder.options);
  if (!contains(text, '/')) {
    if (commas) return read_spaced_grid(builder, text, board, expected);
    if (builder.start_flat(board, builder.options.alphabet.length_of(text), expected))
      return builder.add_plain_grid(text, {.after_row = '\0'}) ||
             (builder.add_packed(text) && builder.finish());
    // A stray character is the likelier cause of a wrong count, and the more useful to hear of.
    const auto* stray =
        std::ranges::find_if_not(text, [&](char c) { return builder.options.alphabet.is_cell(c); });
    if (std::string_view rest(stray, text.end()); !rest.empty())
      builder.not_a_cell(take_character(rest));
    return false;
  }

  if (commas && builder.add_plain_grid(text, {',', '/'})) return true;
  while (!text.empty()) {
    if (!builder.add_row({take_until(text, '/'), commas ? ',' : RowText::packed})) return false;
  }
  return builder.finish();
}

}  // namespace

bool read_line_grid(BoardBuilder& builder, std::string_view text, Board& board,
                    std::optional<Size> expected) {
  std::size_t end = builder.options.kind->parts.empty() ? npos : text.find(':');
  if (end != npos && builder.options.kind->cells == CellsAre::none)
    return builder.start_between(board, text.substr(0, end), text.substr(end + 1));
  bool is_read = read_cells(builder, text.substr(0, end), board, expected);
  while (is_read && end != npos) {
    text.remove_prefix(end + 1);
    end = text.find(':');
    is_read = builder.add_part(text.substr(0, end));
  }
  return is_read;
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
