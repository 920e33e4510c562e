#include "read/spelling/line_fields.hpp"

#include <utility>
#include "read/spelling/marks.hpp"
#include "read/spelling/spellings.hpp"

namespace gridsieve {
namespace {

// Takes words of `width` cells each. A word of one cell may be longer, as -1 and 12 are.
bool take_words_of_width(BoardBuilder& builder, std::string_view& rest, int width, Size size,
                         Board& board) {
  std::string_view left = rest;
  builder.start(board, size);
  for (int cells = 0; cells < size.cells(); cells += width) {
    const std::string_view word = take_word(left, parts_cells);
    if (word.empty() || (width > 1 && std::ssize(word) != width)) return false;
    if (!(width > 1 ? builder.add_packed(word) : builder.add_field(word))) return false;
  }
  // A word of several letters is one cell.
  if (board.size != size) return false;
  // With a further row, it is a grid of another size.
  std::string_view beyond = left;
  const std::string_view next = take_word(beyond, parts_cells);
  if (width == size.columns && std::ssize(next) == width &&
      builder.options.alphabet.are_cells(next))
    return false;
  while (!left.empty() && parts_cells(left[0]) && !is_separator(left[0])) left.remove_prefix(1);
  rest = left;
  return true;
}

// A few numbers are labels, though they would make a small grid of nothing but clues.
bool is_more_than_numbers(const Board& board, const Codec& codec) {
  const auto is_mark = [&](int clue) { return stands_for_a_mark(clue, codec); };
  const bool is_mask = contains(codec.digits, '0') && board.size.cells() > 4 &&
                       std::ranges::all_of(board.clues, [](int clue) { return clue <= 1; });
  return !codec.has_numbers() || board.has_one() || is_mask ||
         std::ranges::any_of(board.clues, is_mark);
}

}  // namespace

[[gnu::flatten]] std::string_view take_field(std::string_view& rest, Kind kind) {
  while (!rest.empty() && parts_fields(rest[0], kind)) rest.remove_prefix(1);
  if (rest.empty()) return rest;
  const std::string_view field = rest.substr(
      0, kind->has_commas() ? find_any<' ', '\t'>(rest) : find_any<' ', '\t', ',', ';'>(rest));
  rest.remove_prefix(field.size());
  // Quotes may stand round each field, or round the whole line.
  return trim(field, [](char c) { return c == '"' || c == '\''; });
}

std::string_view take_grid_field(std::string_view& line, const ReadOptions& options) {
  if (options.alphabet.has_space()) return take_until(line, '\t');
  line = trim(line);
  // Such a link may have spaces in it.
  const bool is_one_link = is_pzprv3_link(line) && has_links(options.kind);
  return is_one_link ? std::exchange(line, {}) : take_field(line, options.kind);
}

bool looks_like_solution(std::string_view field, const Alphabet& alphabet) {
  constexpr std::size_t fewest_without_slash = 8;
  if (field.size() < fewest_without_slash && !contains(field, '/')) return false;
  const bool has_labels_of_cells = alphabet.has_all_letters() && !contains(field, '/');
  std::size_t cells = 0;
  std::size_t separators = 0;
  for (const char c : field) {
    cells += alphabet.is_cell(c) && !(has_labels_of_cells && is_letter(c)) ? 1 : 0;
    separators += c == '/' || c == ',' ? 1 : 0;
  }
  // A narrow grid has as many separators as cells.
  return 2 * cells > field.size() || (cells > 0 && cells + separators == field.size());
}

bool take_grid_of_size(BoardBuilder& builder, std::string_view& rest, Size size, Board& board) {
  const ReadOptions& options = builder.options;
  std::string_view left = rest;
  const std::string_view word = take_word(left, parts_cells);
  if (word.empty()) return false;
  if (looks_like_unruly(word, options)) {
    if (!read_game_id(builder, word, board, size) || board.size != size || board.has_blank())
      return false;
    rest = left;
    return true;
  }
  if (std::ssize(rest) < size.cells() || !(options.alphabet.is_cell(word[0]) || word == "null"))
    return false;
  for (const int width : {size.cells(), size.columns, 1}) {
    left = rest;
    if (take_words_of_width(builder, left, width, size, board) &&
        is_more_than_numbers(board, options.codec())) {
      rest = left;
      return true;
    }
  }
  return false;
}

std::string_view take_plain_grid(BoardBuilder& builder, std::string_view& rest, Size size,
                                 Board& board) {
  const std::size_t end = size.rows * (size.columns + std::size_t{1});
  const auto is_border = [&](std::size_t at) {
    return at == rest.size() || parts_fields(rest[at], builder.options.kind);
  };
  if (size.rows < 2 || rest.size() < end || !is_border(0) || !is_border(end)) return {};
  const std::string_view grid = rest.substr(1, end - 1);
  builder.start(board, size);
  if (!builder.add_plain_grid(grid, {.after_row = '/'}) || board.size != size) return {};
  rest.remove_prefix(end);
  return grid;
}

std::string_view labels_in(std::string_view rest, const ReadOptions& options) {
  rest = trim(rest, [&](char c) { return is_space(c) || parts_fields(c, options.kind); });
  return options.has_comments() && rest.starts_with("# ") ? std::string_view() : unquote(rest);
}

}  // namespace gridsieve
