// Turns a conflict into a clause that keeps the search from making the same mistake again.
#pragma once

#include "nurikabe/solver/activity.hpp"
#include "nurikabe/solver/deducer.hpp"

namespace gridsieve::nurikabe {

struct Lesson {
  Literals clause;  // every literal fails; the first is the only one of its level
  int level = 0;    // of the second literal, where the first can be deduced
  int levels = 0;   // how many the literals have between them
};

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

}  // namespace gridsieve::nurikabe
