// How far an island can grow: a breadth-first search from its clue, in which the cells that it owns
// are free and every other costs one.
#pragma once

#include <span>

#include "kinds/nurikabe/solver/choices.hpp"

namespace gridsieve::nurikabe {

class Reach {
 public:
  explicit Reach(const Choices& choices) : choices_(choices) {}

  // `truth(choice)` is the state to look at, in which the island has `owned` cells. The search
  // stops at the cost `budget`.
  template <class TruthOf>
  void find(Variable start, int owned, int budget, TruthOf truth) {
    seen_.clear(choices_.count());
    seen_.add(start);
    cells_[0] = start;
    int count = 1;
    int owned_found = truth(start) == Truth::yes ? 1 : 0;
    for (int first = 0, cost = 0;; ++cost) {
      for (int at = first; owned_found < owned && at < count; ++at) {
        for (const Variable next : choices_[cells_[at]].beside) {
          if (truth(next) != Truth::yes || !seen_.add(next)) continue;
          parents_[count] = at;
          cells_[count++] = next;
          ++owned_found;
        }
      }
      const int end = starts_[cost + 1] = count;
      for (int at = first; cost < budget && at < end; ++at) {
        for (const Variable next : choices_[cells_[at]].beside) {
          parents_[count] = at;
          cells_[count] = next;
          count += static_cast<int>(seen_.add(next)) & static_cast<int>(truth(next) != Truth::no);
        }
      }
      highest_cost_ = cost;
      if (count == end) break;
      first = end;
    }
  }

  // Those reached, cheapest first.
  [[nodiscard]] std::span<const Variable> cells() const { return up_to_cost(highest_cost_); }
  [[nodiscard]] std::span<const Variable> up_to_cost(int cost) const {
    return std::span(cells_).first(starts_[std::min(cost, highest_cost_) + 1]);
  }
  [[nodiscard]] std::span<const Variable> at_cost(int cost) const {
    return cost > highest_cost_ ? std::span<const Variable>()
                                : up_to_cost(cost).subspan(starts_[cost]);
  }
  [[nodiscard]] int highest_cost() const { return highest_cost_; }
  // The place in `cells` from which another was reached.
  [[nodiscard]] int parent(int place) const { return parents_[place]; }
  // Whether a choice was reached, or is false and stopped the search.
  [[nodiscard]] bool touches(Variable choice) const { return seen_.has(choice); }

 private:
  const Choices& choices_;
  Marks seen_;
  std::array<Variable, max_sites> cells_;
  std::array<int, max_sites> parents_;
  std::array<int, max_sites> starts_{};  // in `cells_`, of each cost
  int highest_cost_ = 0;
};

}  // namespace gridsieve::nurikabe
