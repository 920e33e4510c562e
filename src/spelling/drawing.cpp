#include "spelling/drawing.hpp"

#include <utility>
#include "io/escape.hpp"

namespace gridsieve {
namespace {

constexpr std::string_view rule_characters = "+-=|: \t";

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

bool has_box_character(std::string_view line) {
  return contains(line, "\xE2\x94") || contains(line, "\xE2\x95");
}

bool is_barred(std::string_view line) {
  return contains(line, '|') || (has_box_character(line) && contains(in_ascii(line), '|'));
}

using Fields = std::vector<std::string>;

Fields fields_of(std::string_view line, const ReadOptions& options) {
  const std::string ascii = in_ascii(line);
  const RowText row = split_row(ascii, options);
  Fields fields;
  for (std::string_view rest = row.text; row.separator == RowText::packed && !rest.empty();)
    fields.emplace_back(take_character(rest));
  if (row.separator != RowText::packed)
    row.all_fields([&](std::string_view field) {
      fields.emplace_back(field);
      return true;
    });
  return fields;
}

// From 0 or from 1, and far enough not to be cells.
bool are_counting(std::span<const std::string> fields) {
  for (std::size_t i = 0; i < fields.size(); ++i) {
    if (fields[i] != std::to_string(i + (fields[0] == "0" ? 0 : 1))) return false;
  }
  return fields.size() >= 3;
}

// Some writers put the first row where Markdown has the header.
bool is_header(const Fields& fields, const ReadOptions& options) {
  if (std::ranges::all_of(fields, &std::string::empty) || are_counting(fields) ||
      are_counting(std::span(fields).subspan(1)))
    return true;
  Board board;
  BoardBuilder builder(options);
  builder.start(board);
  const auto cells = std::ranges::count_if(
      fields, [&](const std::string& field) { return builder.add_field(field); });
  return 2 * cells <= std::ssize(fields);
}

void drop_row_numbers(std::vector<Fields>& rows) {
  Fields firsts;
  for (const Fields& row : rows) firsts.push_back(row.empty() ? "" : row[0]);
  if (!are_counting(firsts)) return;
  for (Fields& row : rows) row.erase(row.begin());
}

DrawingLines lines_of(std::string_view text, const ReadOptions& options) {
  const std::string_view first = content(take_until(text, '\n'));
  return {first, content(take_until(text, '\n')), options};
}

}  // namespace

bool may_start_drawing(std::string_view line) {
  return contains(line, '|') || has_box_character(line) ||
         (!trim(line).empty() && has_only(line, rule_characters));
}

DrawingLines::DrawingLines(std::string_view first, std::string_view second,
                           const ReadOptions& options)
    : options_(options),
      width_(static_cast<int>(fields_of(is_barred(first) ? first : second, options).size())) {}

bool DrawingLines::is_rule(std::string_view line) const {
  const std::string ascii = in_ascii(trim(line));
  if (ascii.size() < 3 || !has_only(ascii, rule_characters) || ascii.find_first_of("-=") == npos)
    return false;
  // A dash is also a blank. Between bars, or as many as a row has, they are a row.
  const Fields fields = fields_of(ascii, options_);
  const bool are_cells = std::ranges::all_of(fields, [&](const std::string& field) {
    return field.size() <= 1 && options_.alphabet.are_cells(field);
  });
  return !are_cells || (!contains(ascii, '|') && std::ssize(fields) != width_);
}

bool DrawingLines::take(std::string_view line) {
  const bool was_under_rule = std::exchange(is_under_rule_, is_rule(line));
  return is_under_rule_ ? !was_under_rule : is_barred(line);
}

bool starts_drawing(std::string_view first, std::string_view second, const ReadOptions& options) {
  if (!may_start_drawing(first) || !may_start_drawing(second) || is_comment(first, options))
    return false;
  DrawingLines lines(first, second, options);
  return lines.is_rule(first) != lines.is_rule(second) && lines.take(first) && lines.take(second);
}

bool is_drawing(std::string_view text, const ReadOptions& options) {
  const std::string_view first = content(take_until(text, '\n'));
  return starts_drawing(first, content(take_until(text, '\n')), options);
}

bool read_drawing(BoardBuilder& builder, std::string_view text, Board& board) {
  const ReadOptions& options = builder.options;
  const DrawingLines lines = lines_of(text, options);
  std::vector<Fields> rows;
  std::vector<std::size_t> rules;  // how many rows are above each
  for (text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1); !text.empty();) {
    const std::string_view line = content(take_until(text, '\n'));
    lines.is_rule(line) ? rules.push_back(rows.size()) : rows.push_back(fields_of(line, options));
  }
  const bool has_top = std::erase(rules, 0U) > 0;
  const bool has_bottom = std::erase(rules, rows.size()) > 0;
  if (has_top && !has_bottom) return builder.fail("the frame is not closed. Is it cut off?");
  if (rules == std::vector<std::size_t>{1} && (rows.size() > 2 || !has_top) &&
      is_header(rows[0], options)) {
    builder.passed_over_text = true;
    rows.erase(rows.begin());
    drop_row_numbers(rows);
  } else if (!rules.empty() && rules.size() + 1 != rows.size() && (has_top || rules.size() > 1)) {
    return builder.fail("there are rules between some rows only. Put a blank line between grids.");
  }
  builder.start(board);
  const auto add_row = [&](const Fields& row) {
    return std::ranges::all_of(
               row, [&](const std::string& field) { return builder.add_field(field); }) &&
           builder.end_row();
  };
  const bool is_read = std::ranges::all_of(rows, add_row) && builder.finish();
  builder.problem.at = nullptr;
  return is_read;
}

}  // namespace gridsieve
