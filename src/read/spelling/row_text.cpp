#include "read/spelling/row_text.hpp"

#include <vector>

#include "read/spelling/cell_words.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

std::string_view without_comment(std::string_view line, const ReadOptions& options) {
  const std::size_t hash = options.has_comments() ? line.find('#') : npos;
  // "0 1 # 0" is a damaged row, so a comment needs a letter.
  if (hash == npos || hash == 0 || !is_space(line[hash - 1])) return line;
  const bool has_word = std::any_of(line.begin() + hash, line.end(), [&](char c) {
    return is_letter(c) && !options.alphabet.is_cell(c);
  });
  return has_word ? line.substr(0, hash - 1) : line;
}

// Whether text between outer separators is one cell, and not a whole packed row.
bool is_one_cell(std::string_view text, const ReadOptions& options) {
  if (text.size() <= 1 || options.alphabet[text] != Symbol::none) return true;
  // "1.00" is a packed row, but "1.0" is too short for one, or has two signs for a blank.
  const auto is_word = [&](bool may_be_real) {
    return is_cell_word(text) &&
           (!options.alphabet.are_cells(text) || (may_be_real && text.ends_with(".0")));
  };
  return options.codec().has_numbers() ? parse_number(text) || is_word(true)
                                       : text.size() == 2 || is_word(text.size() == 3);
}

// A row as Python prints a list. A title such as [March 1] keeps its brackets.
std::string_view without_brackets(std::string_view line, const Alphabet& alphabet) {
  if (!line.starts_with('[') || !(line.ends_with(']') || line.ends_with("],"))) return line;
  const std::string_view inside = trim(line.substr(1, line.rfind(']') - 1));
  const std::string_view first = unquote(inside.substr(0, inside.find_first_of(", ")));
  return alphabet.are_cells(first) || parse_number(first) || is_cell_word(first) ? inside : line;
}

// "6x8". Where x is a cell, the line may as well be a row.
std::optional<Size> size_with_times(std::string_view line, const ReadOptions& options) {
  const std::size_t times = line.find_first_of("xX\xC3");
  if (times == npos || line[0] == '0') return std::nullopt;
  std::string_view after = line.substr(times);
  if (!take_start(after, "×") && !take_start(after, "x") && !take_start(after, "X"))
    return std::nullopt;
  const auto rows = parse_number<std::uint8_t>(trim(line.substr(0, times)));
  const auto columns = parse_number<std::uint8_t>(trim(after));
  if (!rows || !columns || *columns == 0) return std::nullopt;
  const bool may_be_row = options.kind->has_narrow_grids()
                              ? split_row(line, options).width() == *columns
                              : options.alphabet.is_custom() && options.alphabet.is_cell('x') &&
                                    has_only(line, options.alphabet.custom() + ' ');
  return may_be_row ? std::nullopt : std::optional(Size{*rows, *columns});
}

// A region has at most two letters, and no packed row has a space.
bool is_caption(std::string_view line) {
  if (!has_only(take_word(line), "#")) return false;
  while (!line.empty()) {
    const std::string_view word = take_word(line, is_separator);
    const auto letters =
        std::ranges::count_if(word, [](char c) { return is_letter(c) || (c & 0xC0) == 0xC0; });
    if (letters > 2 && !is_cell_word(word) && !contains(word, '/')) return true;
  }
  return false;
}

bool has_any(std::string_view text, std::string_view characters) {
  return std::ranges::any_of(characters, [&](char c) { return contains(text, c); });
}

bool stands_for_a_cell(std::string_view word, const Alphabet& alphabet) {
  static constexpr std::array<std::string_view, 17> words{
      "nan", "none",      "true",  "false", "null",  "nil",   "na",  "n/a", "<na>",
      "inf", "undefined", "blank", "empty", "black", "white", "yes", "no"};
  word = trim(word, [](char c) { return contains("[](){}\"'", c); });
  if (word.empty() || word.size() == utf8_length(word) || alphabet.are_cells(word)) return true;
  const bool is_number =
      word.find_first_not_of("0123456789+-.eE") == npos && std::ranges::any_of(word, is_digit);
  return is_number || std::ranges::any_of(words, [&](std::string_view known) {
           return equal_ignoring_case(word, known);
         });
}

}  // namespace

int RowText::width() const {
  if (separator == packed)
    return static_cast<int>(alphabet != nullptr ? alphabet->length_of(text) : text.size());
  if (separator != ' ') return 1 + static_cast<int>(std::ranges::count(text, separator));
  int count = 0;
  all_fields([&](std::string_view) { return ++count > 0; });
  return count;
}

RowText split_row(std::string_view line, const ReadOptions& options) {
  const auto packed = [&](std::string_view cells) {
    return RowText{cells, RowText::packed, &options.alphabet};
  };
  if (options.alphabet.are_cells(line)) return packed(line);

  line = unquote(trim(without_comment(line, options), [](char c) { return c == ' '; }));
  line = without_brackets(line, options.alphabet);
  if (options.alphabet.has_space() && options.alphabet.are_cells(line)) return packed(line);
  if (contains(line, '|')) {
    line = trim(line);
    if (line.starts_with('|')) line.remove_prefix(1);
    if (line.ends_with('|')) line.remove_suffix(1);
    if (options.alphabet.has_space() && options.alphabet.are_cells(line)) return packed(line);
    if (contains(line, '|') || is_one_cell(trim(line), options)) return {line, '|'};
    if (options.alphabet.are_cells(line)) return packed(line);
  }
  const std::string_view core = unquote(trim(line, is_separator));
  if (!has_any(core, ",;\t") && !is_one_cell(core, options)) {
    return contains(core, ' ') ? RowText{core, ' '} : packed(core);
  }
  if (contains(line, ',')) return {line, ','};
  if (contains(line, ';')) return {line, ';'};
  if (contains(line, '\t') && options.kind->has_puzzles()) return {line, '\t'};
  return has_any(core, " \t") ? RowText{core, ' '} : packed(core);
}

bool is_single_cell(std::string_view field, const ReadOptions& options) {
  if (contains(field, '/')) return false;
  // Among narrow grids, "1.00" is a whole one. No colour is worth ten, so "10.0" is a row.
  const bool is_packed =
      options.alphabet.are_cells(field) &&
      (square_side(field.size()) >= options.kind->min_side ||
       (!options.codec().has_numbers() && std::abs(whole_number_in(field).value_or(0)) > 9));
  return options.alphabet.length_of(field) <= 2 || (!is_packed && is_cell_word(field));
}

bool is_blank_row(std::string_view line, const ReadOptions& options) {
  if (!trim(line).empty() || (options.alphabet.has_space() && contains(line, ' '))) return false;
  constexpr int fewest_tabs = smallest_doubtful_side - 1;
  return !options.kind->has_puzzles() || std::ranges::count(line, '\t') < fewest_tabs;
}

bool is_comment(std::string_view line, const ReadOptions& options) {
  // Behind a lone carriage return there may be records.
  line = trim(line);
  return line.starts_with('#') && !contains(line, '\r') &&
         (options.has_comments() || (options.may_have_comments() && is_caption(line)));
}

bool is_empty_or_comment(std::string_view line, const ReadOptions& options) {
  return std::ranges::all_of(line,
                             [&](char c) {
                               return (is_separator(c) || is_space(c)) &&
                                      !options.alphabet.is_cell(c);
                             }) ||
         line == "\"\"" || is_comment(line, options);
}

std::optional<Size> parse_header(std::string_view line, const ReadOptions& options) {
  if (!may_be_header(line, options)) return std::nullopt;
  const bool only_wide = !options.kind->has_narrow_grids();
  const auto has_spare_space = [&] { return trim(line) != line || contains(line, "  "); };
  if (options.alphabet.has_space() && has_spare_space()) return std::nullopt;
  line = without_comment(line, options);
  // A spreadsheet pads a header with empty fields. Among narrow grids that would be a row.
  line = only_wide ? trim(line, is_separator) : trim(line, [](char c) { return c == ' '; });
  if (line.empty() || is_letter(line.back()) || line.size() > longest_header) return std::nullopt;
  if (const std::optional<Size> size = size_with_times(line, options)) return size;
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
  const auto is_in_sign = [&](char c) { return options.kind->has_signs() && contains("=×x|", c); };
  if (std::ranges::all_of(line,
                          [&](char c) { return is_cell(c) || is_separator(c) || is_in_sign(c); }))
    return false;
  if (contains(trim(line), '\r')) return false;

  // The clues of a marking kind are short stretches.
  if (std::string_view rest = line; options.kind->is_marking()) {
    const std::string_view first = unquote(take_word(rest));
    if (has_any(first, "/:") &&
        std::ranges::all_of(first, [&](char c) { return is_cell(c) || contains("/:,?", c); }))
      return false;
  }
  constexpr int stretch = 8;
  const auto is_alphabetic = [](char c) { return is_letter(c) || (c & 0x80) != 0; };
  const auto between = [](char c) { return is_separator(c) || c == '|'; };
  bool has_word = false;
  int lone_cells = 0;  // spaced cells make a stretch too
  for (auto field = take_word(line, between); !field.empty(); field = take_word(line, between)) {
    const bool lone = (field.size() == 1 && is_cell(field[0])) || is_blank_word(field);
    lone_cells = lone ? lone_cells + 1 : 0;
    int cells = 0;
    for (std::size_t i = 0; i < field.size(); ++i) {
      if (field[i] != '/') cells = is_cell(field[i]) ? cells + 1 : 0;
      if (cells == stretch || lone_cells == stretch) return false;
      has_word =
          has_word || (!lone && i > 0 && is_alphabetic(field[i - 1]) && is_alphabetic(field[i]) &&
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
    if (symbols.size() <= most_symbols && std::ranges::count(symbols, symbol) == 0)
      symbols.push_back(symbol);
  };
  if (row.separator == RowText::packed) {
    for (std::string_view rest = row.text; !rest.empty();) {
      add(options.alphabet.take_cell(rest));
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
