#include "kinds/marking/deducer.hpp"

namespace gridsieve::marking {

void Deducer::reset(const Known& known) {
  const Size size = known.size;
  if (size != size_) {
    cells_.assign(1, {});
    for (int index = 0; index < size.cells(); ++index)
      cells_.push_back({index / size.columns, index % size.columns});
  }
  size_ = size;
  variables_ = decisive_ = 1 + size.cells();
  known_ = &known;
  is_refuted_ = has_rings_ = false;
  noticed_ = 0;
  counts.clear();
  lines.reset(known);
}

void Deducer::keep_unmarked_connected() {
  has_rings_ = true;
  rings_.reset(size_);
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
    default: return;
  }
}

// The last cell comes first, since in a sum it weighs most.
std::optional<Literal> Deducer::next_guess(const Lines* guide) {
  for (int r = size_.rows - 1; r >= 0; --r) {
    ++trail.work;
    const PartialLine& row = lines.row(r);
    const std::uint64_t open = ~(row.marked | row.unmarked) & low_bits(size_.columns);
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

Lines Deducer::finish() {
  Lines marks{};
  for (int r = 0; r < size_.rows; ++r) marks[r] = lines.row(r).marked;
  return marks;
}

}  // namespace gridsieve::marking
