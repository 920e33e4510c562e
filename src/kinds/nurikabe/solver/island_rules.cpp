#include "kinds/nurikabe/solver/island_rules.hpp"

#include <limits>

namespace gridsieve::nurikabe {
namespace {

// Beyond these an island has too many shapes to agree on anything.
constexpr int most_lacking = 4;
constexpr int most_open = 20;

}  // namespace

void IslandRules::reset() {
  counts_.clear();
  for (const Island& island : choices_.islands()) counts_.push_back({0, island.end - island.clue});
  for (Queue* queue : {&for_reach_, &for_shapes_}) queue->reset(counts_.size());
}

void IslandRules::forget_changes() {
  for (Queue* queue : {&for_reach_, &for_shapes_}) {
    while (!queue->empty()) queue->take();
  }
}

inline void IslandRules::find_reach(int island) {
  const Island& of = choices_.islands()[island];
  const int owned = counts_[island].owned;
  reach_.find(of.clue, owned, of.largest - owned, [&](Variable choice) { return trail_[choice]; });
  trail_.work += reach_.cells().size();
}

// A cell cuts off at most those that were reached through it.
inline bool IslandRules::may_have_cut(int island) {
  const int joined = static_cast<int>(reach_.at_cost(0).size());
  if (joined < counts_[island].owned) return true;
  const int room = static_cast<int>(reach_.cells().size());
  const int spare = room - choices_.islands()[island].smallest;
  if (room - joined - static_cast<int>(reach_.at_cost(1).size()) < spare) return false;
  std::fill_n(behind_.begin(), room, 1);
  for (int place = room - 1; place >= joined; --place) {
    if (behind_[place] > spare) return true;
    behind_[reach_.parent(place)] += behind_[place];
  }
  return false;
}

bool IslandRules::apply_reach() {
  if (for_reach_.empty()) return false;
  const int island = for_reach_.take();
  const Island& of = choices_.islands()[island];
  const auto [owned, open] = counts_[island];
  const auto because = [&, now = trail_.now()](Rule rule) { return Cause{rule, island, now}; };
  if (owned > of.largest) {
    trail_.deduce(no(of.clue), because(Rule::too_large));
    return true;
  }
  find_reach(island);
  const int room = static_cast<int>(reach_.cells().size());
  if (room < of.smallest) {
    trail_.deduce(no(of.clue), because(Rule::too_small));
    return true;
  }
  for (int choice = of.end - 1, beyond = owned + open - room; beyond > 0; --choice) {
    if (trail_[choice] == Truth::no || reach_.touches(choice)) continue;
    trail_.deduce(no(choice), because(Rule::out_of_reach));
    --beyond;
  }
  if (room == owned || trail_.conflict()) return true;
  if (may_have_cut(island)) cuts_.apply(island, room);
  if (of.smallest == of.largest && of.largest - owned <= most_lacking) for_shapes_.add(island);
  return true;
}

bool IslandRules::apply_shapes() {
  if (for_shapes_.empty()) return false;
  const int island = for_shapes_.take();
  if (counts_[island].open == 0 || counts_[island].open > most_open) return true;
  find_reach(island);
  shapes_.apply(island, choices_.islands()[island].largest - counts_[island].owned, reach_);
  return true;
}

Variable IslandRules::most_pressing_choice() const {
  // Unsigned, so that a finished island's count wraps round to the highest.
  unsigned fewest = std::numeric_limits<unsigned>::max();
  const Island* tightest = nullptr;
  for (std::size_t island = 0; island < counts_.size(); ++island) {
    const unsigned open = static_cast<unsigned>(counts_[island].open) - 1;
    if (open >= fewest) continue;
    fewest = open;
    tightest = &choices_.islands()[island];
  }
  trail_.work += counts_.size() / 4;
  if (tightest == nullptr) return never;
  const auto is_owned = [&](Variable choice) { return trail_[choice] == Truth::yes; };
  Variable choice = tightest->clue;
  while (trail_[choice] != Truth::open || std::ranges::none_of(choices_[choice].beside, is_owned))
    ++choice;
  return choice;
}

}  // namespace gridsieve::nurikabe
