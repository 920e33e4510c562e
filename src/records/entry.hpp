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
  friend bool operator==(const Shape&, const Shape&) = default;
};

// A record's labels or identifier.
struct Id {
  std::string_view text;
  bool is_json = false;  // the text is a JSON number or other value, not a string
};

struct Entry {
  Shape shape;
  Board grid;  // the puzzle, or the finished grid
  Board solution;
  std::string_view faulty_solution;  // its text, under a solution fault
  Id id;

  // A pair's solution as a grid of its own. A Nurikabe solution may have left its clues out.
  [[nodiscard]] Board solution_with_clues() const;
};

// Of a board without a solution: a Binario grid has no blank, and a Nurikabe grid a black cell.
Form form_of(const Board& board, Kind kind);

inline constexpr std::array<std::string_view, 3> kind_names{"binario", "nurikabe", "path"};

inline std::string_view name(Kind kind) { return kind_names[static_cast<std::size_t>(kind)]; }

}  // namespace gridsieve
