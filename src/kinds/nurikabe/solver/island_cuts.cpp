#include "kinds/nurikabe/solver/island_cuts.hpp"

namespace gridsieve::nurikabe {

// Tarjan's search for articulation points, without recursion: an island may have 4,096 cells.
void IslandCuts::apply(int island, int room) {
  const Island& of = choices_.islands()[island];
  const Cause cause{Rule::island_cut, island, trail_.now()};
  std::fill_n(order_.begin(), of.end - of.clue, 0);
  const auto order = [&](Variable choice) -> int& { return order_[choice - of.clue]; };
  trail_.work += 2 * room;
  int found = order(of.clue) = 1;
  Visit* top = path_.data();
  *top = {of.clue, 0, 1, 0, true};
  while (true) {
    if (top->next_side < 4) {
      const Variable next = choices_[top->choice].beside[top->next_side++];
      if (trail_[next] == Truth::no) continue;
      if (order(next) != 0) {
        top->earliest = std::min(top->earliest, order(next));
      } else {
        order(next) = ++found;
        *++top = {next, 0, found, 0, trail_[next] == Truth::yes};
      }
      continue;
    }
    if (top == path_.data()) return;
    const Visit& done = *top--;
    if (room - done.cut_off - 1 < of.smallest) trail_.deduce(yes(done.choice), cause);
    if (done.earliest >= order(top->choice)) {
      top->cut_off += found - order(done.choice) + 1;
      if (done.holds_owned) trail_.deduce(yes(top->choice), cause);
    }
    top->earliest = std::min(top->earliest, done.earliest);
    top->holds_owned = top->holds_owned || done.holds_owned;
  }
}

}  // namespace gridsieve::nurikabe
