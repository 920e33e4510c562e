#include "read/spelling/drawing.hpp"

#include <utility>
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

constexpr CharacterSet is_stroke("+-=|: \t");

// Unicode's box drawing characters become bars, dashes and corners.
std::string in_ascii(std::string_view line) {
  std::string ascii;
  while (!line.empty()) {
    const std::string_view character = take_character(line);
    const bool is_box = character.size() == 3 && character >= "─" && character <= "╿";
    ascii += !is_box                      ? character
             : contains("│┃║", character) ? "|"
             : contains("─━═", character) ? "="
                                          : "+";
  }
  return ascii;
}

// Moves views of `in_ascii(text)`, which are in order, to the same characters of the text.
void move_to_original(Cells& cells, std::string_view ascii, std::string_view text) {
  const auto original_of = [&](const char* place) {
    for (; ascii.data() < place; take_character(text)) take_character(ascii);
    return text.data();
  };
  for (std::string_view& cell : cells) {
    const char* begin = original_of(cell.data());
    cell = {begin, original_of(cell.data() + cell.size())};
  }
}

bool has_box_character(std::string_view line) {
  return contains(line, "\xE2\x94") || contains(line, "\xE2\x95");
}

// The line is in ASCII.
Cells fields_of(std::string_view line, const ReadOptions& options) {
  const RowText row = split_row(line, options);
  Cells fields;
  for (std::string_view rest = row.text; row.separator == RowText::packed && !rest.empty();)
    fields.push_back(options.alphabet.take_cell(rest));
  if (row.separator != RowText::packed)
    row.all_fields([&](std::string_view field) {
      fields.push_back(field);
      return true;
    });
  return fields;
}

std::size_t count_readable(const Cells& fields, bool may_be_empty, const ReadOptions& options) {
  Board board;
  BoardBuilder builder(options);
  builder.start(board);
  return std::ranges::count_if(fields, [&](std::string_view field) {
    return (may_be_empty || !field.empty()) && builder.add_field(field);
  });
}

// Whether a header has a label for each column but the first.
bool has_corner(const Cells& top) {
  const auto has_digit = [](std::string_view cell) { return std::ranges::any_of(cell, is_digit); };
  if (top.size() < 2 || std::ranges::all_of(top, &std::string_view::empty)) return false;
  return top[0].empty() || top[0].find_first_of("\\/") != npos ||
         is_name(trim(top[0], [](char c) { return c == '*'; }), "row*") ||
         (!are_counting(top) &&
          (are_counting(std::span(top).subspan(1)) || (!has_digit(top[0]) && has_digit(top[1]))));
}

// Some writers put the first row where Markdown has the header.
bool has_header(std::span<const Cells> rows, bool is_ruled_off, std::optional<Size> expected,
                const ReadOptions& options) {
  const Cells& top = rows[0];
  const bool is_spare = expected && std::ssize(rows) != expected->rows;
  if (rows.size() < 2 || top.empty() || (!is_ruled_off && !is_spare)) return false;
  const bool are_cells = count_readable(top, false, options) == top.size();
  if (expected && !is_spare) return !are_cells;
  // Any row of regions or of Hitori's numbers may count.
  if (!expected && are_cells && options.kind->has_names()) return false;
  const bool may_have_corner = top.size() > 3 || (top[0].empty() && expected);
  if (top.size() > 2 &&
      (are_counting(top) || (may_have_corner && are_counting(std::span(top).subspan(1)))))
    return true;
  if (!is_ruled_off || is_spare) return is_ruled_off;
  return std::ranges::all_of(top, &std::string_view::empty) ||
         2 * count_readable(top, true, options) <= top.size();
}

}  // namespace

bool is_barred(std::string_view line) {
  const auto is_in_line = [&](std::string_view bar) { return contains(line, bar); };
  return contains(line, '|') || (has_box_character(line) && std::ranges::any_of(bars, is_in_line));
}

bool is_rule(std::string_view line, std::optional<int> width, const ReadOptions& options) {
  if (!std::ranges::all_of(line, [](char c) { return is_stroke(c) || (c & 0x80) != 0; }))
    return false;
  const std::string ascii = in_ascii(trim(line));
  if (ascii.size() < 3 || !std::ranges::all_of(ascii, is_stroke) ||
      ascii.find_first_of("-=") == npos)
    return false;
  const Cells fields = fields_of(ascii, options);
  if (std::ranges::any_of(fields, [](std::string_view field) { return field.size() > 1; }))
    return true;
  const bool are_cells = std::ranges::all_of(
      fields, [&](std::string_view field) { return options.alphabet.are_cells(field); });
  if (!width) return !contains(ascii, ' ') && (!are_cells || has_only(ascii, "-|"));
  return !are_cells || (!contains(ascii, '|') && std::ssize(fields) != width);
}

bool are_counting(std::span<const std::string_view> cells) {
  const auto number_of = [](std::string_view cell) {
    cell = trim(cell, [](char c) { return c == '*'; });
    if (cell.size() == 1 && is_letter(cell[0])) return to_lower(cell[0]) - 'a' + 1;
    return parse_number(cell.substr(0, cell.find('.'))).value_or(-1);
  };
  const int first = cells.size() > 1 ? number_of(cells[0]) : -1;
  bool is_counting = first == 0 || first == 1;
  for (int i = 1; is_counting && i < std::ssize(cells); ++i)
    is_counting = number_of(cells[i]) == first + i;
  return is_counting;
}

bool drop_labels(std::span<Cells>& rows, bool is_top_ruled_off, std::optional<Size> expected,
                 const ReadOptions& options) {
  const bool had_header = has_header(rows, is_top_ruled_off, expected, options);
  const bool had_corner = had_header && has_corner(rows[0]);
  if (had_header) rows = rows.subspan(1);
  Cells firsts;
  for (const Cells& row : rows) firsts.push_back(row.empty() ? "" : row[0]);
  // Two rows may start with 0 and 1 by chance, and numbers that count may be clues.
  const bool has_labels =
      are_counting(firsts) &&
      ((expected && std::ssize(rows[0]) != expected->columns) ||
       (rows.size() > 2 &&
        ((had_corner && !expected) || count_readable(firsts, true, options) < firsts.size())));
  for (Cells& row : has_labels ? rows : rows.first(0)) row.erase(row.begin());
  return had_header || has_labels;
}

bool may_start_drawing(std::string_view line) {
  return contains(line, '|') || has_box_character(line) ||
         (!trim(line).empty() && std::ranges::all_of(line, is_stroke));
}

DrawingLines::DrawingLines(std::string_view first, std::string_view second,
                           const ReadOptions& options)
    : options_(options) {
  const std::string row = in_ascii(is_barred(first) ? first : second);
  const Cells top = fields_of(row, options);
  width_ = static_cast<int>(top.size());
  // Markdown's shortest rule, |-|-|, is a row of blanks unless it is under a header.
  if (!is_barred(second) || !has_only(in_ascii(second), "-| ")) return;
  if (std::cmp_not_equal(std::ranges::count(second, '-'), width_)) return;
  const std::size_t cells = count_readable(top, true, options);
  const bool counts =
      top.size() > 3 && (are_counting(top) || are_counting(std::span(top).subspan(1)));
  is_second_a_rule_ = cells < top.size() && (cells == 0 || counts);
}

bool DrawingLines::take(std::string_view line) {
  const bool is_ruled = (++taken_ == 2 && is_second_a_rule_) || is_rule(line, width_, options_);
  const bool is_under_rule = std::exchange(took_rule_, is_ruled);
  return is_ruled ? !is_under_rule : is_barred(line);
}

bool starts_drawing(std::string_view first, std::string_view second, const ReadOptions& options) {
  if (!may_start_drawing(first) || !may_start_drawing(second) || is_comment(first, options))
    return false;
  DrawingLines lines(first, second, options);
  if (!lines.take(first)) return false;
  const bool is_first_a_rule = lines.took_rule();
  return lines.take(second) && lines.took_rule() != is_first_a_rule;
}

bool is_drawing(std::string_view text, const ReadOptions& options) {
  const std::string_view first = content(take_until(text, '\n'));
  return starts_drawing(first, content(take_until(text, '\n')), options);
}

bool read_drawing(BoardBuilder& builder, std::string_view text, Board& board) {
  const ReadOptions& options = builder.options;
  const std::string_view original = text;
  const std::string ascii = in_ascii(text.substr(0, text.find_last_not_of(" \t\r\n") + 1));
  const std::string_view first = content(take_until(text, '\n'));
  DrawingLines lines(first, content(take_until(text, '\n')), options);
  std::vector<Cells> table;
  std::vector<std::size_t> rules;  // how many rows are above each
  for (text = ascii; !text.empty();) {
    const std::string_view line = content(take_until(text, '\n'));
    lines.take(line);
    lines.took_rule() ? rules.push_back(table.size()) : table.push_back(fields_of(line, options));
  }
  const bool has_top = std::erase(rules, 0U) > 0;
  const bool has_bottom = std::erase(rules, table.size()) > 0;
  if (has_top && !has_bottom) return builder.fail("the frame is not closed. Is it cut off?");
  const bool is_top_ruled_off =
      rules == std::vector<std::size_t>{1} && (table.size() > 2 || !has_top);
  std::span<Cells> rows = table;
  builder.passed_over_text |= !rows.empty() && drop_labels(rows, is_top_ruled_off, {}, options);
  if (is_top_ruled_off && rows.size() == table.size() && !options.size &&
      rows.size() == rows[0].size() + 1 && are_counting(rows[0]))
    return builder.fail(
        "the first row may be labels or cells. Remove it if it is labels, and otherwise "
        "pass " +
        in_message({Setting::size}) + ".");
  if (rows.size() == table.size() && !rules.empty() && rules.size() + 1 != rows.size() &&
      (has_top || rules.size() > 1))
    return builder.fail("there are rules between some rows only. Put a blank line between grids.");
  builder.start(board);
  const auto add_row = [&](const Cells& row) {
    return std::ranges::all_of(row,
                               [&](std::string_view field) { return builder.add_field(field); }) &&
           builder.end_row();
  };
  const bool is_read = std::ranges::all_of(rows, add_row) && builder.finish();
  builder.problem.at = nullptr;
  if (builder.cell_texts != nullptr) move_to_original(*builder.cell_texts, ascii, original);
  return is_read;
}

}  // namespace gridsieve
