// Finds the last thing in some text that is shaped like a grid. It never looks at what the cells
// are worth, and it reads the text a fixed number of times.
#pragma once

#include "spelling/answer/cells.hpp"

namespace gridsieve {

// The text of such a thing.
struct Shaped {
  void clear() {
    rows.clear();
    is_flat = has_header = false;
  }
  void add_row(std::string_view row) {
    // With a header, this many are already too many for any grid.
    if (rows.size() > max_side + 1) rows.pop_back();
    rows.push_back(row);
  }
  [[nodiscard]] const char* end() const { return rows.back().data() + rows.back().size(); }

  std::vector<std::string_view> rows;  // none if nothing was found
  bool is_flat = false;                // its one row is all the cells
  bool has_header = false;             // its first row stands above the rule of a Markdown table
};

// No shorter text is shaped like a grid for this puzzle.
std::size_t shortest_grid_text(Size puzzle);

class ShapeFinder {
 public:
  explicit ShapeFinder(const ReadOptions& options) : options_(options) {}

  // `puzzle` is the size that the answer should have.
  const Shaped& last_in(std::string_view text, Size puzzle);

 private:
  // The number of cells, or 0 if the text has a word or a sign such as : or =.
  int width_of(std::string_view row);
  [[nodiscard]] bool is_long_enough(int width) const {
    return width > 0 && 2 * width >= puzzle_.columns;
  }
  [[nodiscard]] bool is_tall_enough(const Shaped& shaped) const {
    return std::ssize(shaped.rows) >= std::min(puzzle_.rows, 2);
  }
  bool is_row(std::string_view text);
  bool is_flat(std::string_view text);

  // Each leaves its last find in its own member.
  void find_lines(std::string_view text);
  void end_adjoining_lines(bool at_blank_line);
  void find_in_line(std::string_view line);
  void look_at_run(std::string_view run);
  bool take_joined_rows(std::string_view run);
  void find_lists(std::string_view text);
  void look_at_innermost(std::string_view inside);

  const ReadOptions& options_;
  Size puzzle_;
  Cells cells_;
  std::string_view line_above_;  // the adjoining lines
  Shaped lines_, in_line_, list_;
  Shaped adjoining_, spaced_, joined_, nested_;  // not yet ended
};

}  // namespace gridsieve
