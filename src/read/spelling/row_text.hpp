// What a line among rows of cells is: a row, a size header, a title, or nothing.
#pragma once

#include <optional>
#include <string_view>

#include "read/spelling/read_options.hpp"
#include "system/io/text.hpp"

namespace gridsieve {

// A row's cells, and what parts them.
struct RowText {
  static constexpr char packed = '\0';

  std::string_view text;
  char separator = packed;  // a space stands for any run of white space

  const Alphabet* alphabet = nullptr;  // of a packed row; without it, each byte is a cell

  // Not for packed rows. Before each field, `shortcut` may take some whole fields with their
  // separators, and returns how many bytes it took.
  template <class Use, class Shortcut>
  bool all_fields(Use use, Shortcut shortcut) const {
    for (std::string_view rest = text;;) {
      rest.remove_prefix(shortcut(rest));
      const std::string_view field =
          separator == ' ' ? take_word(rest) : rest.substr(0, rest.find(separator));
      if (separator != ' ') rest.remove_prefix(field.size());
      if (separator == ' ' && field.empty()) return true;
      if (!use(field.size() == 1 && !is_space(field[0]) ? field : trim(unquote(trim(field)))))
        return false;
      if (rest.empty()) return true;
      rest.remove_prefix(1);
    }
  }

  template <class Use>
  bool all_fields(Use use) const {
    return all_fields(use, [](std::string_view) { return 0; });
  }

  [[nodiscard]] int width() const;
};

// All of these take a line's `content`.
RowText split_row(std::string_view line, const ReadOptions& options);

// Whether the first field of a line is one cell, so that the cells of the line are spaced.
bool is_single_cell(std::string_view field, const ReadOptions& options);

// A line of tabs is not blank: it is a row of empty fields.
bool is_blank_row(std::string_view line, const ReadOptions& options);
bool is_comment(std::string_view line, const ReadOptions& options);

// Blank, a comment, or a spreadsheet's empty row. For formats with a record to a line.
bool is_empty_or_comment(std::string_view line, const ReadOptions& options);
inline bool holds_no_record(std::string_view line, const ReadOptions& options) {
  // Nearly every record starts with something else.
  return (line.empty() || line[0] <= '#' || is_separator(line[0])) &&
         is_empty_or_comment(line, options);
}

// Without its comment, and the separators around it.
inline constexpr std::size_t longest_header = 16;
// This rules out nearly every record, at a glance.
inline bool may_be_header(std::string_view line, const ReadOptions& options) {
  const auto may_be_left_out = [&](char c) {
    return is_separator(c) || is_space(c) || (c == '#' && options.has_comments());
  };
  // No side has so many digits.
  if (line.size() > 3 &&
      std::count_if(line.data(), line.data() + 4, [](char c) { return is_digit(c); }) == 4)
    return false;
  return line.size() <= longest_header || may_be_left_out(line[0]) ||
         may_be_left_out(line[longest_header]) ||
         (options.has_comments() && find_any<'#'>({line.data(), longest_header}) != npos);
}
// The size, if the line has the form `N`, `ROWS COLUMNS` or `ROWSxCOLUMNS`.
std::optional<Size> parse_header(std::string_view line, const ReadOptions& options);
// The same, but that "1" and "1 1" are taken for grids.
inline std::optional<Size> size_stated_on(std::string_view line, const ReadOptions& options) {
  if (!may_be_header(line, options)) return std::nullopt;
  const std::optional<Size> size = parse_header(line, options);
  return size && size->cells() != 1 ? size : std::nullopt;
}

// Whether the line has a word and no stretch of 8 cells. Its neighbours may still make it a row.
bool looks_like_title(std::string_view line, const ReadOptions& options);

// Whether a line with words is built like a row: mostly of cells, numbers, lone symbols and words
// such as nan, or of two or three symbols over and over. Beside a line as wide, it is no title.
bool looks_like_row(std::string_view line, const ReadOptions& options);

}  // namespace gridsieve
