#include "read/formats/edit/other_copies.hpp"

#include "read/spelling/drawing.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

using Tokens = std::vector<std::string_view>;
using TokenNames = decltype(TextCopy::symbols);

enum class Cut : std::uint8_t { at_bars, into_words, into_characters };

// A cell in quotes keeps them, since it may be empty.
std::string_view take_token(std::string_view& line, Cut cut) {
  static constexpr CharacterSet is_filler(" \t\r,;/|&\\\"'[](){}=`");
  constexpr std::size_t longest_in_quotes = 12;
  for (; !line.empty() && is_filler(line[0]); line.remove_prefix(1)) {
    const std::size_t close = contains("\"'", line[0]) && cut == Cut::into_words
                                  ? line.substr(0, longest_in_quotes).find(line[0], 1)
                                  : npos;
    if (close == npos || contains(line.substr(0, close), ',')) continue;
    const std::string_view quoted = line.substr(0, close + 1);
    line.remove_prefix(quoted.size());
    return quoted;
  }
  if (line.empty()) return line;
  return cut == Cut::into_words ? take_word(line, is_filler) : take_character(line);
}

// Where a kind has signs, an x among the cells may be a colour, or a sign between two.
Tokens tokens_of(std::string_view text, Cut cut, bool drops_signs, Size size,
                 const ReadOptions& options) {
  Tokens tokens;
  while (!text.empty()) {
    std::string_view line = content(take_until(text, '\n'));
    if (is_rule(line, size.columns, options)) continue;
    if (cut == Cut::at_bars) {
      for (take_until(line, '|'); contains(line, '|');)
        tokens.push_back(trim(take_until(line, '|')));
      continue;
    }
    while (!line.empty()) {
      const std::string_view token = take_token(line, cut);
      const bool is_drawn = token.size() == 3 && token >= "─" && token <= "╿";
      // On a line, the signs follow the cells behind a colon.
      if (token == ":" && !options.kind->parts.empty() &&
          has_only(line.substr(0, size.columns - 1), ".=x") &&
          line.substr(std::min<std::size_t>(size.columns - 1, line.size())).starts_with('/'))
        line.remove_prefix(std::min(line.find_first_not_of(".=x/:"), line.size()));
      if (!token.empty() && !is_drawn && token != "\uFE0F" &&
          !(drops_signs && (token == "x" || token == "×")))
        tokens.push_back(token);
    }
  }
  return tokens;
}

// It gives names to the symbols that have none yet, if the row is there.
bool starts_row(std::span<const std::string_view> tokens, const Board& puzzle, int row,
                TokenNames& names) {
  TokenNames tried = names;
  for (int c = 0; c < puzzle.size.columns; ++c) {
    std::string_view& name = tried[has_bit(puzzle.known[row], c) ? puzzle.ones[row] >> c & 1 : 2];
    const auto is_taken = [&](std::string_view other) {
      return other.data() != nullptr && other == tokens[c];
    };
    if (name.data() == nullptr && std::ranges::none_of(tried, is_taken)) name = tokens[c];
    if (!is_taken(name)) return false;
  }
  names = tried;
  return true;
}

// Between two rows there is room for a label or a line of signs.
std::optional<TextCopy> copy_at(std::span<const std::string_view> tokens, const Board& puzzle) {
  const std::size_t width = puzzle.size.columns;
  const std::size_t longest_gap = 6 * width + 32;
  TextCopy copy;
  int row = 0;
  for (std::size_t at = 0, last = 0; at <= last && at + width <= tokens.size(); ++at) {
    if (!starts_row(tokens.subspan(at), puzzle, row, copy.symbols)) continue;
    copy.cells.insert(copy.cells.end(), tokens.begin() + at, tokens.begin() + at + width);
    if (++row == puzzle.size.rows) return copy;
    at += width - 1;
    last = at + longest_gap;
  }
  return std::nullopt;
}

// As in "(2, 3)", "row 2, column 3" and "R2C3".
std::vector<Cell> cells_named_in(std::string_view text) {
  constexpr std::size_t longest_gap = 16;
  const auto is_no_digit = [](char c) { return !is_digit(c); };
  std::vector<Cell> cells;
  std::string_view rest = text;
  for (std::string_view row = take_word(rest, is_no_digit); !rest.empty();) {
    const std::string_view column = take_word(rest, is_no_digit);
    if (column.empty()) break;
    const std::string_view gap(row.end(), column.begin());
    const bool is_bracketed = row.begin() != text.begin() && contains("([", row.begin()[-1]);
    const bool has_word =
        std::ranges::any_of(gap, [](char c) { return is_letter(c) || (c & 0x80) != 0; });
    if (gap.size() <= longest_gap && gap.find_first_of(".\n") == npos &&
        (has_word || (is_bracketed && trim(gap) == ",")))
      cells.push_back({parse_number(row).value_or(-1), parse_number(column).value_or(-1)});
    row = column;
  }
  return cells;
}

}  // namespace

std::vector<TextCopy> copies_in(std::string_view text, const Board& puzzle,
                                const ReadOptions& options) {
  constexpr std::size_t most = 64;
  const bool has_edges = std::ranges::any_of(options.kind->parts, &Part::is_of_edges);
  std::vector<TextCopy> copies;
  for (const Cut cut : {Cut::at_bars, Cut::into_words, Cut::into_characters}) {
    for (const bool drops_signs : {false, true}) {
      if (std::ssize(text) < puzzle.size.cells() || (drops_signs && !has_edges)) continue;
      const Tokens tokens = tokens_of(text, cut, drops_signs, puzzle.size, options);
      for (std::size_t at = 0; at + puzzle.size.cells() <= tokens.size() && copies.size() < most;
           ++at) {
        if (std::optional<TextCopy> copy = copy_at(std::span(tokens).subspan(at), puzzle))
          copies.push_back(std::move(*copy));
      }
    }
  }
  return copies;
}

bool lists_the_givens(std::string_view text, const Board& puzzle) {
  const Size size = puzzle.size;
  const std::vector<Cell> named = cells_named_in(text);
  const auto is_listed_from = [&](int origin) {
    Lines listed{};
    for (const auto [row, column] : named) {
      if (size.contains({row - origin, column - origin}))
        listed[row - origin] |= bit_at(column - origin);
    }
    for (int r = 0; r < size.rows; ++r) {
      if ((puzzle.known[r] & ~listed[r]) != 0) return false;
    }
    // What names every cell is about a solution.
    return count_cells(listed, size.rows) < size.cells();
  };
  constexpr int fewest = 2;
  return count_cells(puzzle.known, size.rows) >= fewest && (is_listed_from(0) || is_listed_from(1));
}

}  // namespace gridsieve
