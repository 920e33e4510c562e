// The rules that look only at a cell and its neighbours:
//   one choice  A cell is black or belongs to one island.
//   pool        No 2x2 square is black.
//   shore       A cell next to an island's is black, or belongs to that island.
#pragma once

#include "kinds/nurikabe/solver/choices.hpp"

namespace gridsieve::nurikabe {

class CellRules {
 public:
  CellRules(const Choices& choices, Trail& trail) : choices_(choices), trail_(trail) {}

  // Deduces what follows from a literal that has come to hold.
  void notice(Literal literal);
  void explain(const Deduction& deduction, Literals& grounds) const;

 private:
  void exclude_others(Variable chosen);
  void take_last_choice(Site site);
  void avoid_pools(Site black);
  void shore_around_white(Site white);
  void shore_around_owned(Variable owned);
  void shore_around_lost(Variable lost);

  const Choices& choices_;
  Trail& trail_;
};

}  // namespace gridsieve::nurikabe
