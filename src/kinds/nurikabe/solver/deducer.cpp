#include "kinds/nurikabe/solver/deducer.hpp"

#include "kinds/nurikabe/regions.hpp"

namespace gridsieve::nurikabe {

void Deducer::reset(const Board& puzzle) {
  trail.work = 0;
  choices.reset(puzzle, trail);
  clauses.reset(choices.count());
  islands_.reset();
  sea_.reset();
  cover_.reset();
  noticed_ = 0;
}

inline void Deducer::notice_deductions() {
  while (noticed_ < trail.now() && !trail.conflict()) {
    const Deduction& deduction = trail.at(noticed_++);
    const Literal literal = deduction.literal;
    trail.work += 2;
    cells_.notice(literal);
    clauses.notice(literal);
    if (!choices.is_colour(variable_of(literal))) {
      islands_.notice(deduction);
    } else if (!is_yes(literal)) {
      sea_.notice_white(variable_of(literal));
      cover_.notice_white(variable_of(literal));
    }
  }
}

inline bool Deducer::apply_next_rule() {
  if (islands_.apply_reach()) return true;
  sea_.apply_cuts();
  if (noticed_ < trail.now() || islands_.apply_shapes()) return true;
  // It comes last because its conflicts teach the least.
  cover_.apply();
  return false;
}

bool Deducer::deduce(std::uint64_t work_limit) {
  while (trail.work <= work_limit) {
    notice_deductions();
    if (trail.conflict() || !apply_next_rule()) return true;
  }
  return false;
}

void Deducer::go_back_to(int level) {
  for (const int end = trail.end_of(level); noticed_ > end;) {
    const Literal literal = trail.at(--noticed_).literal;
    if (!choices.is_colour(variable_of(literal))) {
      islands_.forget(literal);
    } else if (!is_yes(literal)) {
      sea_.forget_white(variable_of(literal));
      cover_.forget_white(variable_of(literal));
    }
  }
  islands_.forget_changes();
  trail.go_back_to(level);
}

void Deducer::explain(const Deduction& deduction, int time, Literals& grounds) {
  switch (deduction.cause.rule) {
    case Rule::follows:
    case Rule::pool:
    case Rule::last_choice: return cells_.explain(deduction, grounds);
    case learned: return clauses.explain(deduction, grounds);
    case Rule::cover: return cover_.explain(grounds);
    case Rule::out_of_reach:
    case Rule::too_large:
    case Rule::too_small:
    case Rule::island_cut:
    case Rule::shape: return island_grounds_.explain(deduction, grounds);
    case Rule::cut_off:
    case Rule::sea_cut: return sea_.explain(deduction, time, grounds);
    default: return;
  }
}

std::optional<Literal> Deducer::next_guess(const Lines* guide) const {
  const Variable choice = islands_.most_pressing_choice();
  if (choice == never) return std::nullopt;
  const Site site = choices[choice].site;
  const Cell cell = cell_at(site);
  return guide != nullptr && has_bit((*guide)[cell.row], cell.column) ? yes(site) : yes(choice);
}

Lines Deducer::finish() {
  const Lines black = white_cells(sea_.white(), choices.size());
  trail.work += choices.size().rows;
  sea_.check_finished(black);
  return black;
}

}  // namespace gridsieve::nurikabe
