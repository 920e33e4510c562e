#include "kinds/marking/learner/deducer.hpp"

namespace gridsieve::marking {

void Deducer::reset(const Handover& start, Size size) {
  if (size != size_) {
    cells_.assign(1, {});
    for (int index = 0; index < size.cells(); ++index)
      cells_.push_back({index / size.columns, index % size.columns});
  }
  size_ = size;
  variables_ = decisive_ = 1 + size.cells();
  known_ = &start;
  is_refuted_ = has_odds_ = has_rings_ = is_connected_ = false;
  noticed_ = 0;
  counts.clear();
  Lines possible{};
  std::copy_n(start.possible, size.rows, possible.begin());
  lines.reset(possible, size);
}

void Deducer::keep_rings_open() {
  has_rings_ = true;
  rings_.reset(size_);
}

void Deducer::follow_odds(const Clues& clues) {
  has_odds_ = true;
  odds_.reset(clues);
}

void Deducer::start() {
  trail.reset(variables_);
  trail.work = 0;
  clauses.reset(variables_);
  if (is_refuted_) trail.deduce(yes(never), {});
  for (int r = 0; r < size_.rows; ++r)
    for_each_bit(known_->marked[r], [&](int c) { trail.deduce(yes(mark_at({r, c}, size_)), {}); });
  counts.start(variables_);
}

inline void Deducer::notice_deductions() {
  while (noticed_ < trail.now() && !trail.conflict()) {
    const Deduction& deduction = trail.at(noticed_++);
    const Literal literal = deduction.literal;
    trail.work += 3;
    counts.notice(literal, noticed_);
    clauses.notice(literal);
    if (variable_of(literal) > size_.cells()) continue;
    const Cell cell = cells_[variable_of(literal)];
    lines.notice(cell, deduction);
    if (has_rings_ && is_yes(literal)) rings_.notice_mark(cell, noticed_);
  }
}

bool Deducer::deduce(std::uint64_t work_limit) {
  while (trail.work <= work_limit) {
    notice_deductions();
    if (trail.conflict()) return true;
    if (lines.apply()) continue;
    if (has_rings_) rings_.apply();
    if (noticed_ == trail.now()) return true;
  }
  return false;
}

void Deducer::go_back_to(int level) {
  for (const int end = trail.end_of(level); noticed_ > end;) {
    const Literal literal = trail.at(--noticed_).literal;
    counts.forget(literal);
    if (variable_of(literal) > size_.cells()) continue;
    lines.forget(cells_[variable_of(literal)], literal);
    if (has_rings_ && is_yes(literal)) rings_.forget_mark();
  }
  trail.go_back_to(level);
}

void Deducer::explain(const Deduction& deduction, int /*time*/, Literals& grounds) {
  switch (deduction.cause.rule) {
    case learned: return clauses.explain(deduction, grounds);
    case by_count: return counts.explain(deduction.cause, grounds);
    case by_line: return lines.explain(deduction, grounds);
    case by_ring: return rings_.explain(deduction.cause, grounds);
    case by_split: return void(grounds.insert(grounds.end(), split_.begin(), split_.end()));
    default: return;
  }
}

// In the open, little follows from one cell.
bool Deducer::is_worth_a_probe(Variable mark) const {
  const auto is_open = [&](Cell cell) {
    return size_.contains(cell) && has_bit(lines.open(rows, cell.row), cell.column);
  };
  return is_open(cells_[mark]) && std::ranges::count_if(cells_beside(cells_[mark]), is_open) <= 2;
}

std::optional<Literal> Deducer::advise(std::uint64_t attempt) {
  const std::optional<Cell> cell = odds_.likeliest_mark(attempt, trail.work);
  return cell ? std::optional(yes(mark_at(*cell, size_))) : std::nullopt;
}

// The last cell comes first, since in a sum it weighs most.
std::optional<Literal> Deducer::next_guess(const Lines* guide) {
  for (int r = size_.rows - 1; r >= 0; --r) {
    ++trail.work;
    const std::uint64_t open = lines.open(rows, r);
    if (open == 0) continue;
    const Cell cell{r, static_cast<int>(std::bit_width(open)) - 1};
    const Variable variable = mark_at(cell, size_);
    return guide != nullptr && has_cell(*guide, cell) ? yes(variable) : no(variable);
  }
  for (Variable variable = decisive_count(); variable < variables_; ++variable, ++trail.work) {
    if (trail[variable] == Truth::open) return yes(variable);
  }
  return std::nullopt;
}

// Two unmarked cells, and the marks round the piece of one.
void Deducer::look_for_split(const Lines& marks) {
  const auto first_outside = [&](const Lines& piece) -> std::optional<Cell> {
    for (int r = 0; r < size_.rows; ++r) {
      const int c = std::countr_one(marks[r] | piece[r]);
      if (c < size_.columns) return Cell{r, c};
    }
    return std::nullopt;
  };
  trail.work += size_.cells();
  const std::optional<Cell> first = first_outside({});
  const auto other = first ? first_outside(unmarked_piece(*first, marks, size_)) : first;
  if (!other) return;
  const Lines piece = unmarked_piece(*other, marks, size_);
  split_ = {negation(mark(*first)), negation(mark(*other))};
  for (int r = 0; r < size_.rows; ++r) {
    for_each_bit(marks[r] & beside_in_row(piece, size_, r), [&](int c) {
      split_.push_back(mark({r, c}));
    });
  }
  trail.deduce(yes(never), {by_split});
}

Lines Deducer::finish() {
  Lines marks{};
  for (int r = 0; r < size_.rows; ++r) marks[r] = lines.marked(rows, r);
  if (is_connected_) look_for_split(marks);
  return marks;
}

}  // namespace gridsieve::marking
