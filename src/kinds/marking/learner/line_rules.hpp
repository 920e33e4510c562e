// The search's view of rows and columns: their known cells, and what their numbers force.
#pragma once

#include "kinds/marking/learner/causes.hpp"
#include "kinds/marking/line_solvers.hpp"

namespace gridsieve::marking {

class LineRules {
 public:
  explicit LineRules(Trail& trail) : trail_(trail) {}

  // The cells that cannot have a mark are known here, and never come on the trail.
  void reset(const Lines& possible, Size size);
  // Holds each line that has a clue in that layer to the solver.
  void add(const LineSolver& solver, const Clues& clues, LayerName of_rows);

  void notice(Cell cell, const Deduction& deduction) {
    flip(cell, deduction.literal);
    for (int group = 0; group < group_count_; ++group) {
      if (deduction.cause.rule == by_line && deduction.cause.first / max_side == group) continue;
      Group& own = groups_[group];
      own.changed |= bit_at(own.axis == rows ? cell.row : cell.column) & own.ruled;
    }
  }
  void forget(Cell cell, Literal literal) {
    flip(cell, literal);
    for (int group = 0; group < group_count_; ++group) groups_[group].changed = 0;
  }
  // Solves a line that has changed. False if there is none.
  bool apply();
  void explain(const Deduction& deduction, Literals& grounds);

  // Before any guess.
  [[nodiscard]] std::uint64_t possible(Axis axis, int index) const {
    return possible_[axis][index];
  }
  [[nodiscard]] std::uint64_t marked(Axis axis, int index) const { return marked_[axis][index]; }
  [[nodiscard]] std::uint64_t open(Axis axis, int index) const {
    return possible_[axis][index] & ~(marked_[axis][index] | cleared_[axis][index]);
  }

 private:
  // The lines of one axis under one rule.
  struct Group {
    const LineSolver* solver;
    Axis axis;
    int length;
    std::uint64_t ruled;
    std::uint64_t changed;
    std::array<LineClue, max_side> clues;
  };

  [[nodiscard]] PartialLine first_state(const Group& group, int index) const {
    return {group.clues[index], group.length, 0,
            ~possible_[group.axis][index] & low_bits(group.length)};
  }
  void flip(Cell cell, Literal literal) {
    std::array<Lines, 2>& known = is_yes(literal) ? marked_ : cleared_;
    known[rows][cell.row] ^= bit_at(cell.column);
    known[columns][cell.column] ^= bit_at(cell.row);
  }

  Trail& trail_;
  Size size_;
  std::array<Lines, 2> possible_;
  std::array<Lines, 2> marked_;
  std::array<Lines, 2> cleared_;  // on the trail
  std::array<Group, 4> groups_;
  int group_count_ = 0;
  int turn_ = 0;                            // the group whose lines are being solved
  std::vector<std::pair<int, int>> known_;  // times and places, for an explanation
};

}  // namespace gridsieve::marking
