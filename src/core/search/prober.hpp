// Tries both values of a cell without a guess: if one fails, that is a conflict to learn from, and
// what both lead to holds. Many puzzles that are made for people need no more.
#pragma once

#include "core/search/trail.hpp"

namespace gridsieve::learning {

// The deducer's variables from 1 to `cell_count()` are its cells.
template <class Deducer>
class Prober {
 public:
  explicit Prober(Deducer& deducer) : deducer_(deducer) {}

  void reset() {
    cell_ = left_ = 0;
    work_ = 0;
  }
  // Starts a round, unless probes have had their share of the work.
  void wake() {
    constexpr std::uint64_t shares = 5;
    if (work_ * shares <= deducer_.trail.work) left_ = deducer_.cell_count();
  }

  // Goes on until a whole round finds nothing. True if it has left something on the trail.
  bool find(std::uint64_t work_limit) {
    const std::uint64_t before = deducer_.trail.work;
    bool has_found = false;
    for (; left_ > 0 && !has_found; --left_) {
      cell_ = cell_ % deducer_.cell_count() + 1;
      has_found = deducer_.is_worth_a_probe(cell_) && probe(work_limit);
    }
    if (has_found) left_ = deducer_.cell_count();
    work_ += deducer_.trail.work - before;
    return has_found;
  }

 private:
  bool probe(std::uint64_t work_limit) {
    Trail& trail = deducer_.trail;
    const int first = trail.now();
    implied_.clear(2 * deducer_.variable_count());
    agreed_.clear();
    for (const Literal tried : {yes(cell_), no(cell_)}) {
      trail.guess(tried);
      if (!deducer_.deduce(work_limit) || trail.conflict()) return true;
      for (int time = first; time < trail.now(); ++time) {
        if (!implied_.add(trail.at(time).literal)) agreed_.push_back(trail.at(time).literal);
      }
      deducer_.go_back_to(trail.level() - 1);
    }
    for (const Literal literal : agreed_) trail.deduce(literal, {});
    return !agreed_.empty();
  }

  Deducer& deducer_;
  Variable cell_ = 0;
  int left_ = 0;  // of this round's cells
  std::uint64_t work_ = 0;
  Marks implied_;
  Literals agreed_;
};

}  // namespace gridsieve::learning
