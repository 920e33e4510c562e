// Works out what a deduction of the island rules rests on: cells that the island owned then, and
// the wall of cells that it could not own. The fewer they are, the more a learned clause says.
#pragma once

#include "kinds/nurikabe/solver/reach.hpp"

namespace gridsieve::nurikabe {

class IslandGrounds {
 public:
  IslandGrounds(const Choices& choices, Trail& trail) : choices_(choices), trail_(trail) {}

  void explain(const Deduction& deduction, Literals& grounds);

 private:
  // The state at the time of the deduction, had `barred_` been false.
  [[nodiscard]] Truth then(Variable choice) const {
    return choice == barred_ ? Truth::no : trail_.before(time_, choice);
  }
  void find_reach(int budget);
  void add_wall(std::span<const Variable> cells, Literals& grounds) const;
  void add_wall_towards(Variable target, int budget, Literals& grounds);

  const Choices& choices_;
  Trail& trail_;
  const Island* island_ = nullptr;
  int time_ = 0;
  Variable barred_ = never;
  std::vector<Variable> owned_;
  Reach from_clue_{choices_};
  std::array<int, max_sites> entry_costs_;  // of the false choices, from the clue
  Marks passed_;
  std::vector<Variable> queue_;
};

}  // namespace gridsieve::nurikabe
