// The search for a puzzle's solutions: it guesses, deduces, and learns from each conflict.
//
// Its deductions come from a kind's deducer, and its steps are the same on every machine. Learned
// clauses are not shortened, because that costs more than it saves. For the same reason a conflict
// jumps back as far as it can.
#pragma once

#include "core/board/interrupt.hpp"
#include "core/search/learner.hpp"
#include "core/search/prober.hpp"
#include "core/search/task.hpp"

namespace gridsieve::learning {

// Makes a step cost about as much as one of Binario's.
inline constexpr std::uint64_t work_per_step = 24;

// Luby's sequence, from 1: 1 1 2 1 1 2 4 ...
inline std::uint64_t luby(std::uint64_t index) {
  while (!std::has_single_bit(index + 1)) index -= std::bit_floor(index) - 1;
  return (index + 1) / 2;
}

// After a solution the search takes the other value of its last guess. That value has no grounds,
// so no restart or learned clause may go back past it: its level is the floor. This lists any
// number of solutions, each once, without a clause to exclude each.
//
// The deducer's first `decisive_count()` variables tell solutions apart. The others are guessed
// only once those are decided, and such a guess is never turned.
//
// A deducer that can `advise` is also probed at each restart. If it has advice, the search follows
// that in every other try, for a few conflicts, until it has a solution.
template <class Deducer>
class Search {
 public:
  // The deducer has been given the puzzle.
  binario::Count run(const Goal& goal, const Visit& visit) {
    activity_.reset(deducer.variable_count());
    floor_ = 0;
    restarts_ = conflicts_ = 0;
    if constexpr (looks_ahead) {
      prober_.reset();
      wants_advice_ = goal.guide == nullptr && deducer.has_advice();
      // Where there is advice, conflicts are costly.
      if (deducer.has_advice()) prober_.wake();
    }
    binario::Count count;
    for (std::uint64_t limit = work_limit(0, goal); deducer.deduce(limit);) {
      poll_interrupt();
      if (trail_.conflict()) {
        if (!resolve_conflict()) return count;
        continue;
      }
      if (guess(goal.guide, limit)) continue;
      const Lines marks = deducer.finish();
      if (trail_.conflict()) continue;
      ++count.solutions;
      wants_advice_ = false;
      if ((visit && !visit(marks)) || count.solutions == goal.limit ||
          !turn_guess(decisive_level()))
        return count;
      limit = work_limit(trail_.work, goal);
    }
    count.undecided = true;
    return count;
  }

  // By the last run.
  [[nodiscard]] std::uint64_t steps_taken() const { return trail_.work / work_per_step; }

  Deducer deducer;

 private:
  static constexpr bool looks_ahead = requires(Deducer & own) { own.advise(0); };

  static std::uint64_t work_limit(std::uint64_t done, const Goal& goal) {
    return goal.max_steps < (binario::no_limit - done) / work_per_step
               ? done + goal.max_steps * work_per_step
               : binario::no_limit;
  }

  void go_back_to(int level) {
    if (level == trail_.level()) return;
    for (int time = trail_.end_of(level); time < trail_.now(); ++time)
      activity_.reopen(trail_.at(time).literal);
    deducer.go_back_to(level);
  }

  [[nodiscard]] int decisive_level() const {
    int level = trail_.level();
    while (level > 0 &&
           variable_of(trail_.at(trail_.end_of(level - 1)).literal) >= deducer.decisive_count())
      --level;
    return level;
  }

  // For when all solutions under the first `level` guesses are known. False if there is no guess.
  bool turn_guess(int level) {
    if (level == 0) return false;
    const Literal guessed = trail_.at(trail_.end_of(level - 1)).literal;
    go_back_to(floor_ = level - 1);
    trail_.deduce(negation(guessed), {});
    deducer.clauses.restore_units();
    return true;
  }

  // False if no solution is left.
  bool resolve_conflict() {
    if (trail_.level() == 0) return false;
    const int level = learner_.study_conflict();
    if (level <= floor_) return turn_guess(level);
    const Lesson& lesson = learner_.draw_lesson(level);
    go_back_to(std::max(lesson.level, floor_));
    deducer.clauses.learn(lesson.clause, lesson.levels);
    ++conflicts_;

    return true;
  }

  [[nodiscard]] bool is_advised() const { return wants_advice_ && restarts_ % 2 == 0; }

  void restart_if_due() {
    constexpr std::uint64_t restart_unit = 128;
    constexpr std::uint64_t advised_conflicts = 32;
    if (conflicts_ < (is_advised() ? advised_conflicts : restart_unit * luby(restarts_ + 1)))
      return;
    conflicts_ = 0;
    ++restarts_;
    go_back_to(floor_);
    if constexpr (looks_ahead) prober_.wake();
  }

  // False if every cell is decided.
  bool guess(const Lines* guide, std::uint64_t limit) {
    restart_if_due();
    deducer.clauses.tidy();
    std::optional<Literal> next;
    if constexpr (looks_ahead) {
      if (trail_.level() == floor_ && prober_.find(limit)) return true;
      if (is_advised()) next = deducer.advise(restarts_);
    }
    if (!next) next = activity_.best(trail_);
    if (!next) next = deducer.next_guess(guide);
    if (next) trail_.guess(*next);
    return next.has_value();
  }

  Trail& trail_ = deducer.trail;
  Activity activity_;
  Learner<Deducer> learner_{deducer, activity_};
  Prober<Deducer> prober_{deducer};
  bool wants_advice_ = false;
  int floor_ = 0;
  std::uint64_t restarts_ = 0;
  std::uint64_t conflicts_ = 0;  // since the last restart
};

}  // namespace gridsieve::learning
