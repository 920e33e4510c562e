#include "kinds/marking/learner/line_rules.hpp"

namespace gridsieve::marking {

void LineRules::reset(const Lines& possible, Size size) {
  size_ = size;
  possible_ = {possible, transposed(possible, size)};
  marked_ = cleared_ = {};
  group_count_ = turn_ = 0;
}

void LineRules::add(const LineSolver& solver, const Clues& clues, LayerName of_rows) {
  for (const Axis axis : axes) {
    Group& group = groups_.at(group_count_++);
    group.solver = &solver;
    group.axis = axis;
    group.length = clues.length_of(axis);
    group.ruled = group.changed = 0;
    for_each_line(clues, of_rows, axis, [&](int line, LineClue clue) {
      group.clues[line] = clue;
      if (clue.count != 0 || of_rows == row_runs) group.ruled |= bit_at(line);
    });
  }
}

bool LineRules::apply() {
  for (int left = group_count_; left == 0 || groups_[turn_].changed == 0; --left) {
    if (left == 0) return false;
    turn_ = turn_ + 1 < group_count_ ? turn_ + 1 : 0;
  }
  Group& group = groups_[turn_];
  const int index = std::countr_zero(group.changed);
  group.changed ^= bit_at(index);
  PartialLine line = first_state(group, index);
  line.marked = marked_[group.axis][index];
  line.unmarked |= cleared_[group.axis][index];
  const Cause cause{by_line, turn_ * max_side + index, trail_.now()};
  const Possible possible = group.solver->solve(line);
  trail_.work += 3 * group.solver->cost(line);
  if ((possible.marked | possible.unmarked) == 0) trail_.deduce(yes(never), cause);
  for (std::uint64_t left = (possible.marked ^ possible.unmarked) & ~(line.marked | line.unmarked);
       left != 0; left &= left - 1) {
    const int place = std::countr_zero(left);
    const Variable mark = mark_at(cell_in(group.axis, index, place), size_);
    trail_.deduce(has_bit(possible.marked, place) ? yes(mark) : no(mark), cause);
  }
  return true;
}

// With the deduction denied, the line cannot be finished. Known cells are dropped, the latest
// first, while that stays so.
void LineRules::explain(const Deduction& deduction, Literals& grounds) {
  const Group& group = groups_[deduction.cause.first / max_side];
  const int index = deduction.cause.first % max_side;
  const auto mark = [&](int place) { return mark_at(cell_in(group.axis, index, place), size_); };
  PartialLine line = first_state(group, index);
  const auto flip_place = [&](int place, Literal literal) {
    (is_yes(literal) ? line.marked : line.unmarked) ^= bit_at(place);
  };
  known_.clear();
  for (int place = 0; place < line.length; ++place) {
    if (mark(place) == variable_of(deduction.literal)) {
      flip_place(place, negation(deduction.literal));
    } else if (trail_.before(deduction.cause.second, mark(place)) != Truth::open) {
      const int time = trail_.time_of(mark(place));
      flip_place(place, trail_.at(time).literal);
      if (trail_.level_of(mark(place)) > 0) known_.emplace_back(time, place);
    }
  }
  std::ranges::sort(known_, std::greater());
  for (const auto& [time, place] : known_) {
    const Literal literal = trail_.at(time).literal;
    flip_place(place, literal);
    if (!group.solver->can_finish(line)) continue;
    flip_place(place, literal);
    grounds.push_back(literal);
  }
  trail_.work += line.length + known_.size() * group.solver->cost(line);
}

}  // namespace gridsieve::marking
