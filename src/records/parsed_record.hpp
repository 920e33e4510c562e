// One record, taken out of its format.
#pragma once

#include <string>
#include <string_view>

#include "grid/board.hpp"
#include "gridsieve/verdict.hpp"

namespace gridsieve {

enum class Form : std::uint8_t { grid, puzzle, pair };

// What the records of one batch have in common.
struct Shape {
  Size size;
  Kind kind = Kind::binario;
  Form form = Form::grid;
  bool allow_repeats = false;
  Reason solution_fault = Reason::none;  // of a pair: `size` or `unreadable_solution`

  [[nodiscard]] bool has_solution() const {
    return form == Form::pair && solution_fault == Reason::none;
  }
  // Which planes a batch keeps beside `ones`. The others follow from these.
  [[nodiscard]] bool has_known() const { return form != Form::grid && !has_clue_cells(); }
  [[nodiscard]] bool has_clue_cells() const { return traits(kind).has_clues; }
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

  // A pair's solution as it is judged: its colours, under the puzzle's clues.
  [[nodiscard]] Board solution_with_clues() const;
  // The same, but a clue that the solution has itself stays as it is, right or wrong.
  [[nodiscard]] Board solution_with_own_clues() const;
  // The puzzle alone. Where there are clues, it is just those.
  [[nodiscard]] Board clues_alone() const;
  // Whether a board of the record's size says nothing that the record does not.
  [[nodiscard]] bool is_repeated_by(const Board& board) const;
};

// Of a board without a solution: a Binario grid has no blank, and a Nurikabe grid a black cell.
Form form_of(const Board& board, Kind kind);

}  // namespace gridsieve
