#include "kinds/marking/line_rules.hpp"

namespace gridsieve::marking {

void LineRules::reset(const Known& known) {
  size_ = known.size;
  possible_ = {known.possible, known.possible.transposed(size_)};
  for (int r = 0; r < size_.rows; ++r) lines_[rows][r] = first_state(rows, r, {});
  for (int c = 0; c < size_.columns; ++c) lines_[columns][c] = first_state(columns, c, {});
  ruled_ = changed_ = {};
  axis_ = rows;
}

void LineRules::add(const LineSolver& solver, Axis axis, int index, Numbers numbers) {
  solver_ = &solver;
  lines_[axis][index].numbers = numbers;
  changed_[axis] = ruled_[axis] |= bit_at(index);
}

bool LineRules::apply() {
  if (changed_[axis_] == 0) axis_ = axis_ == rows ? columns : rows;
  if (changed_[axis_] == 0) return false;
  const int index = std::countr_zero(changed_[axis_]);
  changed_[axis_] ^= bit_at(index);
  const PartialLine& line = lines_[axis_][index];
  const Cause cause{by_line, axis_ * max_side + index, trail_.now()};
  const Possible possible = solver_->solve(line);
  trail_.work += 3 * solver_->cost(line);
  if ((possible.marked | possible.unmarked) == 0) trail_.deduce(yes(never), cause);
  for (std::uint64_t left = (possible.marked ^ possible.unmarked) & ~(line.marked | line.unmarked);
       left != 0; left &= left - 1) {
    const int place = std::countr_zero(left);
    const Variable mark = mark_at(cell_in(axis_, index, place), size_);
    trail_.deduce(has_bit(possible.marked, place) ? yes(mark) : no(mark), cause);
  }
  return true;
}

// With the deduction denied, the line cannot be finished. Known cells are dropped, the latest
// first, while that stays so.
void LineRules::explain(const Deduction& deduction, Literals& grounds) {
  const auto axis = static_cast<Axis>(deduction.cause.first / max_side);
  const int index = deduction.cause.first % max_side;
  const auto mark = [&](int place) { return mark_at(cell_in(axis, index, place), size_); };
  PartialLine line = first_state(axis, index, lines_[axis][index].numbers);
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
    if (!solver_->can_finish(line)) continue;
    flip_place(place, literal);
    grounds.push_back(literal);
  }
  trail_.work += line.length + known_.size() * solver_->cost(line);
}

}  // namespace gridsieve::marking
