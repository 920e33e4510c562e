// Whether a line of a reply is a row of a grid. It never looks at what the cells are worth.
#pragma once

#include <span>
#include "read/replies/cells.hpp"

namespace gridsieve {

// The rows of one grid have one style.
enum class LineStyle : std::uint8_t {
  none,
  cells,
  sentence,  // cells behind a loose label, which make a grid only if they are enough rows for one
  words,     // such as "Sun Moon Moon Sun"
};

struct RowInLine {
  LineStyle style = LineStyle::none;
  std::string_view cells;
  std::string_view note;
};

class RowReader {
 public:
  explicit RowReader(const ReadOptions& options) : options_(options) {}

  // The size that the answer should have.
  Size puzzle;

  // A row may have a label before it and a note after it.
  RowInLine read(std::string_view line);
  // The row of that width that follows words on the line, or nothing.
  std::string_view after_words(std::string_view line, int width);

  // The rest is for text that is nothing but cells.

  // Their number, or 0 if the text has a word or a sign such as : or =.
  int width_of(std::string_view text);
  // Those of the last such call.
  [[nodiscard]] const Cells& cells() const { return cells_; }
  [[nodiscard]] bool are_known_cells() const;

  [[nodiscard]] bool is_long_enough(int width) const {
    return width > 0 && 2 * width >= puzzle.columns;
  }
  bool is_row(std::string_view text);
  // Whether the rows are as wide as the puzzle, and have at most three different words in all.
  [[nodiscard]] bool are_rows_of_words(std::span<const std::string_view> rows) const;

 private:
  // A text's cells, and where they end.
  struct Noted {
    std::string_view cells;
    bool is_marked = false;  // a mark shows that a note starts there
  };

  [[nodiscard]] bool is_width_of_row(int width) const {
    return is_long_enough(width) && (puzzle.rows == 1 || width != puzzle.cells());
  }
  [[nodiscard]] RowInLine read_words(std::string_view text) const;
  bool has_width(std::string_view text, int width);
  Noted before_note(std::string_view text, int width);

  const ReadOptions& options_;
  Cells cells_;
};

}  // namespace gridsieve
