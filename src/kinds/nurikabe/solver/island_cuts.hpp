// The cut rule: an island owns a cell if, without it, the island would be too small or in pieces.
#pragma once

#include "kinds/nurikabe/solver/choices.hpp"

namespace gridsieve::nurikabe {

class IslandCuts {
 public:
  IslandCuts(const Choices& choices, Trail& trail) : choices_(choices), trail_(trail) {}

  // For an island whose `room` choices that are not false are all connected.
  void apply(int island, int room);

 private:
  // A cell on the path of a depth-first search, with what is known of those found from it.
  struct Visit {
    Variable choice;
    int next_side;
    int earliest;      // the first found of the cells that they touch
    int cut_off;       // how many of them hang on this cell alone
    bool holds_owned;  // one of them is owned
  };

  const Choices& choices_;
  Trail& trail_;
  std::array<Visit, max_sites> path_;
  std::array<int, max_sites> order_;  // in which the island's choices were found, from 1
};

}  // namespace gridsieve::nurikabe
