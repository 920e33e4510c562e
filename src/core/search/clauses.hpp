// The clauses that the search has learned. In each, at least one literal holds. A clause watches
// its first two literals, and is looked at only when one of them fails.
#pragma once

#include <span>

#include "core/search/trail.hpp"

namespace gridsieve::learning {

class Clauses {
 public:
  explicit Clauses(Trail& trail) : trail_(trail) {}

  void reset(int variables);

  // All literals but the first fail, and the second failed last. Deduces the first. `levels` is how
  // many guesses the clause spans; the fewer, the longer it is kept.
  void learn(std::span<const Literal> literals, int levels);
  // Deduces the clauses of one literal again, after the search has gone back past them.
  void restore_units();

  // Deduces what follows from a literal that has come to hold.
  void notice(Literal literal) {
    if (!clauses_.empty() && !trail_.conflict() && !watches_[negation(literal)].empty())
      wake(negation(literal));
  }
  void explain(const Deduction& deduction, Literals& grounds) const;

  // Drops the less useful half, if there are many.
  void tidy();

 private:
  static constexpr int none = -1;

  struct Watch {
    Literal blocker;  // another of its literals; while that holds, the clause is not read
    int clause;
  };
  struct Clause {
    int begin;  // in `literals_`
    int size;   // 0 for a free place
    int levels;
  };

  std::span<Literal> literals_of(int clause) {
    return std::span(literals_).subspan(clauses_[clause].begin, clauses_[clause].size);
  }
  void clear_watches();
  void watch_both(int clause);
  void wake(Literal failed);
  [[nodiscard]] bool is_a_cause(int clause);

  Trail& trail_;
  int variables_ = 0;
  std::vector<Clause> clauses_;
  std::vector<int> free_places_;
  Literals literals_;
  Literals units_;
  std::vector<std::vector<Watch>> watches_;  // of each literal
  std::size_t most_clauses_ = 0;
};

}  // namespace gridsieve::learning
