#include "spelling/answer/shapes.hpp"

#include <utility>
#include "io/text.hpp"
#include "spelling/plain_row.hpp"

namespace gridsieve {
namespace {

constexpr CharacterSet is_in_rule("+-=_*|: \t");
// No row has one, and a sentence may.
constexpr CharacterSet is_sign(":=</");
constexpr CharacterSet ends_run(":=<>[](){}\"'`$");
constexpr CharacterSet is_bracket("[]()");

// Such as ---, |:-:|:-:| or +---+---+, but not a row of spaced blanks.
bool is_rule(std::string_view line) {
  if (line.starts_with("\xE2\x94") || line.starts_with("\xE2\x95")) return !line.starts_with("│");
  if (!std::ranges::all_of(line, is_in_rule)) return false;
  return contains(line, "--") || contains(line, "==") || contains(line, ":-") ||
         contains(line, "|-|");
}

bool is_barred(std::string_view row) { return contains(row, '|') || contains(row, "│"); }

std::string_view without_end_marks(std::string_view run) {
  static constexpr CharacterSet is_mark(" \t\r,;!");
  return trim(run, is_mark);
}

}  // namespace

std::size_t shortest_grid_text(Size puzzle) {
  return puzzle.rows == 1 ? (puzzle.columns + 1) / 2
                          : std::min(puzzle.columns, puzzle.cells() / 2) + 1;
}

int ShapeFinder::width_of(std::string_view row) {
  if (row.empty()) return 0;
  return std::ranges::none_of(row, is_sign) && split_cells(row, options_, cells_)
             ? static_cast<int>(cells_.size())
             : 0;
}

bool ShapeFinder::is_row(std::string_view text) {
  const std::optional<PlainRow> plain =
      options_.general_reader_only ? std::nullopt : as_plain_row(text);
  const int width = plain ? plain->width : width_of(text);
  return is_long_enough(width) && (puzzle_.rows == 1 || width != puzzle_.cells());
}

// Only cells make a string of the wrong length a grid, or any long number would be one.
bool ShapeFinder::is_flat(std::string_view text) {
  const int cells = puzzle_.cells();
  if (2 * std::ssize(text) <= cells || is_rule(text)) return false;
  const int count = width_of(text);
  if (count == cells || (count == cells + 1 && cells_.back() == ".")) return true;
  const auto is_cell = [&](std::string_view cell) { return options_.alphabet.are_cells(cell); };
  return count > std::max(2 * puzzle_.columns, cells / 2) && std::ranges::all_of(cells_, is_cell) &&
         std::ranges::count(cells_, cells_[0]) < count;
}

// Single rows with blank lines between them are one grid.
void ShapeFinder::end_adjoining_lines(bool at_blank_line) {
  // A grid that lacks a row may have it behind "Answer:".
  if (const std::string_view above = std::exchange(line_above_, {});
      std::ssize(adjoining_.rows) + 1 == puzzle_.rows && puzzle_.rows > 2) {
    const std::size_t sign = above.find_last_of(":>");
    if (sign != npos && sign > 0 && is_letter(above[sign - 1]) &&
        is_row(trim(above.substr(sign + 1))))
      adjoining_.rows.insert(adjoining_.rows.begin(), trim(above.substr(sign + 1)));
  }
  if (adjoining_.rows.size() == 1) {
    spaced_.add_row(adjoining_.rows[0]);
  } else if (!adjoining_.rows.empty()) {
    spaced_.clear();
    std::swap(lines_, adjoining_);
  }
  adjoining_.clear();
  if (at_blank_line) return;
  if (is_tall_enough(spaced_)) std::swap(lines_, spaced_);
  spaced_.clear();
}

void ShapeFinder::find_lines(std::string_view text) {
  bool is_under_rule = false;
  while (!text.empty()) {
    const std::string_view line = trim(take_until(text, '\n'));
    const bool is_ruled = !line.empty() && !is_digit(line[0]) && is_rule(line);
    if (is_ruled && !is_under_rule && !adjoining_.rows.empty() &&
        is_barred(adjoining_.rows.back())) {
      // With a rule under the second row too, the first is no header.
      adjoining_.has_header =
          adjoining_.rows.size() == 1 || (adjoining_.has_header && adjoining_.rows.size() > 2);
    } else if (line.empty() || is_ruled) {
      end_adjoining_lines(line.empty());
    } else if (const std::string_view row = without_row_label(line); is_row(row)) {
      adjoining_.add_row(row);
    } else {
      end_adjoining_lines(false);
      line_above_ = line;
    }
    is_under_rule = is_ruled;
    // A row of the grid above is nothing else.
    if (adjoining_.rows.size() <= 1 && !is_ruled) find_in_line(line);
  }
  end_adjoining_lines(false);
}

bool ShapeFinder::take_joined_rows(std::string_view run) {
  joined_.clear();
  while (!run.empty()) {
    const std::string_view row = take_until(run, '/');
    if (!is_long_enough(width_of(row))) return false;
    joined_.add_row(row);
  }
  if (!is_tall_enough(joined_)) return false;
  std::swap(in_line_, joined_);
  return true;
}

// One token may be the grid, with numbers of the sentence beside it. Otherwise all of them are.
void ShapeFinder::look_at_run(std::string_view run) {
  const auto take = [&](std::string_view text) {
    if (contains(text, '/')) return take_joined_rows(text);
    // Packed lines with commas between them may be columns, or any others.
    if (!is_flat(text) || (contains(text, ',') && text.find_first_of(", ") > 2)) return false;
    in_line_.clear();
    in_line_.add_row(text);
    return in_line_.is_flat = true;
  };
  run = without_end_marks(run);
  // Without a slash, it must have more than half the cells.
  if (run.size() < shortest_grid_text(puzzle_) ||
      (2 * std::ssize(run) <= puzzle_.cells() && !contains(run, '/')))
    return;
  bool is_found = false;
  for (std::string_view rest = run; !rest.empty();) {
    const std::string_view token = without_end_marks(take_word(rest));
    if (token.size() > 2 && token.size() < run.size() && !token.ends_with('/') && take(token))
      is_found = true;
  }
  if (!is_found) take(run);
}

void ShapeFinder::find_in_line(std::string_view line) {
  if (line.size() < shortest_grid_text(puzzle_)) return;
  if (2 * std::ssize(line) <= puzzle_.cells() && !contains(line, '/')) return;
  std::size_t begin = 0;
  for (std::size_t at = 0; at < line.size();) {
    if (!is_letter(line[at])) {
      if (ends_run(line[at]) && at > begin) look_at_run(line.substr(begin, at - begin));
      begin = ends_run(line[at]) ? at + 1 : begin;
      ++at;
      continue;
    }
    std::size_t end = at + 1;
    while (end < line.size() && is_letter(line[end])) ++end;
    const std::string_view piece = line.substr(at, end - at);
    if (is_word(piece, options_.alphabet) || piece == "I" || piece == "a") {
      if (at > begin) look_at_run(line.substr(begin, at - begin));
      begin = end;
    }
    at = end;
  }
  look_at_run(line.substr(begin));
}

// A list with no list in it: all the cells, or a string for each row.
void ShapeFinder::look_at_innermost(std::string_view inside) {
  static constexpr CharacterSet is_quote("\"'");
  joined_.clear();
  bool are_rows = is_quote(trim(inside).empty() ? ' ' : trim(inside)[0]);
  for (std::string_view rest = trim(inside); are_rows && !rest.empty();) {
    const std::string_view row = take_word(rest, is_quote);
    if (has_only(row, ", \t\r\n")) continue;
    const int width = width_of(row);
    are_rows = is_long_enough(width) && (width > 1 || puzzle_.columns == 1);
    joined_.add_row(row);
  }
  if (!are_rows || !is_tall_enough(joined_)) {
    if (!is_flat(inside)) return;
    joined_.clear();
    joined_.add_row(inside);
    joined_.is_flat = true;
  }
  std::swap(list_, joined_);
}

// Rows are lists side by side, right inside another.
void ShapeFinder::find_lists(std::string_view text) {
  if (!contains(text, ']') && !contains(text, ')')) return;
  bool is_in_list = false;
  char last = '\0';
  const auto end_rows = [&] {
    if (is_tall_enough(nested_)) std::swap(list_, nested_);
    nested_.clear();
    is_in_list = false;
  };
  for (const char* at = std::ranges::find_if(text, is_bracket); at != text.end();) {
    const char* const next = std::find_if(at + 1, text.end(), is_bracket);
    const std::string_view between(at + 1, next);
    const bool opens = *at == '[' || *at == '(';
    if (opens && next != text.end() && (*next == ']' || *next == ')')) {
      if (is_in_list && is_row(between)) {
        nested_.add_row(between);
      } else {
        nested_.clear();
        is_in_list = false;
        look_at_innermost(between);
      }
    } else if (const bool is_bare = has_only(between, ", \t\r\n");
               opens || last == ']' || last == ')' || !is_bare) {
      if (!nested_.rows.empty()) end_rows();
      is_in_list = opens && is_bare;
    }
    last = *at;
    at = next;
  }
  end_rows();
}

const Shaped& ShapeFinder::last_in(std::string_view text, Size puzzle) {
  puzzle_ = puzzle;
  for (Shaped* shaped : {&lines_, &in_line_, &list_}) shaped->clear();
  find_lines(text);
  find_lists(text);
  const bool is_later =
      !in_line_.rows.empty() && (lines_.rows.empty() || in_line_.rows[0].data() >= lines_.end());
  const Shaped& plain = is_later ? in_line_ : lines_;
  // The others may have seen a part of the list.
  return !list_.rows.empty() && (plain.rows.empty() || list_.end() > plain.rows.back().data())
             ? list_
             : plain;
}

}  // namespace gridsieve
