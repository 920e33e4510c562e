#include "spelling/row_text.hpp"

#include <vector>

#include "io/escape.hpp"

namespace gridsieve {
namespace {

std::string_view without_comment(std::string_view line, const ReadOptions& options) {
  const std::size_t hash = options.has_comments() ? line.find('#') : npos;
  // "0 1 # 0" is a damaged row, so a comment needs a letter.
  if (hash == npos || hash == 0 || !is_space(line[hash - 1])) return line;
  const bool has_word = std::any_of(line.begin() + hash, line.end(), [&](char c) {
    return is_lower(to_lower(c)) && !options.alphabet.is_cell(c);
  });
  return has_word ? line.substr(0, hash - 1) : line;
}

// Whether text between outer separators is one cell, and not a whole packed row.
bool is_one_cell(std::string_view text, Kind kind) {
  if (traits(kind).has_clues) return text.size() <= 1 || parse_number(text).has_value();
  return text.size() <= 2 || text == "null";
}

bool has_any(std::string_view text, std::string_view characters) {
  return std::any_of(characters.begin(), characters.end(),
                     [&](char c) { return contains(text, c); });
}

bool stands_for_a_cell(std::string_view word, const Alphabet& alphabet) {
  static constexpr std::array<std::string_view, 17> words{
      "nan", "none",      "true",  "false", "null",  "nil",   "na",  "n/a", "<na>",
      "inf", "undefined", "blank", "empty", "black", "white", "yes", "no"};
  word = trim(word, [](char c) { return contains("[](){}\"'", c); });
  if (word.empty() || word.size() == utf8_length(word) || alphabet.are_cells(word)) return true;
  const bool is_number = word.find_first_not_of("0123456789+-.eE") == npos &&
                         std::any_of(word.begin(), word.end(), is_digit);
  return is_number || std::any_of(words.begin(), words.end(), [&](std::string_view known) {
           return equal_ignoring_case(word, known);
         });
}

}  // namespace

int RowText::width() const {
  if (separator == packed) return static_cast<int>(text.size());
  if (separator != ' ')
    return 1 + static_cast<int>(std::count(text.begin(), text.end(), separator));
  int count = 0;
  all_fields([&](std::string_view) { return ++count > 0; });
  return count;
}

RowText split_row(std::string_view line, const ReadOptions& options) {
  if (options.alphabet.are_cells(line)) return {line};
  line = unquote(trim(without_comment(line, options), [](char c) { return c == ' '; }));
  if (contains(line, '|')) {
    line = trim(line);
    if (line.starts_with('|')) line.remove_prefix(1);
    if (line.ends_with('|')) line.remove_suffix(1);
    if (contains(line, '|') || is_one_cell(trim(line), options.kind)) return {line, '|'};
  }
  const std::string_view core = unquote(trim(line, is_separator));
  if (!has_any(core, ",;\t") && !is_one_cell(core, options.kind)) {
    return {core, contains(core, ' ') ? ' ' : RowText::packed};
  }
  if (contains(line, ',')) return {line, ','};
  if (contains(line, ';')) return {line, ';'};
  if (contains(line, '\t') && options.traits().has_puzzles) return {line, '\t'};
  return {core, has_any(core, " \t") ? ' ' : RowText::packed};
}

bool is_blank_row(std::string_view line, const ReadOptions& options) {
  if (!trim(line).empty()) return false;
  constexpr int fewest_tabs = binario::min_side - 1;
  return !options.traits().has_puzzles || std::count(line.begin(), line.end(), '\t') < fewest_tabs;
}

bool is_comment(std::string_view line, const ReadOptions& options) {
  // Behind a lone carriage return there may be records.
  return options.has_comments() && trim(line).starts_with('#') && !contains(trim(line), '\r');
}

bool holds_no_record(std::string_view line, const ReadOptions& options) {
  return std::all_of(line.begin(), line.end(),
                     [](char c) { return is_separator(c) || is_space(c); }) ||
         line == "\"\"" || is_comment(line, options);
}

std::optional<Size> parse_header(std::string_view line, const ReadOptions& options) {
  const bool only_wide = !options.traits().has_narrow_grids();
  line = without_comment(line, options);
  // A spreadsheet pads a header with empty fields. In Nurikabe that would be a row.
  line = only_wide ? trim(line, is_separator) : trim(line, [](char c) { return c == ' '; });
  constexpr std::size_t longest = 16;
  if (line.empty() || line.size() > longest) return std::nullopt;
  const auto side = [&](std::string_view word) -> std::optional<int> {
    word = unquote(word);
    if (word.empty() || word.size() > 3 || word[0] == '0' || !is_digit(word[0]))
      return std::nullopt;
    if (only_wide && word.size() != 2 && options.alphabet.are_cells(word)) return std::nullopt;
    return parse_number(word);
  };
  const std::optional<int> rows = side(take_word(line, is_separator));
  const std::optional<int> columns = line.empty() ? rows : side(take_word(line, is_separator));
  if (!rows || !columns || !line.empty()) return std::nullopt;
  return Size{*rows, *columns};
}

bool looks_like_title(std::string_view line, const ReadOptions& options) {
  const auto is_cell = [&](char c) { return options.alphabet.is_cell(c); };
  if (std::all_of(line.begin(), line.end(), [&](char c) { return is_cell(c) || is_separator(c); }))
    return false;
  if (contains(trim(line), '\r')) return false;

  constexpr int stretch = 8;
  const auto is_letter = [](char c) { return is_lower(to_lower(c)) || (c & 0x80) != 0; };
  const auto between = [](char c) { return is_separator(c) || c == '|'; };
  bool has_word = false;
  int lone_cells = 0;  // spaced cells make a stretch too
  for (auto field = take_word(line, between); !field.empty(); field = take_word(line, between)) {
    const bool lone = (field.size() == 1 && is_cell(field[0])) || field == "null";
    lone_cells = lone ? lone_cells + 1 : 0;
    int cells = 0;
    for (std::size_t i = 0; i < field.size(); ++i) {
      if (field[i] != '/') cells = is_cell(field[i]) ? cells + 1 : 0;
      if (cells == stretch || lone_cells == stretch) return false;
      has_word = has_word || (!lone && i > 0 && is_letter(field[i - 1]) && is_letter(field[i]) &&
                              !(is_cell(field[i - 1]) && is_cell(field[i])));
    }
  }
  return has_word;
}

bool looks_like_row(std::string_view line, const ReadOptions& options) {
  constexpr std::size_t most_symbols = 3;
  const RowText row = split_row(line, options);
  std::vector<std::string_view> symbols;
  std::size_t count = 0;
  std::size_t cells = 0;
  const auto add = [&](std::string_view symbol) {
    ++count;
    if (symbols.size() <= most_symbols && std::count(symbols.begin(), symbols.end(), symbol) == 0)
      symbols.push_back(symbol);
  };
  if (row.separator == RowText::packed) {
    for (std::string_view rest = row.text; !rest.empty();) {
      const std::size_t length = std::max<std::size_t>(utf8_length(rest), 1);
      add(rest.substr(0, length));
      rest.remove_prefix(length);
    }
  } else {
    row.all_fields([&](std::string_view field) {
      add(field);
      cells += stands_for_a_cell(field, options.alphabet) ? 1 : 0;
      return true;
    });
  }
  return 2 * cells > count || (symbols.size() <= most_symbols && count > most_symbols);
}

}  // namespace gridsieve
