// The ladder of grades, on the rules alone: no shortcut takes part.
//
// Whatever a rung decides, it also decides once more is known, so the order of its moves does not
// matter. The solution is known, and its values break nothing, so only the others are supposed.
#pragma once

#include "kinds/marking/kernels.hpp"
#include "kinds/marking/rulebook.hpp"

namespace gridsieve::marking {

template <class Plane, RuleSet widest>
class PlaneLadder {
 public:
  Climbed climb(const Clues& clues, RuleSet rules, const Climb& order) {
    const Plane board = Plane::board(clues.size);
    const Plane solution = load_cells(order.solution, clues.size, board);
    const Known<Plane> barred = book_.open(clues, rules, board, Shortcuts::without);
    Known<Plane> known = Known<Plane>::nothing(board);
    Climbed found{Difficulty::direct};
    for (; known.open().any(); ++found.rounds) {
      Known<Plane> next = book_.after_a_round(known);
      next.clear(barred.cleared);
      if (!(next.open() ^ known.open()).any()) break;
      known = next;
    }
    if (known.open().any() && order.top >= Difficulty::trial) {
      found.difficulty = Difficulty::trial;
      if (has_trials(rules)) suppose_each(Difficulty::trial, solution, order, known);
    }
    if (known.open().any() && order.top >= Difficulty::chain) {
      found.difficulty = Difficulty::chain;
      suppose_each(Difficulty::chain, solution, order, known);
    }
    if (known.open().any()) found.difficulty = Difficulty::search;
    for (int r = 0; r < clues.size.rows && order.left_open != nullptr; ++r)
      order.left_open[r] = known.open().cells_in(r);
    found.passes = book_.passes;
    return found;
  }

  bool find_refuted(const Clues& clues, RuleSet rules, const Position& position, Cell& found) {
    const Plane board = Plane::board(clues.size);
    const Plane solution = load_cells(position.solution, clues.size, board);
    const Plane decided = load_cells(position.decided, clues.size, board);
    Known<Plane> known = book_.open(clues, rules, board, Shortcuts::without);
    give(decided, solution, known);
    const Plane above = Plane::board({found.row, Plane::side});
    for (Plane left = known.open(); left.any();) {
      position.poll();
      const int place = ((left & ~above).any() ? left & ~above : left).first();
      left &= ~Plane::cell(place);
      Known<Plane> supposing = known;
      give(Plane::cell(place), ~solution, supposing);
      if (!breaks_within(position.most_rounds, place, supposing)) continue;
      found = {place / Plane::side, place % Plane::side};
      return true;
    }
    return false;
  }

 private:
  // Sweeps the solution's marks and its other cells in turn, until no open cell is left that the
  // rung decides. The marks are few, and each that is decided decides many more.
  void suppose_each(Difficulty rung, const Plane& solution, const Climb& order,
                    Known<Plane>& known) {
    Plane untried = known.open();  // since the last success
    for (Plane sweep = solution; untried.any(); sweep = ~sweep) {
      for (Plane left = sweep & untried; left.any(); left &= untried) {
        if (book_.passes >= order.most_passes) return;
        if (Plane::side > 16) order.poll();
        const int place = left.first();
        const Plane cell = Plane::cell(place);
        Known<Plane> supposing = known;
        give(cell, ~solution, supposing);
        if (rung == Difficulty::trial ? breaks_within(1, place, supposing)
                                      : breaks_in_the_end(supposing)) {
          give(cell, solution, known);
          deduce(known);
          untried = known.open();
        } else {
          // What a harmless chain went through leads no further than it did.
          untried &= ~((supposing.marked & ~solution) | (supposing.cleared & solution));
        }
      }
    }
  }

  static void give(const Plane& cells, const Plane& marks, Known<Plane>& known) {
    known.mark(cells & marks);
    known.clear(cells & ~marks);
  }

  bool breaks_within(int most_rounds, int place, Known<Plane> known) {
    for (int rounds = 0;; ++rounds) {
      const Known<Plane> next = book_.after_a_round(known, rounds == 0 ? place : -1);
      // Two conditions that differ on an open cell would need a further round to break.
      if (next.is_refuted() && rounds < most_rounds) return true;
      if (((next.marked & known.cleared) | (next.cleared & known.marked)).any()) return true;
      if (rounds == most_rounds || !(next.open() ^ known.open()).any()) return is_refuted(known);
      known = next;
    }
  }
  bool breaks_in_the_end(Known<Plane>& known) { return !deduce(known) || is_refuted(known); }

  [[gnu::noinline, gnu::flatten]] bool deduce(Known<Plane>& known) { return book_.deduce(known); }
  bool is_refuted(Known<Plane> known) {
    book_.review(known);
    return known.is_refuted();
  }

  Rulebook<Plane, widest> book_;
};

}  // namespace gridsieve::marking
