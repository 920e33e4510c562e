// One record, taken out of its format.
#pragma once

#include <string_view>

#include "core/board/kind.hpp"
#include "gridsieve/verdict.hpp"

namespace gridsieve {

enum class Form : std::uint8_t { grid, puzzle, pair };

// What the records of one batch have in common.
struct Shape {
  Size size;
  Kind kind = nullptr;
  Form form = Form::grid;
  bool allow_repeats = false;
  bool in_play = false;                  // marks do not make the grid finished
  Reason solution_fault = Reason::none;  // of a pair: `size` or `unreadable_solution`
  Size other_size;  // the solution's, under the fault `size`; empty if no grid is so large
  bool has_doubtful_marks = false;  // in the first grid

  [[nodiscard]] bool may_repeat_lines() const { return allow_repeats || kind->lets_lines_repeat; }
  [[nodiscard]] bool has_solution() const {
    return form == Form::pair && solution_fault == Reason::none;
  }
  // Without its marks, a finished grid is its own puzzle.
  [[nodiscard]] bool has_puzzle_and_solution() const {
    return has_solution() || (form == Form::grid && kind->finished == Finished::with_a_mark);
  }
  // Which planes a batch keeps beside `ones`. The others follow from these.
  [[nodiscard]] bool has_known() const {
    return form != Form::grid && (!kind->codec.has_numbers() || in_play);
  }
  friend bool operator==(const Shape&, const Shape&) = default;
};

// A record's labels or identifier.
struct Id {
  std::string_view text;
  bool is_json = false;  // the text is a JSON number or other value, not a string
};

struct ParsedRecord {
  Shape shape;
  Board grid;  // the puzzle, or the finished grid
  Board solution;
  std::string_view faulty_solution;  // its text, under a solution fault
  Id id;

  // A pair's solution as it is judged: its colours, with the puzzle's clues and parts.
  [[nodiscard]] Board solution_with_clues() const;
  // The same, but a clue that the solution has itself stays as it is, right or wrong. In a
  // marking kind, a solution has only the clues that are wrong.
  [[nodiscard]] Board solution_with_own_clues() const;
  // The puzzle alone. Where there are clues, it is just those.
  [[nodiscard]] Board clues_alone() const;
  // What there is to solve: the grid, or the clues of a finished one.
  [[nodiscard]] Board puzzle() const { return shape.form == Form::grid ? clues_alone() : grid; }
  // Whether a puzzle with clues has other cells that are known.
  [[nodiscard]] bool has_decided_cells() const;
  // The colours that the record gives as its solution, if it does.
  [[nodiscard]] const Lines* stored_solution() const {
    if (!shape.has_puzzle_and_solution()) return nullptr;
    return shape.has_solution() ? &solution.ones : &grid.ones;
  }
  // Whether a board of the record's size says nothing that the record does not.
  [[nodiscard]] bool is_repeated_by(const Board& board) const;
};

// Of a board without a solution.
Form form_of(const Board& board, Kind kind);

}  // namespace gridsieve
