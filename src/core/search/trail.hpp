// What the search holds to be true, in the order in which it came to hold it, and why.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/search/marks.hpp"

namespace gridsieve::learning {

// A variable says something such as "this cell is black".
using Variable = int;
// A variable, or its negation.
using Literal = int;
using Literals = std::vector<Literal>;

constexpr Literal yes(Variable variable) { return 2 * variable; }
constexpr Literal no(Variable variable) { return 2 * variable + 1; }
constexpr Literal negation(Literal literal) { return literal ^ 1; }
constexpr Variable variable_of(Literal literal) { return literal >> 1; }
constexpr bool is_yes(Literal literal) { return (literal & 1) == 0; }

// Stands for a choice that does not exist. It is always false.
inline constexpr Variable never = 0;

// `outside` is the colour of the frame around the board.
enum class Truth : std::uint8_t { open, yes, no, outside };

constexpr Truth truth_of(Literal literal) { return static_cast<Truth>(1 + (literal & 1)); }

// The rules that every search has. A deducer numbers its own from the last of these.
enum CommonCause : std::uint8_t {
  assumed,  // a given or a guess
  learned,  // from the clause `first`
  first_own_cause
};

// Enough to work out the literals that a deduction rests on, which is seldom needed.
struct Cause {
  std::uint8_t rule = assumed;
  int first = 0;
  int second = 0;
};

struct Deduction {
  Literal literal = 0;
  Cause cause;
};

class Trail {
 public:
  void reset(int variables) {
    truths_.assign(variables, Truth::open);
    make_room(moments_, variables);
    make_room(deductions_, variables);
    guess_times_.clear();
    now_ = level_ = 0;
    conflict_.reset();
    truths_[never] = Truth::no;
    moments_[never] = {.time = -1, .level = 0};
  }
  void put_outside(Variable variable) { truths_[variable] = Truth::outside; }

  [[nodiscard]] Truth operator[](Variable variable) const { return truths_[variable]; }
  [[nodiscard]] bool holds(Literal literal) const {
    return truths_[variable_of(literal)] == truth_of(literal);
  }
  [[nodiscard]] bool fails(Literal literal) const { return holds(negation(literal)); }
  // Not for the frame.
  [[nodiscard]] Truth before(int time, Variable variable) const {
    return moments_[variable].time < time ? truths_[variable] : Truth::open;
  }

  // Time counts deductions, and the level counts guesses.
  [[nodiscard]] int now() const { return now_; }
  [[nodiscard]] int level() const { return level_; }
  [[nodiscard]] int time_of(Variable variable) const { return moments_[variable].time; }
  [[nodiscard]] int level_of(Variable variable) const { return moments_[variable].level; }
  [[nodiscard]] const Deduction& at(int time) const { return deductions_[time]; }
  // When the guess after `level` others was made.
  [[nodiscard]] int end_of(int level) const { return guess_times_[level]; }

  // A deduction of something false is kept as the conflict, unless there is one already.
  void deduce(Literal literal, Cause cause) {
    const Variable variable = variable_of(literal);
    if (truths_[variable] == Truth::open) {
      truths_[variable] = truth_of(literal);
      moments_[variable] = {now_, level_};
      deductions_[now_++] = {literal, cause};
    } else if (!holds(literal) && !conflict_) {
      conflict_ = Deduction{literal, cause};
    }
  }
  [[nodiscard]] const std::optional<Deduction>& conflict() const { return conflict_; }

  void guess(Literal literal) {
    guess_times_.push_back(now_);
    ++level_;
    deduce(literal, {});
  }

  // Keeps the first `level` guesses, and what followed from them.
  void go_back_to(int level) {
    for (const int end = end_of(level); now_ > end;)
      truths_[variable_of(deductions_[--now_].literal)] = Truth::open;
    guess_times_.resize(level);
    level_ = level;
    conflict_.reset();
  }

  // Counts the cells and literals that the rules look at, which is what the step limit limits.
  std::uint64_t work = 0;

 private:
  struct Moment {
    int time;
    int level;
  };

  std::vector<Truth> truths_;
  std::vector<Moment> moments_;
  std::vector<Deduction> deductions_;
  std::vector<int> guess_times_;
  int now_ = 0;
  int level_ = 0;
  std::optional<Deduction> conflict_;
};

}  // namespace gridsieve::learning
