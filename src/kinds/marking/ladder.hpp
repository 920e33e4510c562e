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
      Known<Plane> next = after_a_round(known);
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
    int place = found.row * Plane::side + found.column;
    for (Plane left = known.open(); left.any(); left &= ~Plane::cell(place)) {
      position.poll();
      place = next_in(left, place);
      if (!breaks_within(position.most_rounds, supposed(place, solution, known))) continue;
      found = {place / Plane::side, place % Plane::side};
      return true;
    }
    return false;
  }

 private:
  // Goes round the board until no open cell is left that the rung decides.
  void suppose_each(Difficulty rung, const Plane& solution, const Climb& order,
                    Known<Plane>& known) {
    int place = 0;
    for (Plane left = known.open(); left.any() && book_.passes < order.most_passes;) {
      if (Plane::side > 16) order.poll();
      place = next_in(left, place);
      Known<Plane> supposing = supposed(place, solution, known);
      if (rung == Difficulty::trial ? breaks_within(1, supposing) : breaks_in_the_end(supposing)) {
        give(Plane::cell(place), solution, known);
        deduce(known);
        left = known.open();
      } else {
        // What a harmless chain went through leads no further than it did.
        left &= ~((supposing.marked & ~solution) | (supposing.cleared & solution));
      }
    }
  }

  static int next_in(const Plane& cells, int place) {
    const Plane later = cells & ~Plane::board({place / Plane::side, Plane::side});
    return (later.any() ? later : cells).first();
  }
  static void give(const Plane& cells, const Plane& marks, Known<Plane>& known) {
    known.mark(cells & marks);
    known.clear(cells & ~marks);
  }
  static Known<Plane> supposed(int place, const Plane& solution, Known<Plane> known) {
    give(Plane::cell(place), ~solution, known);
    return known;
  }

  bool breaks_within(int most_rounds, Known<Plane> known) {
    for (int rounds = 0;; ++rounds) {
      const Known<Plane> next = after_a_round(known);
      // Two conditions that differ on an open cell would need a further round to break.
      if (next.is_refuted() && rounds < most_rounds) return true;
      if (((next.marked & known.cleared) | (next.cleared & known.marked)).any()) return true;
      if (rounds == most_rounds || !(next.open() ^ known.open()).any()) return is_refuted(known);
      known = next;
    }
  }
  bool breaks_in_the_end(Known<Plane>& known) { return !deduce(known) || is_refuted(known); }

  // Each is compiled once.
  [[gnu::noinline, gnu::flatten]] Known<Plane> after_a_round(const Known<Plane>& known) {
    return book_.after_a_round(known);
  }
  [[gnu::noinline, gnu::flatten]] bool deduce(Known<Plane>& known) { return book_.deduce(known); }
  [[gnu::noinline, gnu::flatten]] bool is_refuted(Known<Plane> known) {
    book_.review(known);
    return known.is_refuted();
  }

  Rulebook<Plane, widest> book_;
};

}  // namespace gridsieve::marking
