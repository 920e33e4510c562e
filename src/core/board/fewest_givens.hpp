// The fewest further givens that leave a puzzle one solution.
//
// Each rival solution differs from the wanted one in some cells, and one of those must be given.
// Branch and bound finds a least set that hits them all. It asks the solver for a new rival only
// where all the known ones are hit. Rivals that share no cell give its lower bound.
#pragma once

#include <functional>

#include "core/board/board.hpp"

namespace gridsieve {

// What a search made of a puzzle with some further givens.
struct Rival {
  Lines differences{};  // where another solution differs from the wanted one; empty if none does
  bool undecided = false;
  std::uint64_t steps = 0;
};
using FindRival = std::function<Rival(const Lines& added)>;

struct FewestGivens {
  Lines added{};
  bool is_fewest = true;  // if not, the steps ran out, and it is only that none is spare
};

// `max_steps` bounds the search for fewer than the first that will do.
FewestGivens fewest_givens(Size size, const Lines& blanks, std::uint64_t max_steps,
                           const FindRival& find_rival);

}  // namespace gridsieve
