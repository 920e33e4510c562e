#include "read/replies/rows.hpp"

#include "read/replies/labels.hpp"
#include "read/replies/words.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

// No row has one, and a sentence may.
constexpr CharacterSet is_sign(":=</");

// Such as ✓ or →, but not the squares and bars that grids are drawn with.
bool starts_with_ornament(std::string_view text, const Alphabet& alphabet) {
  const bool is_drawn = text.size() > 1 && contains("\x94\x95\x96\x97\xAC", text[1]);
  return (text[0] == '\xF0' || (text[0] == '\xE2' && !is_drawn)) &&
         alphabet[take_character(text)] == Symbol::none;
}

bool starts_with_mark(std::string_view text) {
  return contains("(<:=", text[0]) || text.starts_with("->") || text.starts_with("//") ||
         text.starts_with("-- ");
}

// Without the "#" of "# row 2", the "- 2" of "- 2 ones", or a full stop. Each could be a cell too,
// but must not make up for one that is missing.
std::string_view without_start_of_note(std::string_view cells) {
  if (cells.ends_with(". ") && !cells.ends_with(" . ")) return cells.substr(0, cells.size() - 2);
  std::string_view rest = trim(cells);
  while (!rest.empty() && is_digit(rest.back())) rest.remove_suffix(1);
  rest = trim(rest);
  return rest.ends_with(';') || rest.ends_with(" -") || rest.ends_with(" #")
             ? rest.substr(0, rest.size() - 1)
             : cells;
}

}  // namespace

int RowReader::width_of(std::string_view text) {
  if (text.empty()) return 0;
  return split_cells(text, options_, cells_) && std::ranges::none_of(text, is_sign)
             ? static_cast<int>(cells_.size())
             : 0;
}

bool RowReader::are_known_cells() const {
  return std::ranges::all_of(
      cells_, [&](std::string_view cell) { return options_.alphabet.are_cells(cell); });
}

bool RowReader::is_row(std::string_view text) { return is_width_of_row(width_of(text)); }

// A bullet or the row's number may come first.
bool RowReader::has_width(std::string_view text, int width) {
  const int found = width_of(text);
  if (found != width + 1) return found == width;
  const std::string_view first = cells_[0];
  return is_bullet(first) || (first.size() > 1 && first.ends_with('.')) ||
         (is_barred(text) && parse_number(first));
}

// The first place that leaves cells of that width, or else the first mark.
RowReader::Noted RowReader::before_note(std::string_view text, int width) {
  constexpr int most_marks = 4;
  const std::size_t word = first_word(text, options_.alphabet).data() - text.data();
  Noted first;
  bool has_cell = false;
  for (std::size_t at = 0, marks = 0; at < word && marks < most_marks; ++at) {
    const std::string_view rest = text.substr(at);
    const bool is_mark = (starts_with_mark(rest) && !has_only(text.substr(0, at), " \t([")) ||
                         (has_cell && starts_with_ornament(rest, options_.alphabet));
    has_cell = has_cell || options_.alphabet.is_cell(text[at]);
    marks += is_mark || starts_with_mark(rest) ? 1 : 0;
    if (!is_mark) continue;
    // More of a grid is no note.
    std::string_view more = rest;
    take_character(more);
    if (width_of(more) >= width && are_known_cells()) return {};
    if (has_width(text.substr(0, at), width)) return {text.substr(0, at), true};
    if (!first.is_marked) first = {text.substr(0, at), true};
  }
  if (first.is_marked || word == text.size()) return first;
  const std::string_view cells = text.substr(0, word);
  const std::string_view fewer = without_start_of_note(cells);
  return {fewer, fewer.size() < cells.size()};
}

bool RowReader::are_rows_of_words(std::span<const std::string_view> rows) const {
  static constexpr CharacterSet parts_words(" \t\r\n,;|&\"'`[](){}");
  // Among more cells than these, a grid of words repeats one, and a sentence seldom does.
  constexpr std::size_t most_words = 3;
  const bool may_have_clues = options_.codec().has_numbers() && puzzle.columns > int{most_words};
  std::array<std::string_view, most_words> known;
  auto* known_end = known.begin();
  for (std::string_view row : rows) {
    if (first_word(row, options_.alphabet).empty()) return false;
    int count = 0;
    for (std::string_view word; !(word = take_word(row, parts_words)).empty(); ++count) {
      if (is_digit(word[0]) && may_have_clues) word = "0";
      if (is_digit(word[0]) && !options_.alphabet.are_cells(word)) return false;
      const auto is_same = [&](std::string_view other) { return equal_ignoring_case(word, other); };
      if (std::none_of(known.begin(), known_end, is_same)) {
        if (known_end == known.end()) return false;
        *known_end++ = word;
      }
    }
    if (count != puzzle.columns) return false;
  }
  return true;
}

RowInLine RowReader::read(std::string_view line) {
  if (const auto plain =
          options_.packs_text() ? options_.alphabet.pack_plain_row(line) : std::nullopt)
    return is_width_of_row(plain->count) ? RowInLine{LineStyle::cells, line} : RowInLine{};
  if (2 * std::ssize(line) < puzzle.columns || line == "```") return {};
  const Label label = label_of(line, options_.alphabet);
  if (label.names == Label::Names::column) return {};
  const LineStyle style =
      label.names == Label::Names::loosely ? LineStyle::sentence : LineStyle::cells;
  std::string_view text = trim(label.rest);
  if (!label.has_colon && width_of(text) != puzzle.columns) take_start(text, "- ");
  if (is_word(leading_letters(text), options_.alphabet)) return read_words(text);
  if (width_of(text) == puzzle.columns) return {style, text};
  const Noted noted = before_note(text, puzzle.columns);
  const RowInLine with_note{style, trim(noted.cells), text.substr(noted.cells.size())};
  if (has_width(noted.cells, puzzle.columns)) return with_note;

  // At another width, words beside the cells leave a doubt that only known cells dispel.
  const bool is_sure = label.names == Label::Names::nothing || label.names == Label::Names::row;
  if (label.has_colon && is_row(text) && (is_sure || are_known_cells())) return {style, text};
  if (label.has_colon && noted.is_marked && is_row(noted.cells) && are_known_cells())
    return with_note;
  return read_words(text);
}

RowInLine RowReader::read_words(std::string_view text) const {
  static constexpr CharacterSet starts_note("(#<\xE2");
  const std::string_view words(text.begin(), std::ranges::find_if(text, starts_note));
  return are_rows_of_words({&words, 1}) ? RowInLine{LineStyle::words, words} : RowInLine{};
}

std::string_view RowReader::after_words(std::string_view line, int width) {
  constexpr std::size_t longest_row = 512;
  if (label_of(line, options_.alphabet).names == Label::Names::column) return {};
  line.remove_prefix(line.size() - std::min(line.size(), longest_row));
  std::string_view row;
  for (std::string_view word = first_word(line, options_.alphabet); !word.empty();) {
    line = {word.data() + word.size(), line.data() + line.size()};
    word = first_word(line, options_.alphabet);
    // As in "Attempt 2: 0110" or "grid = [0, 1, 1, 0]".
    const std::size_t sign = std::string_view(line.data(), word.data()).find_first_of(":=");
    const std::string_view behind_sign = sign == npos ? "" : line.substr(sign + 1);
    for (const std::string_view text : {line, behind_sign}) {
      if (word.empty() && has_width(text, width)) return trim(text);
      const Noted noted = before_note(text, width);
      if (!has_width(noted.cells, width)) continue;
      if (noted.is_marked) return trim(noted.cells);
      row = trim(noted.cells);
    }
  }
  return row;
}

}  // namespace gridsieve
