// The variables that took part in conflicts, the latest and most often first. Scores are integers,
// so that every machine makes the same guesses.
#pragma once

#include "core/search/trail.hpp"

namespace gridsieve::learning {

class Activity {
 public:
  void reset(int variables);

  void bump(Variable variable);
  // Makes later conflicts count for more.
  void age();

  // For each literal that is taken back.
  void reopen(Literal literal) {
    if (entries_.empty()) return;
    Entry& entry = entries_[variable_of(literal)];
    entry.was_yes = is_yes(literal);
    if (entry.score != 0 && entry.place == absent) insert(variable_of(literal));
  }
  // The most active open variable, with the value that it last had.
  std::optional<Literal> best(const Trail& trail);

 private:
  static constexpr int absent = -1;

  struct Entry {
    std::uint64_t score = 0;
    int place = absent;  // in the heap
    bool was_yes = false;
  };

  void insert(Variable variable);
  void put(Variable variable, int place);
  void sift_up(Variable variable, int place);
  void remove_best();

  int variables_ = 0;
  std::vector<Entry> entries_;  // empty until the first conflict, which most puzzles never have
  std::vector<Variable> heap_;
  std::uint64_t increment_ = 0;
};

}  // namespace gridsieve::learning
