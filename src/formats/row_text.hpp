// What a line among rows of cells is: a row, a size header, a title, or nothing.
#pragma once

#include <optional>
#include <string_view>

#include "formats/read_options.hpp"
#include "formats/text.hpp"

namespace gridsieve {

// A row's cells, and what parts them.
struct RowText {
  static constexpr char packed = '\0';

  std::string_view text;
  char separator = packed;  // a space stands for any run of white space

  // Not for packed rows.
  template <class Use>
  bool all_fields(Use use) const {
    std::string_view rest = text;
    if (separator == ' ') {
      for (auto field = take_word(rest); !field.empty(); field = take_word(rest)) {
        if (!use(unquote(field))) return false;
      }
      return true;
    }
    for (bool more = true; more;) {
      more = contains(rest, separator);
      if (!use(trim(unquote(trim(take_until(rest, separator)))))) return false;
    }
    return true;
  }

  [[nodiscard]] int width() const;
};

// All of these take a line's `content`.
RowText split_row(std::string_view line, const ReadOptions& options);

// A line of tabs is not blank: it is a row of empty fields.
bool is_blank_row(std::string_view line, const ReadOptions& options);
bool is_comment(std::string_view line, const ReadOptions& options);

// Blank, a comment, or a spreadsheet's empty row. For formats with a record to a line.
bool holds_no_record(std::string_view line, const ReadOptions& options);

// The size, if the line has the form `N` or `ROWS COLUMNS`.
std::optional<Size> parse_header(std::string_view line, const ReadOptions& options);

// Whether the line has a word and no stretch of 8 cells. Its neighbours may still make it a row.
bool looks_like_title(std::string_view line, const ReadOptions& options);

}  // namespace gridsieve
