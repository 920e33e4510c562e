#include "formats/edit/other_copies.hpp"

#include "formats/edit/record_texts.hpp"
#include "formats/format.hpp"
#include "formats/table/loose_json.hpp"
#include "io/escape.hpp"
#include "spelling/spellings.hpp"

namespace gridsieve {
namespace {

using Tokens = std::vector<std::string_view>;
using TokenNames = std::array<std::string_view, 3>;  // of the zero, the one and the blank

// An x among the cells may be a colour, or a sign between two.
Tokens tokens_of(std::string_view text, bool are_words, bool has_signs) {
  static constexpr CharacterSet is_filler(" \t\r\n,;/|&\\\"'[](){}=");
  const auto add = [&](std::string_view token, Tokens& tokens) {
    const bool is_drawn = token.size() == 3 && token >= "─" && token <= "╿";
    if (!token.empty() && !is_drawn && token != "\uFE0F" &&
        !(has_signs && (token == "x" || token == "×")))
      tokens.push_back(token);
  };
  Tokens tokens;
  while (!text.empty()) {
    std::string_view word = take_word(text, is_filler);
    if (are_words) add(word, tokens);
    while (!are_words && !word.empty()) add(take_character(word), tokens);
  }
  return tokens;
}

// It gives names to the symbols that have none yet, if the row is there.
bool starts_row(std::span<const std::string_view> tokens, const Board& puzzle, int row,
                TokenNames& names) {
  TokenNames tried = names;
  for (int c = 0; c < puzzle.size.columns; ++c) {
    std::string_view& name = tried[has_bit(puzzle.known[row], c) ? puzzle.ones[row] >> c & 1 : 2];
    if (name.empty() && std::ranges::count(tried, tokens[c]) == 0) name = tokens[c];
    if (name != tokens[c]) return false;
  }
  names = tried;
  return true;
}

// Between two rows there is room for a label, a rule or a line of signs.
bool holds_rows(const Tokens& tokens, const Board& puzzle) {
  const std::size_t width = puzzle.size.columns;
  const std::size_t longest_gap = 6 * width + 32;
  for (std::size_t start = 0; start + puzzle.size.cells() <= tokens.size(); ++start) {
    TokenNames names;
    int row = 0;
    for (std::size_t at = start, last = start; at <= last && at + width <= tokens.size(); ++at) {
      if (!starts_row(std::span(tokens).subspan(at), puzzle, row, names)) continue;
      if (++row == puzzle.size.rows) return true;
      at += width - 1;
      last = at + longest_gap;
    }
  }
  return false;
}

}  // namespace

void find_copies_of(const Board& puzzle, std::string_view record, const Reader& reader,
                    std::set<std::string>& paths) {
  const ReadOptions& options = reader.options;
  const Size size = puzzle.size;
  if (!options.format->holds_labels) return;
  const auto has_runs_of_puzzle = [&](std::string_view text) {
    if (!looks_like_game_id(text, options) && !looks_like_task(text, options)) return false;
    BoardBuilder builder(options);
    Board board;
    return read_any_grid(builder, text, board, size) && board.size == size &&
           std::ranges::equal(first_lines(board.known, size.rows),
                              first_lines(puzzle.known, size.rows));
  };
  const auto has_rows = [&](std::string_view text) {
    const bool has_signs = options.kind->has_signs();
    return std::ssize(text) >= size.cells() &&
           (holds_rows(tokens_of(text, false, false), puzzle) ||
            holds_rows(tokens_of(text, true, has_signs), puzzle) ||
            (has_signs && holds_rows(tokens_of(text, false, true), puzzle)));
  };
  any_text_of(record, reader, [&](const RecordText& place) {
    // What is within an object is named by its own path.
    const bool has_members = contains(place.text, '{') && may_hold_json(place.text);
    const std::string path(options.format->has_fields ? place.path : "label");
    const auto is_above = [&](const std::string& known) {
      return path == known || path.starts_with(known + '.');
    };
    // A line is the last of its texts, and the only one that is more than its grid.
    if (!options.format->has_fields && place.text.size() < content(record).size()) return false;
    if (!has_members && std::ranges::none_of(paths, is_above) &&
        (has_rows(place.text) || has_runs_of_puzzle(trim(place.text))))
      paths.insert(path);
    return !options.format->has_fields;
  });
}

}  // namespace gridsieve
