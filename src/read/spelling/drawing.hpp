// A grid that is drawn with bars and rules: in a frame, ruled like a table, or in Markdown.
#pragma once

#include "read/spelling/board_builder.hpp"

namespace gridsieve {

using Cells = std::vector<std::string_view>;

inline constexpr std::array<std::string_view, 4> bars{"|", "│", "┃", "║"};
bool is_barred(std::string_view line);

// Such as ---, +-+-+ or |:-:|:-:|, in any box drawing characters. A dash is also a blank, so where
// rows may have blanks, `width` is theirs. In an answer only spaced dashes are a row.
bool is_rule(std::string_view line, std::optional<int> width, const ReadOptions& options);

// Whether the cells are 0, 1, 2 or 1, 2, 3 or a, b, c, and so on.
bool are_counting(std::span<const std::string_view> cells);

// Takes any header and column of labels off a table, and says whether there were any. Only their
// shape tells them from cells. `expected` is the size of the grid, if it is an answer.
bool drop_labels(std::span<Cells>& rows, bool is_top_ruled_off, std::optional<Size> expected,
                 const ReadOptions& options);

// These take a line's `content`.

// If not, no drawing starts at the line, whatever follows it.
bool may_start_drawing(std::string_view line);
bool starts_drawing(std::string_view first, std::string_view second, const ReadOptions& options);

// Tells how far a drawing goes, from the two lines that start it.
class DrawingLines {
 public:
  DrawingLines(std::string_view first, std::string_view second, const ReadOptions& options);
  // For each line in turn, from the first. A rule under a rule starts another drawing.
  bool take(std::string_view line);
  [[nodiscard]] bool took_rule() const { return took_rule_; }

 private:
  const ReadOptions& options_;
  int width_ = 0;  // of its rows
  int taken_ = 0;
  bool is_second_a_rule_ = false;
  bool took_rule_ = false;
};

bool is_drawing(std::string_view text, const ReadOptions& options);
bool read_drawing(BoardBuilder& builder, std::string_view text, Board& board);

}  // namespace gridsieve
