#include "kinds/marking/learner/counts.hpp"

#include <numeric>
#include <utility>

namespace gridsieve::marking {

void Counts::clear() {
  literals_.clear();
  begins_.assign(1, 0);
  slack_.clear();
}

void Counts::end(int least, int most) {
  least -= always_held_;
  most -= std::exchange(always_held_, 0);
  const int size = static_cast<int>(literals_.size()) - begins_.back();
  if (least <= 0 && most >= size) return literals_.resize(begins_.back());
  begins_.push_back(static_cast<int>(literals_.size()));
  slack_.push_back(most);
  slack_.push_back(size - least);
}

void Counts::start(int variables) {
  const auto for_each_use = [&](auto use) {
    for (int bound = 0; bound < std::ssize(slack_); ++bound) {
      if (slack_[bound] >= std::ssize(literals_of(bound))) continue;
      for (const Literal literal : literals_of(bound)) use(literal ^ (bound & 1), bound);
    }
  };
  make_room(open_, variables);
  firsts_.assign(2 * variables + 2, 0);
  for_each_use([&](Literal literal, int) { ++firsts_[literal + 2]; });
  std::partial_sum(firsts_.begin(), firsts_.end(), firsts_.begin());
  make_room(uses_, firsts_.back());
  for_each_use([&](Literal literal, int bound) { uses_[firsts_[literal + 1]++] = bound; });
  for (int bound = 0; bound < std::ssize(slack_); ++bound) {
    if (slack_[bound] < 0) trail_.deduce(yes(never), {});
    if (slack_[bound] == 0) force(bound, 0);
  }
}

// A literal that holds, but has not been noticed, is one too many. That shows when it is noticed.
void Counts::force(int bound, int time) {
  // The open ones are picked out first, without a branch, since none could be predicted.
  std::size_t count = 0;
  for (const Literal own : literals_of(bound)) {
    open_[count] = own;
    count += trail_[variable_of(own)] == Truth::open ? 1 : 0;
  }
  for (const Literal own : std::span(open_).first(count))
    trail_.deduce(negation(own ^ (bound & 1)), {by_count, bound, time});
  trail_.work += literals_of(bound).size();
}

void Counts::explain(const Cause& cause, Literals& grounds) {
  for (const Literal own : literals_of(cause.first)) {
    const Literal literal = own ^ (cause.first & 1);
    if (held_before(literal, cause.second)) grounds.push_back(literal);
  }
  trail_.work += literals_of(cause.first).size();
}

}  // namespace gridsieve::marking
