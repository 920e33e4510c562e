// Constraints that say how many of some literals hold. A clause is one, and so is "at most one".
#pragma once

#include "kinds/marking/learner/causes.hpp"

namespace gridsieve::marking {

class Counts {
 public:
  explicit Counts(Trail& trail) : trail_(trail) {}

  void clear();
  // No variable may be added twice to one count.
  void add(Literal literal) {
    if (variable_of(literal) != never) literals_.push_back(literal);
    always_held_ += literal == is_true ? 1 : 0;
  }
  // From `least` to `most` of those that were added since the last count hold.
  void end(int least, int most);
  // After the last count. It deduces what they say at once.
  void start(int variables);

  // `time` is just after the literal came to hold.
  void notice(Literal literal, int time) {
    for (int at = firsts_[literal]; at < firsts_[literal + 1]; ++at) {
      const int bound = uses_[at];
      if (--slack_[bound] > 0) continue;
      slack_[bound] == 0 ? force(bound, time)
                         : trail_.deduce(negation(literal), {by_count, bound, time - 1});
    }
    trail_.work += firsts_[literal + 1] - firsts_[literal];
  }
  void forget(Literal literal) {
    for (int at = firsts_[literal]; at < firsts_[literal + 1]; ++at) ++slack_[uses_[at]];
  }
  void explain(const Cause& cause, Literals& grounds);

 private:
  // Count c has the bounds 2c, on how many of its literals hold, and 2c + 1, on how many fail.
  [[nodiscard]] std::span<const Literal> literals_of(int bound) const {
    return {literals_.data() + begins_[bound / 2], literals_.data() + begins_[bound / 2 + 1]};
  }
  [[nodiscard]] bool held_before(Literal literal, int time) const {
    return trail_.holds(literal) && trail_.time_of(variable_of(literal)) < time;
  }
  void force(int bound, int time);

  Trail& trail_;
  Literals literals_;
  int always_held_ = 0;  // in the count that is being made
  std::vector<int> begins_;
  std::vector<int> slack_;   // of each bound
  std::vector<int> firsts_;  // for each literal, its place in `uses_`
  std::vector<int> uses_;    // the bounds whose slack it takes
  Literals open_;            // of the bound that is being forced
};

}  // namespace gridsieve::marking
