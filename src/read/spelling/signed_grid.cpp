#include "read/spelling/signed_grid.hpp"

#include <fmt/format.h>

#include "read/spelling/drawing.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

// A letter, a digit or a colour there would be a cell that is out of place.
bool may_stand_between(std::string_view character, const Alphabet& alphabet) {
  const Symbol symbol = alphabet.meaning_of(character);
  return sign_drawn_as(character) != Symbol::blank ||
         (symbol != Symbol::zero && symbol != Symbol::one && !is_letter(character[0]) &&
          !is_digit(character[0]) && !is_control(character[0]) && character != "#");
}

std::string_view without_frame(std::string_view line) {
  line = trim(line);
  for (const std::string_view bar : bars) {
    if (take_start(line, bar) && line.ends_with(bar)) line.remove_suffix(bar.size());
  }
  return trim(line);
}

// Such as +---+---+. Dashes alone may be blanks.
bool is_frame(std::string_view line, const ReadOptions& options) {
  return !has_only(line, "-| ") && is_rule(line, {}, options);
}

// The last in the text, or a blank. Nothing if two disagree.
std::optional<Symbol> sign_among(std::string_view text) {
  Symbol found = Symbol::blank;
  while (!text.empty()) {
    const Symbol sign = sign_drawn_as(take_character(text));
    if (sign != Symbol::blank &&
        std::exchange(found, sign) == (sign == Symbol::one ? Symbol::zero : Symbol::one))
      return std::nullopt;
  }
  return found;
}

// Where x is a colour, it shows no sign.
bool shows_a_sign(std::string_view text, const SpacedRow& row) {
  const bool is_x_a_cell =
      std::ranges::any_of(row.cells, [](std::string_view cell) { return contains("xXoO", cell); });
  return contains(text, '=') || contains(text, "×") ||
         (!is_x_a_cell && sign_among(text) != Symbol::blank);
}

void put_sign(Board& part, std::size_t row, std::size_t column, Symbol sign) {
  part.known[row] |= std::uint64_t{sign != Symbol::blank} << column;
  part.ones[row] |= std::uint64_t{sign == Symbol::one} << column;
}

bool read_signs_on_right(BoardBuilder& builder, const SpacedRow& row, std::size_t r, Board& part) {
  for (std::size_t c = 0; c + 1 < row.cells.size(); ++c) {
    const std::string_view gap = row.gap_behind(c);
    // Elsewhere, != is the opposite of =.
    const std::optional<Symbol> sign = contains(gap, "!=") ? Symbol::one : sign_among(gap);
    if (!sign)
      return builder.fail("there are two signs between two cells. Remove one.", gap.data());
    put_sign(part, r, c, *sign);
  }
  return true;
}

// A line with a mark for each cell is taken in order. In any other, a sign is under its cell.
bool read_signs_below(BoardBuilder& builder, std::string_view line, std::string_view row_line,
                      const SpacedRow& row, std::size_t r, Board& part) {
  Cells marks;
  for (std::string_view rest = line, word; !(word = take_word(rest)).empty();)
    marks.push_back(word);
  const auto is_one_character = [](std::string_view text) { return count_characters(text) == 1; };
  if (marks.size() == row.cells.size() && std::ranges::all_of(marks, is_one_character)) {
    for (std::size_t c = 0; c < marks.size(); ++c) put_sign(part, r, c, sign_drawn_as(marks[c]));
    return true;
  }
  // An emoji may be counted as one character or drawn as two, and a tab has any width.
  const bool has_sure_widths =
      !contains(line, '\t') && row_line.find_first_of("\t\xF0\xEF") == npos;
  const auto place_in = [](std::string_view text, const char* at) {
    return count_characters({text.data(), at});
  };
  for (std::string_view rest = line; !rest.empty();) {
    const std::string_view character = take_character(rest);
    const Symbol sign = sign_drawn_as(character);
    if (sign == Symbol::blank) continue;
    const std::size_t place = place_in(line, character.data());
    const auto above = std::ranges::find_if(row.cells, [&](std::string_view cell) {
      return place_in(row_line, cell.begin()) <= place && place < place_in(row_line, cell.end());
    });
    if (above == row.cells.end() || !has_sure_widths ||
        has_bit(part.known[r], above - row.cells.begin()))
      return builder.fail(
          "it is not plain which cell this sign is under. Line it up, or write - under each cell "
          "that has none.",
          character.data());
    put_sign(part, r, above - row.cells.begin(), sign);
  }
  return true;
}

}  // namespace

Symbol sign_drawn_as(std::string_view character) {
  if (character == "=") return Symbol::zero;
  const bool differs = character == "x" || character == "X" || character == "×" || character == "≠";
  return differs ? Symbol::one : Symbol::blank;
}

bool is_between_rows(std::string_view line, const ReadOptions& options) {
  while (!line.empty()) {
    if (!may_stand_between(options.alphabet.take_cell(line), options.alphabet)) return false;
  }
  return true;
}

std::optional<SpacedRow> spaced_row_in(std::string_view line, std::optional<int> columns,
                                       const ReadOptions& options) {
  constexpr std::size_t widest_step = 8;
  Cells pieces;
  for (line = without_frame(line); !line.empty() && pieces.size() < widest_step * max_side;)
    pieces.push_back(options.alphabet.take_cell(line));
  for (std::size_t step = 2; step <= widest_step && line.empty() && !pieces.empty(); ++step) {
    const auto count = static_cast<int>((pieces.size() - 1) / step + 1);
    const bool is_allowed = columns
                                ? count == *columns
                                : size_problem({count, count}, options.kind, options.rules).empty();
    if ((pieces.size() - 1) % step != 0 || !is_allowed) continue;
    SpacedRow row;
    bool fits = true;
    for (std::size_t at = 0; at < pieces.size() && fits; ++at) {
      const bool is_cell = at % step == 0;
      if (is_cell) row.cells.push_back(pieces[at]);
      fits = is_cell ? options.alphabet.meaning_of(pieces[at]) != Symbol::none
                     : may_stand_between(pieces[at], options.alphabet);
      // Else a packed row would be some cells with dots between them.
      if (is_cell && at > 0 && step > 2)
        fits = fits && contains(row.gap_behind(row.cells.size() - 2), ' ');
    }
    if (fits) return row;
  }
  return std::nullopt;
}

SignedExtent signed_grid_at(const TextOfLine& line_at, std::optional<Size> size,
                            const ReadOptions& options) {
  if (!options.kind->has_signs()) return {};
  const auto text_at = [&](std::size_t index) { return line_at(index).value_or(""); };
  const std::size_t top = is_frame(text_at(0), options) ? 1 : 0;
  const auto row_at = [&](int r) { return text_at(top + 2 * r); };
  const auto below = [&](int r) { return text_at(top + 2 * r + 1); };
  std::optional<SpacedRow> row =
      spaced_row_in(row_at(0), size ? std::optional(size->columns) : std::nullopt, options);
  if (!row || row->cells.size() > max_side) return {};
  const auto columns = static_cast<int>(row->cells.size());
  const int wanted = std::min(size ? size->rows : columns, max_side);

  // Rows of blanks are like the lines between rows, so something must tell the two apart.
  bool is_told = false;
  int rows = 1;
  for (; !is_told; ++rows) {
    for (int c = 0; c + 1 < columns; ++c)
      is_told = is_told || shows_a_sign(row->gap_behind(c), *row);
    if (is_told) break;
    const std::string_view between = below(rows - 1);
    if (rows == wanted) {
      if (!trim(between).empty() && (top != 1 || !is_frame(between, options))) return {};
      break;
    }
    if (!is_between_rows(between, options)) return {};
    is_told = trim(between).empty() || shows_a_sign(between, *row);
    row = spaced_row_in(row_at(rows), columns, options);
    if (!row) return {};
  }
  // Damaged rows are part of it, and so are further ones that no blank line sets off.
  const auto goes_on = [&] {
    const bool is_joined = !trim(below(rows - 1)).empty();
    if (rows >= wanted)
      return is_joined && rows <= max_side && is_between_rows(below(rows - 1), options) &&
             spaced_row_in(row_at(rows), columns, options);
    return !trim(row_at(rows)).empty() && (is_joined || !parse_header(row_at(rows), options));
  };
  while (goes_on()) ++rows;
  const bool has_bottom = top == 1 && is_frame(below(rows - 1), options);
  const bool is_cut_off = rows < wanted && !trim(below(rows - 1)).empty();
  return {top + 2 * rows - (has_bottom || is_cut_off ? 0 : 1), columns};
}

bool read_signed_grid(BoardBuilder& builder, std::string_view text, int columns, Board& board) {
  const ReadOptions& options = builder.options;
  Cells lines;
  while (!trim(text).empty()) lines.push_back(content(take_until(text, '\n')));
  if (is_frame(lines.front(), options)) {
    if (lines.size() < 3 || !is_frame(lines.back(), options))
      return builder.fail("the frame is not closed. Is it cut off?");
    lines = Cells(lines.begin() + 1, lines.end() - 1);
  }
  if (lines.size() % 2 == 0)
    return builder.fail("the grid does not end with a row of cells. Is a line missing?");
  std::array<Board, 2> parts;
  builder.start(board);
  for (std::size_t r = 0; 2 * r < lines.size(); ++r) {
    const std::optional<SpacedRow> row = spaced_row_in(lines[2 * r], columns, options);
    if (!row)
      return builder.fail(
          fmt::format("row {} is not {} evenly spaced cells with signs between them.", r, columns),
          lines[2 * r].data());
    const auto add = [&](std::string_view cell) { return builder.add_field(cell); };
    if (!std::ranges::all_of(row->cells, add) || !builder.end_row() ||
        !read_signs_on_right(builder, *row, r, parts[0]))
      return false;
    if (2 * r + 1 == lines.size()) break;
    const std::string_view between = lines[2 * r + 1];
    if (!is_between_rows(between, options))
      return builder.fail(fmt::format("the line under row {} is not signs. Put a line between each "
                                      "two rows, even an empty one.",
                                      r),
                          between.data());
    if (!read_signs_below(builder, between, lines[2 * r], *row, r, parts[1])) return false;
  }
  for (std::size_t i = 0; i < parts.size(); ++i)
    parts[i].size = options.kind->parts[i].size_beside(board.size);
  for (Board& part : parts) board.parts.add() = std::move(part);
  return true;
}

void spell_signed_grid(const Board& board, Kind kind, std::string& out) {
  const auto sign_at = [&](int part, int r, int c, char none) {
    const Board& signs = board.parts[part];
    return has_bit(signs.known[r], c)
               ? kind->parts[part].codec.colours[has_bit(signs.ones[r], c) ? 1 : 0]
               : none;
  };
  for_each_cell(board, [&](Cell cell, CellValue value) {
    const bool ends_row = cell.column + 1 == board.size.columns;
    out += kind->codec.character_of(value);
    out += ends_row ? '\n' : sign_at(0, cell.row, cell.column, ' ');
    if (!ends_row || cell.row + 1 == board.size.rows) return;
    for (int c = 0; c < board.size.columns; ++c) out.append(1, sign_at(1, cell.row, c, '-')) += ' ';
    out.back() = '\n';
  });
}

}  // namespace gridsieve
