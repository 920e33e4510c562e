#include "run/advice/symbol_guesses.hpp"

#include <fmt/format.h>
#include <simdjson.h>
#include <map>
#include "core/board/cell_table.hpp"
#include "read/spelling/alphabet.hpp"
#include "system/io/escape.hpp"
#include "system/io/json_text.hpp"

namespace gridsieve {
namespace {

constexpr std::size_t most_symbols = 3;

using SymbolCounts = std::map<std::string, std::size_t>;

// Takes a character off the front of `text`. Those that JSON has escaped are decoded.
std::string take_symbol(std::string_view& text) {
  const std::size_t length = text[0] == '\\' ? escape_length(text) : 0;
  if (length == 0) return std::string(take_character(text));
  const std::string quoted = fmt::format("\"{}\"", text.substr(0, length));
  text.remove_prefix(length);
  if (length == 2) return "\n";
  simdjson::dom::parser parser;
  return std::string(parser.parse(quoted).get_string().value());
}

// Counts the symbols in long stretches that have few different ones, as grids have and prose
// has not.
SymbolCounts count_symbols(std::string_view text, const Codec& codec) {
  const std::size_t shortest = codec.has_numbers() ? 9 : 14;
  const CellTable written(codec);
  SymbolCounts all;
  SymbolCounts stretch;
  std::size_t length = 0;
  const auto end_stretch = [&] {
    for (const auto& [symbol, count] : stretch) {
      if (length >= shortest) all[symbol] += count;
    }
    stretch.clear();
    length = 0;
  };
  while (!text.empty()) {
    const std::string symbol = take_symbol(text);
    const bool is_clue = symbol.size() == 1 && written[symbol[0]] == Symbol::clue;
    if (is_clue || symbol == " ") {
      length += is_clue || text.starts_with(' ') ? 1 : 0;
    } else if (can_be_symbol(symbol) && !contains("[]{}:", symbol)) {
      if (stretch.size() == most_symbols && !stretch.contains(symbol)) end_stretch();
      ++stretch[symbol];
      ++length;
    }
  }
  end_stretch();
  return all;
}

std::vector<std::string> commonest(const SymbolCounts& counts) {
  std::vector<std::string> symbols;
  for (const auto& [symbol, count] : counts) symbols.push_back(symbol);
  std::ranges::stable_sort(symbols, std::greater(),
                           [&](const std::string& symbol) { return counts.at(symbol); });
  symbols.resize(std::min(symbols.size(), most_symbols));
  return symbols;
}

std::string in_order(const std::string& first, const std::string& second) {
  const auto rank = [](const std::string& symbol) {
    return std::pair(contains("#xXbB■●⬛", symbol), symbol);
  };
  return rank(first) < rank(second) ? first + second : second + first;
}

// Letters count in either case, so they are given in one, unless that tells two of them apart.
std::string in_one_case(const std::string& symbols) {
  const std::string lower = in_lower_case(symbols);
  const bool repeats = std::ranges::any_of(
      lower, [&](char c) { return is_lower(c) && lower.find(c) != lower.rfind(c); });
  return repeats ? symbols : lower;
}

bool is_usual_blank(const std::string& symbol, const Codec& codec) {
  return contains(codec.blanks, symbol);
}

std::vector<std::string> guess_colours(const SymbolCounts& counts, const Codec& codec) {
  std::vector<std::string> symbols = commonest(counts);
  if (symbols.size() < 2) return {};
  std::vector<std::string> guesses;
  const bool has_dots = std::ranges::any_of(
      symbols, [](const std::string& symbol) { return contains("._", symbol); });
  if (!has_dots)
    guesses = {in_order(symbols[0], symbols[1]), in_order(symbols[0], symbols[1]) + ' '};
  // The colours are about as common as each other.
  std::multimap<std::pair<bool, std::size_t>, std::string> with_blank;
  for (std::size_t turn = 0; turn < most_symbols && symbols.size() == most_symbols; ++turn) {
    std::ranges::rotate(symbols, symbols.begin() + 1);
    const bool is_usual = is_usual_blank(symbols[2], codec);
    const auto [fewer, more] = std::minmax(counts.at(symbols[0]), counts.at(symbols[1]));
    if (is_usual || !has_dots)
      with_blank.emplace(std::pair(!is_usual, more - fewer),
                         in_order(symbols[0], symbols[1]) + (is_usual ? "" : symbols[2]));
  }
  for (const auto& [rank, guess] : with_blank) guesses.push_back(guess);
  return guesses;
}

// Where an empty cell has its usual sign, another symbol can only be black: it may be a clue.
std::vector<std::string> guess_marks(const SymbolCounts& counts, const Codec& codec) {
  std::vector<std::string> symbols = commonest(counts);
  if (std::erase_if(symbols,
                    [&](const std::string& symbol) { return is_usual_blank(symbol, codec); }) > 0)
    return symbols;
  symbols.resize(std::min<std::size_t>(symbols.size(), 2));
  std::vector<std::string> guesses;
  for (const std::string& symbol : symbols) {
    guesses.push_back(symbol + ' ');
    if (symbol != "#") guesses.push_back('#' + symbol);
    for (const std::string& white : symbols) {
      if (white != symbol) guesses.push_back(symbol + white);
    }
  }
  guesses.emplace_back("# ");
  return guesses;
}

}  // namespace

std::vector<std::string> guess_symbols(std::string_view text, const Codec& codec) {
  const SymbolCounts counts = count_symbols(text, codec);
  std::vector<std::string> guesses =
      (codec.colours.empty() ? guess_marks : guess_colours)(counts, codec);
  std::ranges::transform(guesses, guesses.begin(), in_one_case);
  return guesses;
}

}  // namespace gridsieve
