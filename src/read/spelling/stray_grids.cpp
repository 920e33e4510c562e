#include "read/spelling/stray_grids.hpp"

#include <utility>
#include "core/board/renaming.hpp"
#include "read/spelling/game_id_start.hpp"
#include "read/spelling/line_fields.hpp"
#include "read/spelling/marks.hpp"
#include "read/spelling/spellings.hpp"

namespace gridsieve {
namespace {

// Fewer cells than this in one word are as likely a number.
constexpr int fewest_packed_cells = 16;
constexpr int fewest_spread_cells = 12;

// Cells with nothing but separators between them.
struct CellSequence {
  int cells = 0;
  int clues = 0;
  int longest_word = 0;  // in cells; slashes and commas do not end a word
  int slashes = 0;
  int words = 1;
  bool varies = false;  // unlike a rule of dashes

  [[nodiscard]] bool may_be_record(Size size, Kind kind) const {
    constexpr int always_enough = 36;
    // A puzzle of a marking kind may be nothing but clues.
    if (kind->is_marking() && cells > slashes &&
        slashes >= std::max(std::min(size.rows, size.columns) - 1, 3))
      return true;
    if (2 * clues > cells) return false;
    return longest_word >= std::clamp(size.cells(), fewest_packed_cells, always_enough) ||
           (slashes > 0 && longest_word >= std::clamp(size.cells(), 4, fewest_packed_cells)) ||
           (words > 1 && varies &&
            cells >= std::clamp(size.cells() / 2, fewest_spread_cells, always_enough));
  }
};

bool holds_many_cells(std::string_view text, Size size, const ReadOptions& options) {
  const Alphabet& alphabet = options.alphabet;
  CellSequence found;
  int in_word = 0;
  char last = '\0';
  for (; !text.empty(); text.remove_prefix(1)) {
    const char c = text[0];
    const bool is_null = c == 'n' && text.starts_with("null");
    if (alphabet.is_cell(c) || is_null) {
      if (is_null) text.remove_prefix(3);
      found.varies = found.varies || (found.cells > 0 && c != last);
      found.words += in_word == 0 && found.cells > 0 ? 1 : 0;
      const bool may_be_in_mask = (c == '0' || c == '1') && contains(options.codec().digits, '0');
      found.clues += alphabet[c] == Symbol::clue && !may_be_in_mask ? 1 : 0;
      ++found.cells;
      // Dots may be an empty puzzle, but other blanks alone are a rule.
      const bool is_rule = !found.varies && alphabet[c] == Symbol::blank && c != '.';
      found.longest_word = std::max(found.longest_word, is_rule ? 0 : in_word + 1);
      ++in_word;
      last = c;
    } else if (found.cells == 0) {
      continue;
    } else if (parts_cells(c)) {
      found.slashes += c == '/' ? 1 : 0;
      if (c != '/' && c != ',') in_word = 0;
    } else {
      if (found.may_be_record(size, options.kind)) return true;
      found = {};
      in_word = 0;
    }
  }
  return found.may_be_record(size, options.kind);
}

// Such as "easy6x6u:aBAd...", where the digits of a label may run into those of the width.
bool ends_in_game_id(std::string_view word, const ReadOptions& options) {
  const std::size_t colon = word.rfind(':');
  const std::size_t times = colon == npos ? npos : word.rfind('x', colon);
  if (times == npos) return false;
  BoardBuilder builder(options);
  Board board;
  for (std::size_t digits = 1; digits <= std::min<std::size_t>(times, 2); ++digits) {
    if (read_game_id(builder, word.substr(times - digits), board, {})) return true;
  }
  return false;
}

bool ends_in_task(std::string_view word, Size size, const ReadOptions& options) {
  constexpr std::size_t shortest = 8;
  int cells = 0;
  for (std::size_t length = 1; length <= word.size() && cells < size.cells(); ++length) {
    const std::string_view end = word.substr(word.size() - length);
    cells += is_lower(end[0]) ? end[0] - 'a' + 1 : 1;
    if (cells == size.cells()) return length >= shortest && looks_like_task(end, options);
  }
  return false;
}

// A mask with a one for each given, or for each blank.
bool shows_the_givens(const Board& mask, const Board& puzzle) {
  const auto is_with = [&](std::uint64_t flipped) {
    return std::ranges::equal(first_lines(mask.ones, mask.size.rows),
                              first_lines(puzzle.known, mask.size.rows), {}, {},
                              [&](std::uint64_t row) { return row ^ flipped; });
  };
  return puzzle.has_blank() && !mask.has_blank() &&
         (is_with(0) || is_with(low_bits(mask.size.columns)));
}

// Whatever they are called.
bool has_same_regions(Board copy, Board puzzle, const Alphabet& alphabet) {
  make_crosses_holes(copy, alphabet);
  rename_in_order(copy.clues);
  rename_in_order(puzzle.clues);
  return !copy.has_one() && have_same_clues(copy, puzzle);
}

bool is_bare_number(std::string_view text) { return std::ranges::all_of(text, is_digit); }

// Whether a text does, or may once more of it has come.
bool starts_with_any(std::string_view start, bool is_cut,
                     std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(words, [&](std::string_view word) {
    return start.empty() ? is_cut
                         : start[0] == word[0] &&
                               (start.starts_with(word) || (is_cut && word.starts_with(start)));
  });
}

bool starts_like_an_id_or_a_link(std::string_view start, std::size_t length, Kind kind) {
  const bool is_cut = start.size() < length;
  if (has_links(kind)) return starts_with_any(start, is_cut, {"http", "pz", "puzz."});
  return length > 3 && (start.size() < 3 ? is_digit(start[0]) : may_start_game_id(start.data())) &&
         (is_cut || contains(start, ':'));
}

// Those have words and marks of their own among their cells.
bool starts_like_an_array_or_a_frame(std::string_view start, bool is_cut) {
  while (!start.empty() && contains("[( \n", start[0])) start.remove_prefix(1);
  return starts_with_any(start, is_cut,
                         {"array(", "tensor(", "np.", "numpy.", "|", "+", "\xE2\x94", "\xE2\x95"});
}

// A square whose last slash became a separator is a rectangle with a label.
bool starts_with_last_row(std::string_view labels, Size size, const ReadOptions& options) {
  const std::string_view word = first_field(labels, options.kind);
  const RowText row{word, contains(word, ',') ? ',' : RowText::packed};
  return size.rows + 1 == size.columns && row.width() == size.columns &&
         !looks_like_title(word, options) &&
         (row.separator == ',' || options.alphabet.are_cells(word));
}

// What a comment would be if its file had been read with a kind in which '#' is a cell.
bool is_grid_of_kind(std::string_view comment, Kind kind) {
  const ReadOptions& options = default_options(kind);
  if (options.has_comments()) return false;
  const std::string_view field = first_field(comment, kind);
  BoardBuilder builder(options);
  Board board;
  if (field.size() < 3 || !(options.alphabet.is_cell(field[1]) || contains("/,", field[1])) ||
      !read_line_grid(builder, field, board, {})) {
    return false;
  }
  const int cells = board.size.cells();
  const int clues = static_cast<int>(board.clues.size());
  if (!contains(field, '/')) return cells >= fewest_packed_cells && clues > 0 && 2 * clues < cells;
  return 2 * clues < cells || field.find('#', 1) != npos;  // unlike "#1/10"
}

}  // namespace

bool holds_a_record(std::string_view text, Size size, const ReadOptions& options, bool tasks) {
  if (holds_many_cells(text, size, options)) return true;
  if (has_links(options.kind) && (looks_like_puzzlink(text) || !contains(text, ':')))
    return looks_like_puzzlink(text);
  while (!text.empty() && (tasks || contains(text, ':'))) {
    // The description of a marking puzzle may have commas and slashes.
    const std::string_view word =
        has_links(options.kind) ? take_word(text) : take_word(text, parts_cells);
    if (ends_in_game_id(word, options) || (tasks && ends_in_task(word, size, options))) return true;
  }
  return false;
}

bool labels_hold_a_grid(BoardBuilder& builder, std::string_view labels, const ParsedRecord& record,
                        bool tasks) {
  const ReadOptions& options = builder.options;
  const Size size = record.shape.size;
  if (starts_with_last_row(labels, size, options)) return true;
  if (!holds_a_record(labels, size, options, tasks)) return false;
  // The record's own puzzle or solution may stand among the labels, in any spelling.
  std::string others;
  Board board;
  while (!labels.empty()) {
    std::string_view rest = labels;
    if (take_grid_of_size(builder, rest, size, board) && record.is_repeated_by(board)) {
      labels = rest;
      continue;
    }
    const std::string_view field = take_field(labels, options.kind);
    if (!read_any_grid(builder, field, board, size) || board.size != size ||
        !record.is_repeated_by(board))
      others.append(field).append(" ");
  }
  return holds_a_record(others, size, options, tasks);
}

bool comment_holds_a_record(std::string_view comment, const ReadOptions& options) {
  const int side = std::max(options.kind->min_side, 2);
  const auto is_rule = [](char c) { return c == '#' || c == '.' || is_space(c); };
  const std::string_view text = comment.substr(1);
  if (text.size() < fewest_spread_cells && is_bare_number(text)) return false;
  if (!text.starts_with(' ') && std::ranges::any_of(options.known_kinds, [&](Kind kind) {
        return is_grid_of_kind(comment, kind);
      }))
    return true;
  if (std::ranges::all_of(text, is_rule)) return false;
  const std::string_view field = first_field(text, options.kind);
  return holds_many_cells(text, {side, side}, options) ||
         (!options.kind->has_narrow_grids() &&
          (ends_in_game_id(field, options) || looks_like_task(field, options)));
}

int commented_row_width(std::string_view comment, const ReadOptions& options) {
  const std::string_view text = trim(comment).substr(1);
  const auto is_row_text = [&](char c) {
    return options.alphabet.is_cell(c) || is_digit(c) || is_separator(c) || c == '#' || c == '.';
  };
  const auto is_rule = [](char c) { return contains("#-_*", c) || is_separator(c); };
  if (!std::ranges::all_of(text, is_row_text) || std::ranges::all_of(text, is_rule)) return 0;
  const std::string_view cells = trim(text, is_separator);
  const int width = RowText{cells, ' '}.width();
  const auto commas = static_cast<int>(std::ranges::count(cells, ','));
  return commas > 0 ? commas + 1 : width > 1 ? width : static_cast<int>(cells.size());
}

bool might_be_grid(std::string_view start, std::size_t length, Size size,
                   const ReadOptions& options) {
  const bool is_cut = start.size() < length;
  // Such a puzzle may be nothing but a number for each line.
  if (options.kind->is_marking() &&
      std::cmp_greater_equal(length, std::min(size.cells(), size.rows + size.columns)))
    return true;
  if (starts_like_an_id_or_a_link(start, length, options.kind)) return true;
  if (std::cmp_less(length, size.cells()) && !start.starts_with('{')) return false;
  if (!is_cut && length < fewest_packed_cells && is_bare_number(start)) return false;
  // Such as a seed. It is too long for a size, so its digits would have to be cells.
  if (const std::string_view first = start.substr(0, 8);
      first.size() == 8 && is_bare_number(first) && !options.alphabet.are_cells(first))
    return false;
  if (starts_like_an_array_or_a_frame(start, is_cut)) return true;
  // Of null, None, nan, <NA>, True, False and 1.0e+00, in any case.
  static constexpr CharacterSet is_in_cell_word("aeflnorstuAEFLNORSTU<>+-.");
  for (const char c : start) {
    if (c == '\\' || c == '{') return contains("{[(", trim(start)[0]);
    if (!options.alphabet.is_cell(c) && !is_digit(c) && !parts_cells(c) && !is_in_cell_word(c))
      return false;
  }
  return true;
}

bool is_another_grid(const Board& board, const ParsedRecord& record, const Alphabet& alphabet) {
  const Kind kind = record.shape.kind;
  if (board.size != record.shape.size || record.is_repeated_by(board)) return false;
  if (kind->has_open_blanks() && shows_the_givens(board, record.grid)) return false;
  if (!kind->is_marking() || !board.parts.empty())
    return 2 * std::ssize(board.clues) <= board.size.cells();
  if (kind->has_names() && has_same_regions(board, record.grid, alphabet)) return false;
  Board other = board;
  return !settle_marks(other, record.grid, kind, alphabet) || !record.is_repeated_by(other);
}

}  // namespace gridsieve
