// A Nonogram's clues as two lists, with a line of text for each line of the grid.
#pragma once

#include "read/spelling/board_builder.hpp"

namespace gridsieve {

inline bool has_run_lists(Kind kind) {
  return !kind->parts.empty() && kind->parts[0].follows_its_line;
}

// What a line of text says if it is a clue. An empty one says nothing.
struct Runs {
  explicit Runs(std::string_view line);

  bool is_clue = false;
  int total = 0;
  int length = 0;  // that they need
};

// Whether a line is a clue, though its runs may have letters for their colours.
bool starts_with_a_run(std::string_view line);

using TextLines = std::span<const std::string_view>;

// An empty line has no runs.
bool read_run_lists(BoardBuilder& builder, TextLines rows, TextLines columns, Board& board);
// Of the rows if `part` is 0, and otherwise of the columns.
void spell_run_list(const Board& puzzle, int part, char between, std::string& out);

inline constexpr std::string_view words_on_colours =
    "the puzzle has further colours, and only black on white can be judged.";

}  // namespace gridsieve
