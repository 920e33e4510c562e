#include "kinds/nurikabe/solver/island_grounds.hpp"

namespace gridsieve::nurikabe {
namespace {

constexpr int unlimited = max_sites;

}  // namespace

void IslandGrounds::find_reach(int budget) {
  from_clue_.find(island_->clue, static_cast<int>(owned_.size()), budget,
                  [&](Variable choice) { return then(choice); });
  trail_.work += 2 * from_clue_.cells().size();
}

void IslandGrounds::add_wall(std::span<const Variable> cells, Literals& grounds) const {
  for (const Variable cell : cells) {
    for (const Variable next : choices_[cell].beside) {
      if (next != never && trail_.before(time_, next) == Truth::no) grounds.push_back(no(next));
    }
  }
}

// Searches back from the target, through false choices too. Only those that would complete a path
// within the budget are needed in the wall, and they stop the search.
void IslandGrounds::add_wall_towards(Variable target, int budget, Literals& grounds) {
  const auto entry_cost = [&](Variable choice) -> int& {
    return entry_costs_[choice - island_->clue];
  };
  std::fill_n(entry_costs_.begin(), island_->end - island_->clue, 2 * unlimited);
  for (int cost = from_clue_.highest_cost(); cost >= 0; --cost) {
    for (const Variable cell : from_clue_.at_cost(cost)) {
      for (const Variable next : choices_[cell].beside) {
        if (next != never) entry_cost(next) = cost + 1;
      }
    }
  }
  passed_.clear(choices_.count());
  passed_.add(never);
  passed_.add(target);
  queue_.assign(1, target);
  // `spent` is the cost of the way from a cell of the current layer, itself included.
  std::size_t first = 0;
  for (int spent = then(target) == Truth::yes ? 0 : 1; spent < budget && first < queue_.size();
       ++spent) {
    for (std::size_t at = first; at < queue_.size(); ++at) {
      for (const Variable next : choices_[queue_[at]].beside) {
        if (then(next) == Truth::yes && passed_.add(next)) queue_.push_back(next);
      }
    }
    for (const std::size_t end = queue_.size(); first < end; ++first) {
      for (const Variable next : choices_[queue_[first]].beside) {
        if (!passed_.add(next) || next == barred_) continue;
        if (then(next) == Truth::no && entry_cost(next) + spent <= budget) {
          grounds.push_back(no(next));
        } else {
          queue_.push_back(next);
        }
      }
    }
  }
  trail_.work += 2 * queue_.size();
}

void IslandGrounds::explain(const Deduction& deduction, Literals& grounds) {
  const auto rule = static_cast<Rule>(deduction.cause.rule);
  Variable target = variable_of(deduction.literal);
  island_ = &choices_.islands()[deduction.cause.first];
  time_ = deduction.cause.second;
  barred_ = rule == Rule::island_cut ? target : never;
  owned_.clear();
  for (Variable choice = island_->clue; choice < island_->end; ++choice) {
    if (then(choice) == Truth::yes) owned_.push_back(choice);
  }
  trail_.work += (island_->end - island_->clue) / 2;
  const int budget = island_->largest - static_cast<int>(owned_.size());
  const auto add_owned = [&] {
    for (const Variable choice : owned_) grounds.push_back(yes(choice));
  };
  if (rule == Rule::too_large) return add_owned();

  if (rule == Rule::shape) {
    find_reach(budget);
    add_owned();
    add_wall(from_clue_.up_to_cost(budget - 1), grounds);
    for (const Variable cell : from_clue_.cells()) {
      const Site site = choices_[cell].site;
      if (then(cell) == Truth::open && then(site) == Truth::no) grounds.push_back(no(site));
    }
    return;
  }
  find_reach(rule == Rule::island_cut ? unlimited : budget);
  if (rule != Rule::out_of_reach) {
    // With too little room, the budget was not what stopped the search, unless a piece was missed.
    const auto missed =
        std::ranges::find_if(owned_, [&](Variable choice) { return !from_clue_.touches(choice); });
    if (missed == owned_.end() ||
        (rule == Rule::island_cut && std::ssize(from_clue_.cells()) < island_->smallest))
      return add_wall(from_clue_.cells(), grounds);
    target = *missed;
    grounds.push_back(yes(target));
  }
  // Where walls alone stopped the search, it does not matter how many cells the island had left.
  if (island_->smallest < island_->largest || from_clue_.highest_cost() < budget)
    return add_wall_towards(target, unlimited, grounds);
  add_wall_towards(target, budget, grounds);
  for (const Variable choice : owned_) {
    if (choice != variable_of(deduction.literal)) grounds.push_back(yes(choice));
  }
}

}  // namespace gridsieve::nurikabe
