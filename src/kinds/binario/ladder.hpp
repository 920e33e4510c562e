// Applies the techniques to a sheet, always the lowest that finds something.
//
// Each technique is one function, which says what a line forces, and is tried on the lines that
// have changed. The moves are the steps of a solution, and the highest is the grade. Where only the
// grade is wanted, the techniques up to `line` run with a line in each lane.
#pragma once

#include "kinds/binario/techniques.hpp"

namespace gridsieve::binario {

struct Move {
  Difficulty technique;
  LineAt line;
  Finding finding;
  LineAt broken{};  // for `lookahead`: the line that the other colour leaves without a completion
};

class Ladder {
 public:
  explicit Ladder(const Sheet& sheet);

  [[nodiscard]] const Sheet& sheet() const { return sheet_; }

  // Nothing if no technique up to `top` finds anything. It is never a `search`.
  std::optional<Move> next(Difficulty top);
  void play(LineAt line, Colours cells);

  // Plays until the sheet is filled or nothing is found. For a puzzle with one solution.
  Difficulty grade();
  // The same, but only until this cell is filled. Returns whether it is.
  bool reaches(Cell cell, Difficulty top);
  // Plays all that follows by the techniques up to `repeat`. Returns a line that cannot be finished
  // then.
  std::optional<LineAt> play_out();

 private:
  static constexpr int line_rungs = static_cast<int>(Difficulty::lookahead);

  std::optional<Move> next_on_a_line(Difficulty top);
  std::optional<Move> look_ahead();

  Sheet sheet_;
  std::array<std::array<std::uint64_t, 2>, line_rungs>
      unseen_;         // the lines that each rung has yet to try
  int next_cell_ = 0;  // to look ahead from
};

// The only solution of any puzzle, if the techniques up to `repeat` find it.
std::optional<Lines> solution_by_lines(const Puzzle& puzzle, bool allow_repeats,
                                       const Signs* signs);

// Equal to a Ladder's grade, and quicker. For a puzzle with one solution.
Difficulty grade_of(const Puzzle& puzzle, bool allow_repeats, Isa isa,
                    const Signs* signs = nullptr);

// The steps for a puzzle whose only solution has these ones.
std::vector<Step> steps_to(const Puzzle& puzzle, const Lines& solution, bool allow_repeats,
                           const Signs* signs);

}  // namespace gridsieve::binario
