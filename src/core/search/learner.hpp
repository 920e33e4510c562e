// Turns a conflict into a clause that keeps the search from making the same mistake again.
#pragma once

#include "core/search/activity.hpp"

namespace gridsieve::learning {

struct Lesson {
  Literals clause;  // every literal fails; the first is the only one of its level
  int level = 0;    // of the second literal, where the first can be deduced
  int levels = 0;   // how many the literals have between them
};

template <class Deducer>
class Learner {
 public:
  Learner(Deducer& deducer, Activity& activity) : deducer_(deducer), activity_(activity) {}

  // Finds what the trail's conflict rests on, and returns the highest level among that.
  int study_conflict();
  // Replaces the grounds of that level by their own, the latest first, until one is left.
  const Lesson& draw_lesson(int level);

 private:
  void finish_lesson();

  Deducer& deducer_;
  Activity& activity_;
  Literals grounds_;
  Marks seen_;
  Marks levels_;
  Lesson lesson_;
};

template <class Deducer>
int Learner<Deducer>::study_conflict() {
  const Trail& trail = deducer_.trail;
  const Deduction conflict = *trail.conflict();
  grounds_.assign(1, negation(conflict.literal));
  deducer_.explain(conflict, trail.now(), grounds_);
  int level = 0;
  for (const Literal ground : grounds_)
    level = std::max(level, trail.level_of(variable_of(ground)));
  return level;
}

template <class Deducer>
void Learner<Deducer>::finish_lesson() {
  const Trail& trail = deducer_.trail;
  Literals& clause = lesson_.clause;
  lesson_.level = lesson_.levels = 0;

  levels_.clear(trail.level() + 1);
  for (std::size_t at = 1; at < clause.size(); ++at) {
    const int level = trail.level_of(variable_of(clause[at]));
    lesson_.levels += levels_.add(level) ? 1 : 0;
    if (level <= lesson_.level) continue;
    lesson_.level = level;
    std::swap(clause[1], clause[at]);
  }
}

template <class Deducer>
const Lesson& Learner<Deducer>::draw_lesson(int level) {
  Trail& trail = deducer_.trail;
  seen_.clear(deducer_.variable_count());
  lesson_.clause.resize(1);
  int at_level = 0;
  for (int time = trail.now();;) {
    trail.work += grounds_.size();
    for (const Literal ground : grounds_) {
      const Variable variable = variable_of(ground);
      if (trail.level_of(variable) == 0 || !seen_.add(variable)) continue;
      if (variable < deducer_.decisive_count()) activity_.bump(variable);
      if (trail.level_of(variable) == level) {
        ++at_level;
      } else {
        lesson_.clause.push_back(negation(ground));
      }
    }
    grounds_.clear();
    while (!seen_.has(variable_of(trail.at(--time).literal))) {
    }
    lesson_.clause[0] = negation(trail.at(time).literal);
    if (--at_level == 0) break;
    deducer_.explain(trail.at(time), time, grounds_);
  }
  activity_.age();
  finish_lesson();
  return lesson_;
}

}  // namespace gridsieve::learning
