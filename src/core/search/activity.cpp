#include "core/search/activity.hpp"

namespace gridsieve::learning {

void Activity::reset(int variables) {
  variables_ = variables;
  entries_.clear();
  heap_.clear();
  increment_ = 1 << 10;
}

inline void Activity::put(Variable variable, int place) {
  heap_[place] = variable;
  entries_[variable].place = place;
}

void Activity::sift_up(Variable variable, int place) {
  for (; place > 0 && entries_[heap_[(place - 1) / 2]].score < entries_[variable].score;
       place = (place - 1) / 2)
    put(heap_[(place - 1) / 2], place);
  put(variable, place);
}

void Activity::insert(Variable variable) {
  heap_.push_back(variable);
  sift_up(variable, static_cast<int>(heap_.size()) - 1);
}

void Activity::remove_best() {
  entries_[heap_[0]].place = absent;
  const Variable last = heap_.back();
  heap_.pop_back();
  const auto count = static_cast<int>(heap_.size());
  if (count == 0) return;
  int place = 0;
  for (int child = 1; child < count; place = child, child = 2 * child + 1) {
    child += child + 1 < count && entries_[heap_[child]].score < entries_[heap_[child + 1]].score
                 ? 1
                 : 0;
    put(heap_[child], place);
  }
  sift_up(last, place);
}

void Activity::bump(Variable variable) {
  if (entries_.empty()) entries_.resize(variables_);
  Entry& entry = entries_[variable];
  entry.score += increment_;
  if (entry.place != absent) sift_up(variable, entry.place);
}

void Activity::age() {
  constexpr int top_bit = 56;
  constexpr int shift = 40;
  increment_ += increment_ / 20;
  if (increment_ >> top_bit == 0) return;
  increment_ >>= shift;
  for (Entry& entry : entries_) entry.score >>= shift;
}

std::optional<Literal> Activity::best(const Trail& trail) {
  while (!heap_.empty() && trail[heap_[0]] != Truth::open) remove_best();
  if (heap_.empty()) return std::nullopt;
  return entries_[heap_[0]].was_yes ? yes(heap_[0]) : no(heap_[0]);
}

}  // namespace gridsieve::learning
