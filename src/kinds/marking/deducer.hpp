// The constraints of one puzzle, as its rules pose them and as the search applies them.
//
// - A count of literals between two bounds poses touching, repeats, regions, walls, counts of
//   lines, light and pairing. A deduction is explained by the literals that used up its slack.
// - A line is solved exactly on bits: runs by a pass from each end, and sums by sets of subset
//   sums. To explain, it drops known cells, latest first, while the line stays impossible.
// - No ring of diagonal marks and the rim poses Hitori's connection, and the ring explains it.
//
// Akari has a variable for each stretch between walls. Tents has one for each tree and cell beside
// it. Those are guessed only once all marks are decided, so two pairings of the same marks are one
// solution. The totals of the rows and columns are compared before the search, which would be slow
// to see that they differ. For the same reason, Star Battle counts the stars in each band of lines
// that its regions fill, or nearly fill.
#pragma once

#include "core/search/clauses.hpp"
#include "kinds/marking/counts.hpp"
#include "kinds/marking/rings.hpp"

namespace gridsieve::marking {

class Deducer {
 public:
  Deducer() = default;
  Deducer(const Deducer&) = delete;
  Deducer& operator=(const Deducer&) = delete;

  // `known` must last until `start`.
  void reset(const Known& known);
  void start();

  // These are for the rules, between `reset` and `start`.
  [[nodiscard]] const Known& known() const { return *known_; }
  // It is `is_true` or `is_false` for a cell that is decided, or off the board.
  [[nodiscard]] Literal mark(Cell cell) const {
    if (!size_.contains(cell)) return is_false;
    const Literal decided = has_bit(known_->marked[cell.row], cell.column) ? is_true : is_false;
    return has_bit(known_->open(cell.row), cell.column) ? yes(mark_at(cell, size_)) : decided;
  }
  // One that follows from the marks. These come before any of the next kind.
  Literal add_variable() { return yes((decisive_ = ++variables_) - 1); }
  // One that does not. Solutions that differ only in such variables are one.
  Literal add_free_variable() { return yes(variables_++); }
  // Adds the cell's mark to the count that is being made.
  void count_mark(Cell cell) { counts.add(mark(cell)); }
  // For when the clues contradict each other in a way that a search would be slow to see.
  void refute() { is_refuted_ = true; }
  void keep_unmarked_connected();

  // The rest is what `learning::Search` needs.
  [[nodiscard]] int variable_count() const { return variables_; }
  [[nodiscard]] int decisive_count() const { return decisive_; }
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

  Rings rings_{trail, lines};
  Size size_;
  std::vector<Cell> cells_;  // of each mark's variable
  const Known* known_ = nullptr;
  int variables_ = 0;
  int decisive_ = 0;
  bool is_refuted_ = false;
  bool has_rings_ = false;
  int noticed_ = 0;  // the time up to which the constraints have seen the trail
};

}  // namespace gridsieve::marking
