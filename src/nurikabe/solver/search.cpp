#include "nurikabe/solver/search.hpp"

#include "grid/interrupt.hpp"
#include "nurikabe/solver/learner.hpp"

namespace gridsieve::nurikabe {
namespace {

// Makes a step cost about as much as one of Binario's.
constexpr std::uint64_t work_per_step = 24;

// Luby's sequence, from 1: 1 1 2 1 1 2 4 ...
std::uint64_t luby(std::uint64_t index) {
  while (!std::has_single_bit(index + 1)) index -= std::bit_floor(index) - 1;
  return (index + 1) / 2;
}

}  // namespace

// After a solution the search takes the other value of its last guess. That value has no grounds,
// so no restart or learned clause may go back past it: its level is the floor. This lists any
// number of solutions, each once, without a clause to exclude each.
class Search::State {
 public:
  Count run(const Task& task, const Visit& visit) {
    deducer_.reset(task.puzzle);
    activity_.reset(deducer_.choices.count());
    floor_ = 0;
    restarts_ = conflicts_ = 0;
    Count count;
    for (std::uint64_t limit = work_limit(0, task); deducer_.deduce(limit);) {
      poll_interrupt();
      if (trail_.conflict()) {
        if (!resolve_conflict()) return count;
        continue;
      }
      if (guess(task.guide)) continue;
      const Lines black = deducer_.finish();
      if (trail_.conflict()) continue;
      ++count.solutions;
      if ((visit && !visit(black)) || count.solutions == task.limit || !turn_guess(trail_.level()))
        return count;
      limit = work_limit(trail_.work, task);
    }
    count.undecided = true;
    return count;
  }

 private:
  static std::uint64_t work_limit(std::uint64_t done, const Task& task) {
    return task.max_steps < (no_limit - done) / work_per_step
               ? done + task.max_steps * work_per_step
               : no_limit;
  }

  void go_back_to(int level) {
    if (level == trail_.level()) return;
    for (int time = trail_.end_of(level); time < trail_.now(); ++time)
      activity_.reopen(trail_.at(time).literal);
    deducer_.go_back_to(level);
  }

  // For when all solutions under the first `level` guesses are known. False if there is no guess.
  bool turn_guess(int level) {
    if (level == 0) return false;
    const Literal guessed = trail_.at(trail_.end_of(level - 1)).literal;
    go_back_to(floor_ = level - 1);
    trail_.deduce(negation(guessed), {});
    deducer_.clauses.restore_units();
    return true;
  }

  // False if no solution is left.
  bool resolve_conflict() {
    if (trail_.level() == 0) return false;
    const int level = learner_.study_conflict();
    if (level <= floor_) return turn_guess(level);
    const Lesson& lesson = learner_.draw_lesson(level);
    go_back_to(std::max(lesson.level, floor_));
    deducer_.clauses.learn(lesson.clause, lesson.levels);
    ++conflicts_;

    return true;
  }

  // False if every cell is decided.
  bool guess(const Lines* guide) {
    constexpr std::uint64_t restart_unit = 128;
    if (conflicts_ >= restart_unit * luby(restarts_ + 1)) {
      conflicts_ = 0;
      ++restarts_;
      go_back_to(floor_);
    }
    deducer_.clauses.tidy();
    if (const std::optional<Literal> active = activity_.best(trail_)) {
      trail_.guess(*active);
      return true;
    }
    const Variable choice = deducer_.most_pressing_choice();
    if (choice == never) return false;
    const Site site = deducer_.choices[choice].site;
    const Cell cell = cell_at(site);
    trail_.guess(guide != nullptr && has_bit((*guide)[cell.row], cell.column) ? yes(site)
                                                                              : yes(choice));
    return true;
  }

  Deducer deducer_;
  Trail& trail_ = deducer_.trail;
  Activity activity_;
  Learner learner_{deducer_, activity_};
  int floor_ = 0;
  std::uint64_t restarts_ = 0;
  std::uint64_t conflicts_ = 0;  // since the last restart
};

Search::Search() = default;
Search::Search(Search&&) noexcept = default;
Search& Search::operator=(Search&&) noexcept = default;
Search::~Search() = default;

Count Search::run(const Task& task, const Visit& visit) {
  // While the state is taken, a search from inside `visit` makes its own.
  std::unique_ptr<State> state = idle_ ? std::move(idle_) : std::make_unique<State>();
  const Count count = state->run(task, visit);
  idle_ = std::move(state);
  return count;
}

}  // namespace gridsieve::nurikabe
