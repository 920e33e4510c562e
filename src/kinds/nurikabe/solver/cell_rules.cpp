#include "kinds/nurikabe/solver/cell_rules.hpp"

namespace gridsieve::nurikabe {
namespace {

constexpr Cause from(Literal first, Literal second = no(never)) {
  return {Rule::follows, first, second};
}

}  // namespace

inline void CellRules::exclude_others(Variable chosen) {
  for (Variable other = choices_[chosen].site; other != never; other = choices_[other].next) {
    ++trail_.work;
    if (other != chosen) trail_.deduce(no(other), from(yes(chosen)));
  }
}

inline void CellRules::take_last_choice(Site site) {
  Variable last = never;
  for (Variable choice = site; choice != never; choice = choices_[choice].next) {
    ++trail_.work;
    if (trail_[choice] == Truth::no) continue;
    if (last != never || trail_[choice] == Truth::yes) return;
    last = choice;
  }
  trail_.deduce(yes(last == never ? site : last), {Rule::last_choice});
}

inline void CellRules::avoid_pools(Site black) {
  for (const int place : square) {
    const Site corner = black - place;
    int count = 0;
    for (const int offset : square) count += trail_[corner + offset] == Truth::yes ? 1 : 0;
    if (count < 3) continue;
    Site last = black;
    for (const int offset : square)
      last = trail_[corner + offset] == Truth::yes ? last : corner + offset;
    trail_.deduce(no(last), {Rule::pool, corner});
  }
}

inline void CellRules::shore_around_white(Site white) {
  for (int side = 0; side < 4; ++side) {
    const Site site = white + sides[side];
    if (trail_[site] == Truth::yes || trail_[site] == Truth::outside) continue;
    for (Variable there = choices_[site].next; there != never; there = choices_[there].next) {
      ++trail_.work;
      if (trail_[there] == Truth::no) continue;
      const Variable here = choices_[there].beside[opposite(side)];
      if (trail_[here] == Truth::no) {
        trail_.deduce(no(there), from(no(white), no(here)));
      } else if (trail_[there] == Truth::yes) {
        trail_.deduce(yes(here), from(no(white), yes(there)));
      }
    }
  }
}

inline void CellRules::shore_around_owned(Variable owned) {
  for (int side = 0; side < 4; ++side) {
    const Site site = choices_[owned].site + sides[side];
    if (trail_[site] == Truth::yes || trail_[site] == Truth::outside) continue;
    const Variable there = choices_[owned].beside[side];
    if (trail_[there] == Truth::no) {
      trail_.deduce(yes(site), from(yes(owned), no(there)));
    } else if (trail_[site] == Truth::no) {
      trail_.deduce(yes(there), from(yes(owned), no(site)));
    }
  }
}

inline void CellRules::shore_around_lost(Variable lost) {
  const Site site = choices_[lost].site;
  if (trail_[site] == Truth::no) {
    for (const Variable there : choices_[lost].beside)
      trail_.deduce(no(there), from(no(site), no(lost)));
    return;
  }
  for (const Variable there : choices_[lost].beside) {
    if (trail_[there] == Truth::yes) trail_.deduce(yes(site), from(yes(there), no(lost)));
  }
}

void CellRules::notice(Literal literal) {
  const Variable variable = variable_of(literal);
  const Site site = choices_[variable].site;
  if (is_yes(literal)) {
    exclude_others(variable);
    variable == site ? avoid_pools(site) : shore_around_owned(variable);
  } else if (trail_[site] != Truth::yes) {
    variable == site ? shore_around_white(site) : shore_around_lost(variable);
    take_last_choice(site);
  }
}

void CellRules::explain(const Deduction& deduction, Literals& grounds) const {
  const Variable variable = variable_of(deduction.literal);
  const Cause& cause = deduction.cause;
  if (cause.rule == Rule::follows) {
    grounds.push_back(cause.first);
    grounds.push_back(cause.second);
  } else if (cause.rule == Rule::pool) {
    for (const int offset : square) {
      if (cause.first + offset != variable) grounds.push_back(yes(cause.first + offset));
    }
  } else {
    for (Variable other = choices_[variable].site; other != never; other = choices_[other].next) {
      if (other != variable) grounds.push_back(no(other));
    }
  }
}

}  // namespace gridsieve::nurikabe
