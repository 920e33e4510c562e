// The constraints of one puzzle, as the clause learner applies them.
//
// - A count of literals between two bounds poses most rules. A deduction is explained by the
//   literals that used up its slack.
// - A line of runs or sums is solved exactly. To explain, it drops known cells, latest first, while
//   the line stays impossible.
// - The connection of the unmarked cells is looked at once the board is full, unless rings keep it.
#pragma once

#include "core/search/clauses.hpp"
#include "kinds/marking/kernels.hpp"
#include "kinds/marking/learner/counts.hpp"
#include "kinds/marking/learner/odds.hpp"
#include "kinds/marking/learner/rings.hpp"

namespace gridsieve::marking {

class Deducer {
 public:
  Deducer() = default;
  Deducer(const Deducer&) = delete;
  Deducer& operator=(const Deducer&) = delete;

  // `start` must last until the search ends.
  void reset(const Handover& start, Size size);
  void start();

  // These are for the constraints, between `reset` and `start`.
  [[nodiscard]] const Handover& known() const { return *known_; }
  // It is `is_true` or `is_false` for a cell that is decided, or off the board.
  [[nodiscard]] Literal mark(Cell cell) const {
    if (!size_.contains(cell) || !has_bit(known_->possible[cell.row], cell.column)) return is_false;
    return has_bit(known_->marked[cell.row], cell.column) ? is_true : yes(mark_at(cell, size_));
  }
  // One that follows from the marks. These come before any of the next kind.
  Literal add_variable() { return yes((decisive_ = ++variables_) - 1); }
  // One that does not. Solutions that differ only in such variables are one.
  Literal add_free_variable() { return yes(variables_++); }
  // Adds the cell's mark to the count that is being made.
  void count_mark(Cell cell) { counts.add(mark(cell)); }
  // For when the clues contradict each other in a way that a search would be slow to see.
  void refute() { is_refuted_ = true; }
  void keep_unmarked_connected() { is_connected_ = true; }
  void keep_rings_open();
  void follow_odds(const Clues& clues);

  // The rest is what `learning::Search` needs.
  [[nodiscard]] int variable_count() const { return variables_; }
  [[nodiscard]] int decisive_count() const { return decisive_; }
  [[nodiscard]] int cell_count() const { return size_.cells(); }
  [[nodiscard]] bool is_worth_a_probe(Variable mark) const;
  [[nodiscard]] bool has_advice() const { return has_odds_; }
  std::optional<Literal> advise(std::uint64_t attempt);
  bool deduce(std::uint64_t work_limit);
  void go_back_to(int level);
  void explain(const Deduction& deduction, int time, Literals& grounds);
  std::optional<Literal> next_guess(const Lines* guide);
  Lines finish();

  Trail trail;
  Clauses clauses{trail};
  Counts counts{trail};
  LineRules lines{trail};

 private:
  void notice_deductions();
  void look_for_split(const Lines& marks);

  Rings rings_{trail, lines};
  Odds odds_{lines};
  Size size_;
  std::vector<Cell> cells_;  // of each mark's variable
  const Handover* known_ = nullptr;
  int variables_ = 0;
  int decisive_ = 0;
  bool is_refuted_ = false;
  bool has_rings_ = false;
  bool has_odds_ = false;
  bool is_connected_ = false;
  Literals split_;   // the grounds of the last one
  int noticed_ = 0;  // the time up to which the constraints have seen the trail
};

}  // namespace gridsieve::marking
