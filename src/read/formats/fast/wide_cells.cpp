#include "read/formats/fast/wide_cells.hpp"

#include <map>
#include "read/formats/fast/grid_layout.hpp"
#include "read/spelling/cell_words.hpp"
#include "system/io/escape.hpp"
#include "system/io/json_text.hpp"

namespace gridsieve {
namespace {

using Words = std::vector<std::string_view>;

// The text between separators. A field's own quotes are left out.
Words words_in(const GridExample& example) {
  std::string_view text = example.text;
  const bool is_string = example.is_field && text.starts_with('"');
  if (is_string) text = text.substr(1, text.size() - 2);
  const auto gap_at = [&] {
    static constexpr CharacterSet is_gap("[](),;| \t\r\n");
    return is_gap(text[0])                                                  ? 1
           : text.size() > 1 && text[0] == '\\' && contains("nrt", text[1]) ? 2
                                                                            : 0;
  };
  Words words;
  while (!text.empty()) {
    const char* begin = text.data();
    while (!text.empty() && gap_at() == 0) text.remove_prefix(1);
    if (begin != text.data()) words.emplace_back(begin, text.data());
    if (!text.empty()) text.remove_prefix(gap_at());
  }
  return words;
}

// The characters that are cells, in UTF-8 or escaped.
Words symbols_in(std::string_view text, const Alphabet& alphabet) {
  Words symbols;
  while (!text.empty()) {
    std::string_view rest = text;
    std::array<char, 4> decoded{};
    const std::string_view character =
        text[0] == '\\' ? std::string_view(decoded.data(), decode_escape(rest, decoded.data()))
                        : take_character(rest);
    if (character.size() > 1 ? alphabet[character] != Symbol::none : alphabet.is_cell(text[0]))
      symbols.emplace_back(text.data(), rest.data());
    text = rest;
  }
  return symbols;
}

std::string_view without_quotes(std::string_view word) {
  return trim(word, [](char c) { return contains("\"'\\", c); });
}

// Whether the word is read as one cell wherever it stands, and changes the reading of no other. On
// a line, for one, the first word tells whether the cells are spaced.
bool stands_anywhere(std::string_view word, const GridExample& example) {
  const std::string_view bare = without_quotes(word);
  const bool is_list = example.is_field && contains(example.text, '[');
  if (bare.size() == 1 || bare == "-1" || word == "null") return true;
  if (bare.size() < word.size())
    return is_list && (bare.empty() || (is_cell_word(bare) && contains(example.text, "[[")));
  const bool has_lines = contains(example.text, '\n') || contains(example.text, "\\n");
  const bool may_be_title = is_letter(word[0]) && !is_blank_word(word);
  return is_cell_word(word) && (is_list || (has_lines && (example.is_field || !may_be_title)));
}

// Nothing unless all the cells of each symbol are spelt alike.
std::optional<WideSpelling> spelling_of(const Words& words, const Board& board) {
  std::map<Symbol, std::string_view> by_symbol;
  bool are_alike = true;
  auto word = words.begin();
  for_each_cell(board, [&](Cell, CellValue cell) {
    are_alike &= by_symbol.emplace(cell.symbol, *word).first->second == *word;
    ++word;
  });
  std::vector<std::pair<Symbol, std::string_view>> longest_first(by_symbol.begin(),
                                                                 by_symbol.end());
  std::ranges::stable_sort(longest_first, std::greater{},
                           [](const auto& each) { return each.second.size(); });
  if (!are_alike || longest_first[0].second.size() > sizeof(WideWord::text)) return std::nullopt;
  WideSpelling spelling;
  WideCells& wide = spelling.cells;
  for (const auto& [symbol, text] : longest_first) {
    if (text.size() == 1) break;
    spelling.symbols[wide.word_count] = symbol;
    WideWord& its = wide.words[wide.word_count++];
    its.length = static_cast<int>(text.copy(its.text, text.size()));
  }
  wide.longest = wide.words[0].length;
  return spelling;
}

// NumPy puts spaces before the shorter ones.
Words with_padding(Words words, std::string_view text) {
  const std::size_t longest = std::ranges::max(words, {}, &std::string_view::size).size();
  for (std::string_view& word : words) {
    while (word.size() < longest && word.data() > text.data() && *(word.data() - 1) == ' ')
      word = {word.data() - 1, word.size() + 1};
  }
  return words;
}

// Two digits side by side are one clue only where cells have separators.
bool has_separators(std::string_view text, const Alphabet& alphabet) {
  const auto are_neighbours = [&](char a, char b) {
    return alphabet.is_cell(a) && alphabet.is_cell(b) && !(is_digit(a) && is_digit(b));
  };
  return std::ranges::adjacent_find(text, are_neighbours) == text.end();
}

}  // namespace

std::vector<WideSpelling> wide_spellings(const GridExample& example, const ReadOptions& options) {
  const Alphabet& alphabet = options.alphabet;
  if (layers_of(options) == Layers::clues)
    return {{.cells = {.longest = has_separators(example.text, alphabet) ? 2 : 0}}};
  std::vector<WideSpelling> spellings(1);
  const auto add = [&](const Words& words) {
    if (example.board == nullptr || std::ssize(words) != example.size.cells()) return;
    if (const auto spelling = spelling_of(words, *example.board)) spellings.push_back(*spelling);
  };
  if (alphabet.has_long_symbol()) add(symbols_in(example.text, alphabet));
  const Words words = words_in(example);
  const auto is_sure = [&](std::string_view word) { return stands_anywhere(word, example); };
  if (std::ssize(words) != example.size.cells() || !std::ranges::all_of(words, is_sure))
    return spellings;
  // Quotes that all cells have can stay in the template.
  Words bare(words.size());
  std::ranges::transform(words, bare.begin(), without_quotes);
  if (std::ranges::none_of(bare, &std::string_view::empty)) add(bare);
  add(words);
  add(with_padding(words, example.text));
  return spellings;
}

}  // namespace gridsieve
