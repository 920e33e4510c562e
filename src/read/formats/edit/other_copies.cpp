#include "read/formats/edit/other_copies.hpp"

#include "read/spelling/cell_words.hpp"
#include "read/spelling/drawing.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

using Tokens = std::vector<std::string_view>;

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

// It gives symbols to the values that have none yet, if the row is there. Any token will do for a
// cell without a value.
bool starts_row(std::span<const std::string_view> tokens, std::span<const CellValue> row,
                TextCopy& copy) {
  const std::size_t named_before = copy.symbols.size();
  for (std::size_t c = 0; c < row.size(); ++c) {
    if (row[c].symbol == Symbol::none) continue;
    const auto is_the_token = [&](const auto& each) { return each.second == tokens[c]; };
    const auto own =
        std::ranges::find_if(copy.symbols, [&](const auto& each) { return each.first == row[c]; });
    if (own == copy.symbols.end() && std::ranges::none_of(copy.symbols, is_the_token)) {
      copy.symbols.emplace_back(row[c], tokens[c]);
    } else if (own == copy.symbols.end() || !is_the_token(*own)) {
      copy.symbols.resize(named_before);
      return false;
    }
  }
  return true;
}

// Between two rows there is room for a label or a line of signs.
bool starts_copy(std::span<const std::string_view> tokens, std::span<const CellValue> cells,
                 std::size_t width, TextCopy& copy) {
  const std::size_t longest_gap = 6 * width + 32;
  copy.cells.clear();
  copy.symbols.clear();
  copy.has_gaps = false;
  for (std::size_t at = 0, last = 0;
       at <= last && at + cells.size() - copy.cells.size() <= tokens.size(); ++at) {
    if (!starts_row(tokens.subspan(at), cells.subspan(copy.cells.size(), width), copy)) continue;
    copy.has_gaps |= at > copy.cells.size();
    copy.cells.insert(copy.cells.end(), tokens.begin() + at, tokens.begin() + at + width);
    if (copy.cells.size() == cells.size()) return true;
    at += width - 1;
    last = at + longest_gap;
  }
  return false;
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

std::string_view TextCopy::symbol_of(CellValue value) const {
  const auto found = std::ranges::find(symbols, value, [](const auto& each) { return each.first; });
  return found != symbols.end() ? found->second : std::string_view();
}

std::vector<TextCopy> copies_in(std::string_view text, const Board& puzzle, const Lines& marked,
                                const ReadOptions& options) {
  std::vector<CellValue> cells;
  for_each_cell(puzzle, [&](Cell cell, CellValue value) {
    cells.push_back(has_bit(marked[cell.row], cell.column) ? CellValue{} : value);
  });
  constexpr std::size_t most = 64;
  const bool has_edges = std::ranges::any_of(options.kind->parts, &Part::is_of_edges);
  std::vector<TextCopy> copies;
  TextCopy tried;
  for (const Cut cut : {Cut::at_bars, Cut::into_words, Cut::into_characters}) {
    for (const bool drops_signs : {false, true}) {
      if (std::ssize(text) < puzzle.size.cells() || (drops_signs && !has_edges)) continue;
      const Tokens tokens = tokens_of(text, cut, drops_signs, puzzle.size, options);
      for (std::size_t at = 0; at + puzzle.size.cells() <= tokens.size() && copies.size() < most;
           ++at) {
        if (starts_copy(std::span(tokens).subspan(at), cells, puzzle.size.columns, tried))
          copies.push_back(tried);
      }
    }
  }
  // A full stop before a row of blanks must not make a whole grid doubtful.
  const std::vector<TextCopy> all = copies;
  std::erase_if(copies, [&](const TextCopy& copy) {
    return copy.has_gaps && std::ranges::any_of(all, [&](const TextCopy& whole) {
             return !whole.has_gaps && whole.cells.back().data() == copy.cells.back().data();
           });
  });
  return copies;
}

std::vector<std::vector<std::string_view>> copies_of_clues_in(std::string_view text,
                                                              const Board& part) {
  Tokens tokens;
  for (std::string_view rest = text; !rest.empty();) {
    std::string_view piece = take_word(rest, [](char c) { return c == '\n' || c == ':'; });
    while (!piece.empty()) {
      std::string_view token = take_token(piece, Cut::into_words);
      if (token.size() > 1 && token.ends_with('.')) token.remove_suffix(1);
      if (!token.empty()) tokens.push_back(token);
    }
  }
  const auto has_the_clues = [&](std::span<const std::string_view> lines) {
    for (int line = 0, next = 0; line < part.size.rows; ++line) {
      const std::string_view word = unquote(lines[line]);
      const std::optional<std::int64_t> number =
          parse_number(word) ? parse_number<std::int64_t>(word) : whole_number_in(word);
      const bool is_missing =
          word.empty() || word == "?" || word == "-" || number == -1 || is_blank_word(word);
      if (part.clue_cells[line] == 0 ? !is_missing : number != part.clues[next++]) return false;
    }
    return true;
  };
  std::vector<Tokens> copies;
  for (auto at = tokens.begin(); tokens.end() - at >= part.size.rows; ++at) {
    if (has_the_clues({at, tokens.end()})) copies.emplace_back(at, at + part.size.rows);
  }
  return copies;
}

std::string number_like(std::string_view cell, int number) {
  // A quote may have its backslash.
  const std::string_view quote =
      cell.substr(0, cell.size() > 1 ? cell.find_first_of("\"'") + 1 : 0);
  return std::string(quote)
      .append(std::to_string(number))
      .append(cell.ends_with(".0") ? ".0" : quote);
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
    // What names every cell is about a solution, unless every cell has a clue.
    return std::ssize(puzzle.clues) == size.cells() ||
           count_cells(listed, size.rows) < size.cells();
  };
  constexpr int fewest = 2;
  return count_cells(puzzle.known, size.rows) >= fewest && (is_listed_from(0) || is_listed_from(1));
}

}  // namespace gridsieve
