#include "read/replies/shapes.hpp"

#include <utility>
#include "read/replies/words.hpp"
#include "system/io/text.hpp"

namespace gridsieve {
namespace {

constexpr CharacterSet ends_run(":=<>[](){}\"'`$");
constexpr CharacterSet is_bracket("[]()");

std::string_view without_end_marks(std::string_view run) {
  static constexpr CharacterSet is_mark(" \t\r,;!");
  return trim(run, is_mark);
}

}  // namespace

std::size_t ShapeFinder::shortest_grid_text() const {
  return puzzle_.rows == 1 ? (puzzle_.columns + 1) / 2
                           : std::min(puzzle_.columns, puzzle_.cells() / 2) + 1;
}

// Only cells make a string of the wrong length a grid, or any long number would be one.
bool ShapeFinder::is_flat(std::string_view text) {
  const int wanted = puzzle_.cells();
  if (2 * std::ssize(text) <= wanted || is_rule(text, {}, options_)) return false;
  const int count = rows_.width_of(text);
  const Cells& cells = rows_.cells();
  if (count == wanted || (count == wanted + 1 && cells.back() == ".")) return true;
  return count > std::max(2 * puzzle_.columns, wanted / 2) && rows_.are_known_cells() &&
         std::ranges::count(cells, cells[0]) < count;
}

// In any row, and without a first column that counts the rows.
bool ShapeFinder::is_as_wide_as_puzzle(const Shaped& table) {
  Cells firsts;
  for (const std::string_view row : table.rows)
    firsts.push_back(rows_.width_of(row) > 0 ? rows_.cells()[0] : "");
  const bool is_counted = are_counting(firsts);
  return std::ranges::any_of(table.rows, [&](std::string_view row) {
    const int spare = rows_.width_of(row) - puzzle_.columns;
    // Two rows may start with 0 and 1 by chance.
    return spare == (is_counted ? 1 : 0) || (spare == 0 && table.rows.size() < 3);
  });
}

bool ShapeFinder::is_grid(const Shaped& shaped) {
  switch (shaped.style) {
    case LineStyle::sentence: return std::ssize(shaped.rows) >= std::max(puzzle_.rows, 2);
    case LineStyle::words: return shaped.rows.size() >= 2 && rows_.are_rows_of_words(shaped.rows);
    default: return is_tall_enough(shaped);
  }
}

// Above a grid that has all its rows, cells behind words are only spoken of.
void ShapeFinder::add_first_row(LineRun& run) {
  std::vector<std::string_view>& rows = run.shaped.rows;
  const std::string_view line = std::exchange(run.line_above, {});
  if (line.empty() || rows.empty() || std::ssize(rows) == puzzle_.rows || run.is_under_header ||
      run.shaped.style != LineStyle::cells)
    return;
  const std::string_view first = rows_.after_words(line, rows_.width_of(rows[0]));
  if (!first.empty()) rows.insert(rows.begin(), first);
}

void ShapeFinder::end_run(LineRun& run) {
  if (run.shaped.rows.size() > 1) add_first_row(run);
  const bool may_be_tally = run.is_under_header && run.shaped.style == LineStyle::cells;
  if (is_grid(run.shaped) && (!may_be_tally || is_as_wide_as_puzzle(run.shaped)))
    std::swap(lines_, run.shaped);
  run.shaped.clear();
}

void ShapeFinder::end_adjoining_lines() {
  Shaped& shaped = adjoining_.shaped;
  if (shaped.rows.empty()) return;
  if (shaped.rows.size() == 1 && puzzle_.rows == 2) add_first_row(adjoining_);
  if (shaped.rows.size() > 1 || shaped.style != spaced_.shaped.style) end_run(spaced_);
  if (shaped.rows.size() > 1) return end_run(adjoining_);
  spaced_.shaped.style = shaped.style;
  spaced_.shaped.add_row(shaped.rows[0]);
  shaped.clear();
}

void ShapeFinder::find_lines(std::string_view text) {
  Shaped& adjoining = adjoining_.shaped;
  std::string_view above;  // the last line with text, if it is no row of cells
  bool is_under_rule = false;
  bool is_under_blank = false;
  while (!text.empty()) {
    const std::string_view line = trim(take_until(text, '\n'));
    const bool is_ruled = !line.empty() && !is_digit(line[0]) &&
                          !is_row_of_dashes(line, puzzle_, options_) && is_rule(line, {}, options_);
    const RowInLine row = line.empty() || is_ruled ? RowInLine{} : rows_.read(line);
    if (is_ruled && !is_under_rule && !adjoining.rows.empty() && is_barred(adjoining.rows.back())) {
      // With a rule under the second row too, the first is no header.
      adjoining.has_header =
          adjoining.rows.size() == 1 || (adjoining.has_header && adjoining.rows.size() > 2);
    } else if (row.style != adjoining.style) {
      end_adjoining_lines();
      if (!line.empty() && row.style == LineStyle::none) end_run(spaced_);
    }
    if (row.style != LineStyle::none) {
      if (adjoining.rows.empty()) {
        adjoining.style = row.style;
        adjoining_.is_under_header = is_under_rule && is_barred(above);
        adjoining_.line_above = is_under_blank || is_under_rule ? "" : above;
        if (spaced_.shaped.rows.empty() || spaced_.shaped.style != row.style) {
          end_run(spaced_);
          spaced_.line_above = is_under_rule ? "" : above;
          spaced_.is_under_header = adjoining_.is_under_header;
        }
      }
      adjoining.add_row(row.cells);
    }
    is_under_rule = is_ruled;
    is_under_blank = line.empty();
    if (line.empty() || is_ruled) continue;
    above = row.style == LineStyle::cells ? "" : line;
    // A row of the grid above is nothing else, but its note may hold a grid.
    find_in_line(row.style == LineStyle::cells && adjoining.rows.size() > 1 ? row.note : line);
  }
  end_adjoining_lines();
  end_run(spaced_);
}

bool ShapeFinder::parts_grids(std::string_view line, Size puzzle) {
  puzzle_ = puzzle;
  return rows_.read(trim(line)).style == LineStyle::none;
}

bool ShapeFinder::take_joined_rows(std::string_view run) {
  joined_.clear();
  while (!run.empty()) {
    const std::string_view row = take_until(run, '/');
    if (!rows_.is_long_enough(rows_.width_of(row))) return false;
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
  if (run.size() < shortest_grid_text() ||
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
  if (line.size() < shortest_grid_text()) return;
  if (2 * std::ssize(line) <= puzzle_.cells() && !contains(line, '/')) return;
  std::size_t begin = 0;
  for (std::size_t at = 0; at < line.size();) {
    const std::string_view piece = leading_letters(line.substr(at));
    if (piece.empty()) {
      if (ends_run(line[at]) && at > begin) look_at_run(line.substr(begin, at - begin));
      begin = ends_run(line[at]) ? at + 1 : begin;
      ++at;
      continue;
    }
    const std::size_t end = at + piece.size();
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
    const int width = rows_.width_of(row);
    are_rows = rows_.is_long_enough(width) && (width > 1 || puzzle_.columns == 1);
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
    if (is_grid(nested_)) std::swap(list_, nested_);
    nested_.clear();
    is_in_list = false;
  };
  for (const char* at = std::ranges::find_if(text, is_bracket); at != text.end();) {
    const char* const next = std::find_if(at + 1, text.end(), is_bracket);
    const std::string_view between(at + 1, next);
    const bool opens = *at == '[' || *at == '(';
    if (opens && next != text.end() && (*next == ']' || *next == ')')) {
      const bool has_cells = is_in_list && rows_.is_row(between);
      if (has_cells || (is_in_list && rows_.are_rows_of_words({&between, 1}))) {
        if (!has_cells) nested_.style = LineStyle::words;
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
