// A grid that is drawn with bars and rules: in a frame, ruled like a table, or in Markdown.
#pragma once

#include "spelling/board_builder.hpp"

namespace gridsieve {

// These take a line's `content`.

// If not, no drawing starts at the line, whatever follows it.
bool may_start_drawing(std::string_view line);
bool starts_drawing(std::string_view first, std::string_view second, const ReadOptions& options);

// Tells how far a drawing goes, from the two lines that start it.
class DrawingLines {
 public:
  DrawingLines(std::string_view first, std::string_view second, const ReadOptions& options);
  [[nodiscard]] bool is_rule(std::string_view line) const;
  // For each line in turn, from the first. A rule under a rule starts another drawing.
  bool take(std::string_view line);

 private:
  const ReadOptions& options_;
  int width_;  // of its rows
  bool is_under_rule_ = false;
};

bool is_drawing(std::string_view text, const ReadOptions& options);
bool read_drawing(BoardBuilder& builder, std::string_view text, Board& board);

}  // namespace gridsieve
