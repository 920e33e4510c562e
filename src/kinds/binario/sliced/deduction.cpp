#include "kinds/binario/sliced/deduction.hpp"

#include <climits>
#include <utility>

#include "kinds/binario/legal_lines.hpp"

namespace gridsieve::binario {
namespace {

using Outcome = Deduced::Outcome;

// So few puzzles finish sooner alone than by more sweeps of the whole stack.
constexpr int few = 1;

// Applies the techniques up to `top` until all but a few puzzles have come to rest.
//
//     moving --- a sweep finds nothing --> resting --- nor does `twin` --> stuck
//        ^---------- `twin` finds a cell -----'                              |
//        '---------- `repeat` finds a cell ----------------------------------'
//
// Comparing lines costs several sweeps, so puzzles wait for it until they outnumber the moving
// ones.
class Climb {
 public:
  Climb(Stack& stack, Difficulty top) : stack_(stack), top_(top) {}

  // `before_comparing` is called before each comparison of lines.
  template <class Call>
  void run(Call before_comparing) {
    lately_ = moving;
    for (int axis = 0;; axis = 1 - axis) {
      if (top_ >= Difficulty::twin && !stack_.allows_repeats() &&
          is_due(resting.size() + stuck.size())) {
        resting = resting & stack_.survey().have_blanks;
        if (is_due(resting.size())) before_comparing();
        compare_lines();
      }
      if (moving.size() <= few) return;
      const PuzzleSet changed = stack_.sweep(axis, top_, moving);
      resting = resting | (moving - changed - lately_);
      moving = changed | lately_;
      // A line that has just been solved has nothing more to give.
      lately_ = top_ >= Difficulty::line ? PuzzleSet() : changed;
    }
  }

  PuzzleSet moving;
  PuzzleSet resting;
  PuzzleSet stuck;
  int fewest_for_repeat = few + 1;
  int many = INT_MAX;  // if `repeat` fails most of so many, it is not tried again

 private:
  [[nodiscard]] bool is_due(int waiting) const {
    return waiting > few && 2 * waiting >= 3 * moving.size();
  }

  void wake(const PuzzleSet& puzzles) {
    moving = moving | puzzles;
    lately_ = lately_ | puzzles;
  }

  void compare_lines() {
    if (is_due(resting.size())) {
      const PuzzleSet helped = stack_.apply_twins(resting);
      if (top_ == Difficulty::repeat) stuck = stuck | (resting - helped);
      resting = {};
      wake(helped);
    }
    const int count = stuck.size();
    if (count < fewest_for_repeat || !is_due(count)) return;
    const PuzzleSet helped = stack_.apply_repeats(std::exchange(stuck, {}));
    wake(helped);
    if (count >= many && 2 * helped.size() < count) fewest_for_repeat = INT_MAX;
  }

  Stack& stack_;
  Difficulty top_;
  PuzzleSet lately_;  // these need one more sweep, whatever the next one finds
};

class Deduction {
 public:
  Deduction(const DeductionTask& task, std::span<const std::uint32_t> places, Stack& stack)
      : task_(task),
        places_(places),
        stack_(stack),
        open_(stack.load(task.size, task.allow_repeats, task.puzzles, places, task.signs)) {}

  void prove() {
    // `repeat` costs as much as searching one puzzle for about this many legal lines.
    constexpr int lines_for_a_puzzle = 32;
    const Difficulty top = Stack::highest_rung(task_.size);
    Climb climb(stack_, top);
    climb.moving = open_;
    // In a set with several solutions to most puzzles, it finds little.
    climb.many = open_.size() / 4;
    if (top == Difficulty::repeat)
      climb.fewest_for_repeat +=
          legal_line_count(std::max(task_.size.rows, task_.size.columns)) / lines_for_a_puzzle;
    climb.run([this] { keep_what_lines_force(); });
    keep_what_lines_force();
    const auto [have_blanks, are_impossible] = stack_.survey();
    conclude(open_ - have_blanks - are_impossible - climb.moving);
  }

  void grade() {
    PuzzleSet full;
    const int rungs = static_cast<int>(Stack::highest_rung(task_.size)) + 1;
    for (int rung = 0; rung < rungs && open_.size() > few; ++rung) {
      const auto top = static_cast<Difficulty>(rung);
      const bool only_compares = top == Difficulty::twin || top == Difficulty::repeat;
      if (only_compares && task_.allow_repeats) continue;
      Climb climb(stack_, top);
      (only_compares ? climb.resting : climb.moving) = open_;
      climb.run([] {});
      const PuzzleSet filled = open_ - stack_.survey().have_blanks;
      filled.for_each([&](int puzzle) { result(puzzle).grade = top; });
      full = full | filled;
      // Those that were left waiting might yet be filled on this rung.
      open_ = open_ - filled - climb.moving;
      if (top >= Difficulty::twin && !task_.allow_repeats)
        open_ = open_ - climb.resting - climb.stuck;
    }
    // The lower rungs do not look for broken lines.
    for (const int axis : {0, 1}) stack_.sweep(axis, Difficulty::line, full);
    conclude(full - stack_.survey().are_impossible);
  }

 private:
  Deduced& result(int puzzle) { return task_.results[places_[puzzle]]; }

  // The search starts from there, and from nothing that comparing lines has added.
  void keep_what_lines_force() {
    if (std::exchange(is_kept_, true)) return;
    const auto [have_blanks, are_impossible] = stack_.survey();
    (open_ & are_impossible).for_each([&](int puzzle) {
      result(puzzle).outcome = Outcome::impossible;
    });
    const PuzzleSet unfinished = (open_ & have_blanks) - are_impossible;
    stack_.store(task_.reached, unfinished);
    unfinished.for_each([&](int puzzle) { result(puzzle).has_advanced = true; });
  }

  // For grids with no blank, and no line that is broken by itself.
  void conclude(const PuzzleSet& full) {
    if (full.empty()) return;
    const PuzzleSet solved = full - stack_.with_repeats();
    solved.for_each([&](int puzzle) { result(puzzle).outcome = Outcome::solved; });
    if (task_.wants_solutions) stack_.store({nullptr, task_.reached.ones}, solved);
  }

  const DeductionTask& task_;
  std::span<const std::uint32_t> places_;
  Stack& stack_;
  PuzzleSet open_;
  bool is_kept_ = false;
};

}  // namespace

void deduce(const DeductionTask& task, Stack& stack) {
  for (std::span<const std::uint32_t> left = task.places;
       stack.is_worth_loading(left.size(), task.size);) {
    const std::size_t count = std::min<std::size_t>(left.size(), stack.capacity());
    Deduction deduction(task, left.first(count), stack);
    task.wants_grades ? deduction.grade() : deduction.prove();
    left = left.subspan(count);
  }
}

}  // namespace gridsieve::binario
