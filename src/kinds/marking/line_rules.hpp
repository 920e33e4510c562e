// The search's view of rows and columns: their known cells, and what their numbers force.
#pragma once

#include "kinds/marking/causes.hpp"
#include "kinds/marking/line_solvers.hpp"

namespace gridsieve::marking {

class LineRules {
 public:
  explicit LineRules(Trail& trail) : trail_(trail) {}

  // The cells that cannot have a mark are known here, and never come on the trail.
  void reset(const Known& known);
  // All lines have the same solver.
  void add(const LineSolver& solver, Axis axis, int index, Numbers numbers);

  void notice(Cell cell, const Deduction& deduction) {
    flip(cell, deduction.literal);
    std::array<std::uint64_t, 2> changed{bit_at(cell.row), bit_at(cell.column)};
    if (deduction.cause.rule == by_line) changed[deduction.cause.first / max_side] = 0;
    for (const Axis axis : axes) changed_[axis] |= changed[axis] & ruled_[axis];
  }
  void forget(Cell cell, Literal literal) {
    flip(cell, literal);
    changed_ = {};
  }
  // Solves a line that has changed. False if there is none.
  bool apply();
  void explain(const Deduction& deduction, Literals& grounds);

  // Before any guess.
  [[nodiscard]] std::uint64_t possible(Axis axis, int index) const {
    return possible_[axis][index];
  }
  [[nodiscard]] const PartialLine& row(int r) const { return lines_[rows][r]; }

 private:
  [[nodiscard]] PartialLine first_state(Axis axis, int index, Numbers numbers) const {
    const int length = axis == rows ? size_.columns : size_.rows;
    return {numbers, length, 0, ~possible_[axis][index] & low_bits(length)};
  }
  void flip(Cell cell, Literal literal) {
    const auto known = is_yes(literal) ? &PartialLine::marked : &PartialLine::unmarked;
    lines_[rows][cell.row].*known ^= bit_at(cell.column);
    lines_[columns][cell.column].*known ^= bit_at(cell.row);
  }

  Trail& trail_;
  Size size_;
  const LineSolver* solver_ = nullptr;
  std::array<std::array<PartialLine, max_side>, 2> lines_;
  std::array<Plane, 2> possible_;
  std::array<std::uint64_t, 2> ruled_{};
  std::array<std::uint64_t, 2> changed_{};
  Axis axis_ = rows;                        // whose lines are being solved
  std::vector<std::pair<int, int>> known_;  // times and places, for an explanation
};

}  // namespace gridsieve::marking
