#include "read/spelling/margins.hpp"

#include "read/spelling/cell_words.hpp"

namespace gridsieve {
namespace {

constexpr std::string_view beside_number = " \t,;|";

bool is_left_out(std::string_view number) {
  return number.empty() || is_blank_word(number) ||
         (number.size() == 1 && contains("-?._", number[0]));
}

bool is_margin_number(std::string_view text) {
  return !text.empty() && is_digit(text[0]) && (parse_number(text) || whole_number_in(text));
}

bool is_rule_in_margins(std::string_view line) {
  return contains(line, "--") && has_only(line, "-+|: ") &&
         (line.find_first_of("+|") != npos || !contains(trim(line), ' '));
}

// Takes the number at one end off the line, and leaves its cells.
RowText part_from_number(std::string_view line, bool is_left, std::string_view& number,
                         const ReadOptions& options) {
  line = trim(line, [](char c) { return c == ' ' || c == '|'; });
  const std::size_t at =
      is_left ? line.find_first_of(beside_number) : line.find_last_of(beside_number);
  if (at == npos) return {};
  number = unquote(is_left ? line.substr(0, at) : line.substr(at + 1));
  const std::string_view cells = is_left ? line.substr(at + 1) : line.substr(0, at);
  return contains("\t,;", line[at]) && contains(cells, line[at]) ? RowText{cells, line[at]}
                                                                 : split_row(cells, options);
}

bool has_only_cells(const RowText& row, const ReadOptions& options) {
  return !row.text.empty() && std::ranges::none_of(row.text, [&](char c) {
    return is_digit(c) && !contains(options.alphabet.custom(), c);
  });
}

bool is_numbered_row(std::string_view line, bool is_left, const ReadOptions& options) {
  std::string_view number;
  return has_only_cells(part_from_number(line, is_left, number, options), options) &&
         is_margin_number(number);
}

std::optional<Margins> split_margins(std::span<const std::string_view> lines, bool is_left,
                                     const ReadOptions& options) {
  Margins margins;
  auto& [of_rows, of_columns] = margins.numbers;
  for (const std::string_view line : lines.subspan(is_left ? 1 : 0, lines.size() - 1)) {
    margins.rows.push_back(part_from_number(line, is_left, of_rows.emplace_back(), options));
    if (!has_only_cells(margins.rows.back(), options)) return std::nullopt;
  }
  const auto width = static_cast<std::size_t>(margins.rows[0].width());
  const RowText last = split_row(is_left ? lines.front() : lines.back(), options);
  if (last.separator != RowText::packed) {
    last.all_fields([&](std::string_view field) { return of_columns.emplace_back(field), true; });
  } else {
    const std::size_t digits = last.text.size() == width ? 1 : last.text.size();
    for (std::size_t at = 0; at < last.text.size(); at += digits)
      of_columns.push_back(last.text.substr(at, digits));
  }
  if (const auto corner = of_columns.begin() + (is_left ? 0 : std::min(width, of_columns.size()));
      of_columns.size() == width + 1 && !is_margin_number(*corner))
    of_columns.erase(corner);
  const auto are_numbers = [](const std::vector<std::string_view>& side) {
    return std::ranges::any_of(side, is_margin_number) && std::ranges::all_of(side, [](auto text) {
             return is_margin_number(text) || is_left_out(text);
           });
  };
  // Where digits are cells, only the shape shows that there are margins.
  const bool has_their_shape = of_columns.size() == width || !options.alphabet.is_custom();
  return has_their_shape && std::ranges::all_of(margins.numbers, are_numbers)
             ? std::optional(std::move(margins))
             : std::nullopt;
}

// From line `first` to the last of so many rows, or to a blank line where the grid does not go on.
std::optional<Margins> margins_from(const TextOfLine& line_at, std::size_t first, int rows,
                                    const ReadOptions& options) {
  const auto text_at = [&](std::size_t index) { return line_at(index).value_or(""); };
  // A spreadsheet may have such rows around a grid.
  const auto is_empty = [](std::string_view line) { return trim(line, is_separator).empty(); };
  std::vector<std::string_view> lines;
  std::size_t end = first;
  for (; std::ssize(lines) <= rows; ++end) {
    if (trim(text_at(end)).empty()) {
      if (lines.empty() || trim(text_at(end + 1)).empty() ||
          !(is_numbered_row(lines.back(), false, options) ||
            is_numbered_row(text_at(end + 1), true, options)))
        break;
    } else if (!is_rule_in_margins(text_at(end)) && !(lines.empty() && is_empty(text_at(end)))) {
      lines.push_back(text_at(end));
    }
  }
  while (!lines.empty() && is_empty(lines.back())) lines.pop_back();
  if (lines.size() < 2) return std::nullopt;
  std::optional<Margins> margins = split_margins(lines, true, options);
  if (!margins) margins = split_margins(lines, false, options);
  if (margins) margins->lines = end;
  return margins;
}

}  // namespace

std::optional<Margins> find_margins(const TextOfLine& line_at, const ReadOptions& options) {
  const auto width_at = [&](std::size_t index) {
    return split_row(line_at(index).value_or(""), options).width();
  };
  // Empty cells before a number are a row.
  const std::string_view top = line_at(0).value_or("");
  const std::optional<Size> header =
      top.find_first_of("\t,;") != 0 ? parse_header(top, options) : std::nullopt;
  // In these two cases, the clues are on two lines of their own.
  const auto is_of_numbers = [](char c) { return is_digit(c) || c == ' '; };
  if (header && !options.alphabet.is_custom() &&
      std::ranges::all_of(line_at(1).value_or(""), is_of_numbers) &&
      std::ranges::all_of(line_at(2).value_or("."), is_of_numbers))
    return std::nullopt;
  if (header && width_at(1) + width_at(2) == header->rows + header->columns &&
      (width_at(1) == header->columns || options.rows_first) && header->rows != header->columns + 1)
    return std::nullopt;
  std::optional<Margins> margins =
      header ? margins_from(line_at, 1, header->rows, options) : std::nullopt;
  if (margins && std::ssize(margins->rows) == header->rows &&
      margins->rows[0].width() == header->columns)
    return margins;
  // Only above two columns or one do numbers look like a header.
  margins = margins_from(line_at, 0, 2 * max_side, options);
  return margins && header && margins->rows[0].width() != width_at(0) ? std::nullopt : margins;
}

bool read_within_margins(BoardBuilder& builder, const Margins& margins, Board& board) {
  const Alphabet& alphabet = builder.options.alphabet;
  // Beside a capital, a small letter may mean something else.
  const auto has_letter = [](const RowText& row) {
    return std::ranges::any_of(row.text, is_upper);
  };
  const bool has_capitals = std::ranges::any_of(margins.rows, has_letter);
  const auto ends_empty = [](const RowText& row) { return row.text.ends_with(row.separator); };
  bool has_empty_line =
      margins.numbers[1].back().empty() && std::ranges::all_of(margins.rows, ends_empty);
  for (std::size_t row = 0; row < margins.rows.size(); ++row)
    has_empty_line |=
        margins.numbers[0][row].empty() && trim(margins.rows[row].text, is_separator).empty();
  if (has_empty_line)
    return builder.fail(
        "a row or the last column has nothing in it. If it is part of the grid, write ? for its "
        "number. If not, remove it.");
  builder.start(board);
  for (RowText row : margins.rows) {
    std::string cells(row.text);
    for (char& c : cells)
      c = !has_capitals && !alphabet.is_cell(c) && alphabet[to_upper(c)] == Symbol::clue
              ? to_upper(c)
              : c;
    if (cells != row.text) row.text = cells;
    if (!builder.add_row(row)) return false;
  }
  for (const std::vector<std::string_view>& side : margins.numbers) {
    std::string part;
    for (const std::string_view number : side)
      part.append(is_left_out(number) ? missing_clue : number.substr(0, number.find('.'))) += '/';
    if (!builder.add_part(part)) return false;
  }
  return true;
}

}  // namespace gridsieve
