// Finds the last thing in some text that is shaped like a grid. It never looks at what the cells
// are worth, and it reads the text a fixed number of times.
#pragma once

#include "read/replies/rows.hpp"

namespace gridsieve {

// The text of such a thing.
struct Shaped {
  void clear() {
    rows.clear();
    style = LineStyle::cells;
    is_flat = has_header = false;
  }
  void add_row(std::string_view row) {
    // With a header, this many are already too many for any grid.
    if (rows.size() > max_side + 1) rows.pop_back();
    rows.push_back(row);
  }
  [[nodiscard]] const char* end() const { return rows.back().data() + rows.back().size(); }

  std::vector<std::string_view> rows;  // none if nothing was found
  LineStyle style = LineStyle::cells;
  bool is_flat = false;     // its one row is all the cells
  bool has_header = false;  // its first row stands above the rule of a Markdown table
};

// Where a finished grid has empty cells, such a line may be a row, and not a rule.
inline bool is_row_of_dashes(std::string_view line, Size puzzle, const ReadOptions& options) {
  return std::ssize(line) == puzzle.columns && has_only(line, "-") &&
         !options.codec().marks.empty();
}

class ShapeFinder {
 public:
  explicit ShapeFinder(const ReadOptions& options) : options_(options) {}

  // `puzzle` is the size that the answer should have.
  const Shaped& last_in(std::string_view text, Size puzzle);

  // Whether no grid can run on from the line above into this one.
  bool parts_grids(std::string_view line, Size puzzle);

 private:
  // Rows on lines that follow one another.
  struct LineRun {
    Shaped shaped;
    std::string_view line_above;   // if it is no row
    bool is_under_header = false;  // that line is the header of a table
  };

  // No shorter text is shaped like a grid.
  [[nodiscard]] std::size_t shortest_grid_text() const;
  [[nodiscard]] bool is_tall_enough(const Shaped& shaped) const {
    return std::ssize(shaped.rows) >= std::min(puzzle_.rows, 2);
  }
  bool is_flat(std::string_view text);
  bool is_as_wide_as_puzzle(const Shaped& table);
  bool is_grid(const Shaped& shaped);

  // Each leaves its last find in its own member.
  void find_lines(std::string_view text);
  void add_first_row(LineRun& run);
  void end_run(LineRun& run);
  void end_adjoining_lines();
  void find_in_line(std::string_view line);
  void look_at_run(std::string_view run);
  bool take_joined_rows(std::string_view run);
  void find_lists(std::string_view text);
  void look_at_innermost(std::string_view inside);

  const ReadOptions& options_;
  RowReader rows_{options_};
  Size& puzzle_ = rows_.puzzle;
  Shaped lines_, in_line_, list_;
  // These are not yet ended. Single rows with blank lines between them are `spaced_`.
  LineRun adjoining_, spaced_;
  Shaped joined_, nested_;
};

}  // namespace gridsieve
