#include "read/replies/cells.hpp"

#include "read/replies/words.hpp"
#include "read/spelling/cell_words.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

constexpr std::size_t most_cells = 2 * max_side * max_side;

// What stands around cells, and is never one.
constexpr CharacterSet is_wrapping(" \t\r\n,;\"'`$[](){}>");

std::string_view without_italics(std::string_view token) {
  const bool is_italic = token.size() == 3 && token[0] == '*' && token[2] == '*';
  return is_italic ? token.substr(1, 1) : token;
}

// A token is one cell, or several side by side.
bool add_token(std::string_view token, bool may_be_number, const ReadOptions& options,
               Cells& cells) {
  token = without_italics(token);
  const bool is_cell = (may_be_number && token.size() <= 5 && parse_number(token)) ||
                       token == "-1" || is_cell_word(token);
  if (token.size() <= 1 || is_cell) {
    cells.push_back(token);
    return true;
  }
  if (!first_word(token, options.alphabet).empty()) return false;
  while (!token.empty() && cells.size() < most_cells) {
    // An emoji's variation selector is no cell.
    if (const std::string_view cell = options.alphabet.take_cell(token); cell != "\uFE0F")
      cells.push_back(cell);
  }
  return true;
}

// Between these an empty field is a cell too.
bool split_fields(std::string_view row, std::string_view bar, const ReadOptions& options,
                  Cells& cells) {
  row = trim(row, is_wrapping);
  if (bar != "&" && take_start(row, bar) && row.ends_with(bar)) row.remove_suffix(bar.size());
  if (!contains(row, bar)) return split_cells(row, options, cells);
  for (bool more = true; more && cells.size() < most_cells;) {
    const std::size_t end = row.find(bar);
    const std::size_t before = cells.size();
    std::string_view field = row.substr(0, end);
    do {
      if (!add_token(take_word(field, is_wrapping), true, options, cells)) return false;
      field = trim(field, is_wrapping);
    } while (!field.empty() && cells.size() - before < max_side);
    more = end != npos;
    row.remove_prefix(more ? end + bar.size() : 0);
  }
  return true;
}

}  // namespace

bool split_cells(std::string_view row, const ReadOptions& options, Cells& cells) {
  cells.clear();
  static constexpr CharacterSet starts_bar("|&\xE2");
  if (std::ranges::any_of(row, starts_bar)) {
    for (const std::string_view bar : {bars[0], std::string_view("&"), bars[1], bars[2], bars[3]}) {
      if (contains(row, bar)) return split_fields(row, bar, options, cells);
    }
  }
  std::string_view token = take_word(row, is_wrapping);
  row = trim(row, is_wrapping);
  if (row.empty()) {
    // Alone, "1.00" is a packed row.
    if (token.size() > 1 && options.alphabet.are_cells(token) && token != "-1") {
      while (!token.empty() && cells.size() < most_cells)
        cells.push_back(options.alphabet.take_cell(token));
    }
    return token.empty() || cells.size() == most_cells || add_token(token, false, options, cells);
  }
  // The first token may be the number of its row.
  for (bool is_first = true; !token.empty() && cells.size() < most_cells; is_first = false) {
    if (token.size() == 1) {
      cells.push_back(token);
    } else if (!add_token(token,
                          options.codec().has_numbers() ||
                              (is_first && token.size() == 2 && token[0] != '0'),
                          options, cells)) {
      return false;
    }
    token = take_word(row, is_wrapping);
  }
  return true;
}

}  // namespace gridsieve
