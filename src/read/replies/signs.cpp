#include "read/replies/signs.hpp"

#include "read/replies/labels.hpp"
#include "read/replies/rows.hpp"
#include "read/spelling/signed_grid.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

// Beside an o, an x is a cell.
bool has_x_for_a_colour(std::string_view cells, const Alphabet& alphabet) {
  return alphabet.is_custom()
             ? alphabet['x'] == Symbol::zero || alphabet['x'] == Symbol::one
             : cells.find_first_of("oO") != npos && cells.find_first_of("01") == npos;
}

bool has_a_colour(std::string_view text, const Alphabet& alphabet) {
  return std::ranges::any_of(text, [&](char c) {
    return alphabet.is_cell(c) && alphabet[c] != Symbol::blank && to_lower(c) != 'x';
  });
}

// The two parts of signs that follow the cells in `lines`.
std::string without_parts(std::string_view line) {
  std::string kept(take_until(line, ':'));
  while (!line.empty()) {
    const std::string_view signs = line.substr(0, line.find_first_not_of(".=x/"));
    contains(signs, '/') ? line.remove_prefix(signs.size()) : kept.push_back(':');
    kept += take_until(line, ':');
  }
  return kept;
}

// Evenly spaced cells may have anything between them. Others lose only their signs.
std::string cells_of_line(std::string_view whole, Size puzzle, const ReadOptions& options) {
  const Alphabet& alphabet = options.alphabet;
  const std::string line = contains(whole, '/') ? without_parts(whole) : std::string(whole);
  static constexpr CharacterSet is_in_list("[](),/");
  const std::string_view rest = label_of(line, alphabet).rest;
  std::string kept = line.substr(0, rest.empty() ? npos : rest.data() - line.data());
  if (const auto row = spaced_row_in(rest, puzzle.columns, options);
      row && std::ranges::none_of(rest, is_in_list)) {
    // A table stays one, so that its rules are known.
    const std::string_view bar = is_barred(trim(rest).substr(0, 3)) ? "|" : " ";
    for (const std::string_view cell : row->cells) kept.append(bar).append(cell);
    return kept.append(bar);
  }
  const bool keeps_x = has_x_for_a_colour(rest, alphabet);
  static constexpr CharacterSet is_padding(" |,'\"");
  for (std::string_view left = rest; !left.empty();) {
    const std::string_view piece = alphabet.take_cell(left);
    const bool is_a_sign =
        sign_drawn_as(piece) != Symbol::blank && !(keeps_x && is_letter(piece[0]));
    const std::string_view before = is_a_sign ? trim({rest.data(), piece.data()}, is_padding) : "";
    const std::string_view behind = is_a_sign ? trim(left, is_padding) : "";
    const bool is_between = !before.empty() && !behind.empty() && alphabet.is_cell(before.back()) &&
                            alphabet.is_cell(behind[0]);
    kept += is_between ? " " : piece;
  }
  return kept;
}

struct ReplyLine {
  std::string text;
  bool is_row = false;
  bool may_be_between = false;
  bool is_dropped = false;
};

// `lines` are rows with one line between each two. Every so many rows from the end are one grid.
void drop_lines_between(std::span<ReplyLine> lines, Size puzzle, const Alphabet& alphabet) {
  const std::size_t gaps = lines.size() / 2;
  bool is_drawn = false;
  for (std::size_t gap = 0; gap < gaps; ++gap)
    is_drawn = is_drawn || !trim(lines[2 * gap + 1].text).empty();
  is_drawn = is_drawn && std::cmp_greater_equal(gaps + 1, puzzle.rows);
  for (std::size_t gap = 0; gap < gaps; ++gap) {
    ReplyLine& line = lines[2 * gap + 1];
    const bool has_x =
        line.text.find_first_of("xX") != npos && !has_x_for_a_colour(lines[2 * gap].text, alphabet);
    const bool has_sign = has_x || (contains(line.text, '=') && !contains(line.text, "===")) ||
                          contains(line.text, "×");
    line.is_dropped = is_drawn ? (gaps - gap) % puzzle.rows != 0 : has_sign;
  }
}

}  // namespace

std::string_view without_signs(std::string_view text, Size puzzle, const ReadOptions& options,
                               std::string& storage) {
  RowReader reader(options);
  reader.puzzle = puzzle;
  std::vector<ReplyLine> lines;
  while (!text.empty()) {
    const std::string_view line = content(take_until(text, '\n'));
    if (!has_a_colour(line, options.alphabet)) {
      lines.push_back({.text = std::string(line),
                       .may_be_between = !contains(line, '`') && is_between_rows(line, options)});
      continue;
    }
    ReplyLine& added = lines.emplace_back(ReplyLine{cells_of_line(line, puzzle, options)});
    added.is_row = reader.read(trim(added.text)).style == LineStyle::cells;
  }
  for (std::size_t first = 0, last = 0; first < lines.size(); first = ++last) {
    while (lines[last].is_row && last + 2 < lines.size() && lines[last + 1].may_be_between &&
           lines[last + 2].is_row)
      last += 2;
    drop_lines_between(std::span(lines).subspan(first, last - first + 1), puzzle, options.alphabet);
  }
  storage.clear();
  for (const ReplyLine& line : lines) {
    if (!line.is_dropped) storage.append(line.text) += '\n';
  }
  return storage;
}

}  // namespace gridsieve
