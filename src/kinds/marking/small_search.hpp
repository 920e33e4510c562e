// The search that builds nothing: it narrows, guesses a cell, and keeps a copy of what it knew.
//
// It learns nothing either, so past a budget it hands over to the clause learner. Its guesses
// depend on the puzzle alone, and not on the back end.
#pragma once

#include "kinds/marking/kernels.hpp"
#include "kinds/marking/rulebook.hpp"

namespace gridsieve::marking {

template <class Plane, RuleSet widest>
class PlaneSearch {
 public:
  Verdict judge(const Clues& clues, RuleSet rules, RowMasks marks) {
    const Plane board = Plane::board(clues.size);
    return book_.judge(clues, rules, load_cells(marks, clues.size, board), board);
  }

  SmallCount run(const Clues& clues, RuleSet rules, const SmallSearch& order) {
    const Plane board = Plane::board(clues.size);
    const Plane guide = order.guide != nullptr ? load_cells(order.guide, clues.size, board) : board;
    Known<Plane> known = book_.open(clues, rules, board);
    std::uint64_t solutions = 0;
    std::uint64_t guesses = 0;
    int depth = 0;
    int turn_count = 0;
    // The last cell that had no solution either way. It is guessed again while it is open, which
    // quickly shows how far back the fault lies.
    Plane culprit = Plane::none();
    const auto guess = [&](int place, bool is_mark) {
      forks_[depth++] = {known, turn_count};
      take(turns_[turn_count++] = {static_cast<std::uint16_t>(place), is_mark, false}, known);
    };
    const auto guess_all = [&](const Plane& cells) {
      cells.for_each([&](int place) {
        if (depth < most_depth) guess(place, order.guide != nullptr && guide.has(place));
      });
    };
    for (;;) {
      const bool is_alive = book_.narrow(known);
      if (is_alive && known.open().any()) {
        if (guesses++ == order.budget || depth == most_depth) {
          if (order.handover != nullptr) hand_over(known, depth, turn_count, *order.handover);
          return {solutions, true};
        }
        Plane choices = culprit & known.open();
        if (!choices.any()) choices = book_.choices(known);
        if (choices.any() && order.guide != nullptr && (choices & guide).any()) {
          guess_all(choices & guide);
        } else if (!choices.any() && book_.leaves_rest_free()) {
          guess_all(known.open());
        } else {
          if (!choices.any()) choices = known.open();
          const Plane wished = choices & guide;
          guess((wished.any() ? wished : choices).first(), wished.any());
        }
        continue;
      }
      if (is_alive) {
        guesses = 0;
        ++solutions;
        culprit = Plane::none();
        if (!visit(order, clues.size, known.marked) || solutions == order.limit)
          return {solutions, false};
      } else if (turn_count > 0 && turns_[turn_count - 1].is_second) {
        culprit = Plane::cell(turns_[turn_count - 1].place);
      }
      if (depth == 0) return {solutions, false};
      known = forks_[--depth].known;
      turn_count = forks_[depth].turn;
      Turn& turn = turns_[turn_count++];
      turn = {turn.place, !turn.is_mark, true};
      take(turn, known);
    }
  }

 private:
  static constexpr int most_depth = 256;

  struct Turn {
    std::uint16_t place;
    bool is_mark;
    bool is_second;
  };
  // A guess whose other value is still to be tried.
  struct Fork {
    Known<Plane> known;
    int turn;
  };

  static void take(Turn turn, Known<Plane>& known) {
    const Plane cell = Plane::cell(turn.place);
    const Plane mark = cell & Plane::each_row(0 - std::uint64_t{turn.is_mark});
    known.mark(mark);
    known.clear(cell ^ mark);
  }

  static bool visit(const SmallSearch& order, Size size, const Plane& marks) {
    if (order.visit == nullptr) return true;
    std::uint64_t lines[max_side];
    for (int r = 0; r < size.rows; ++r) lines[r] = marks.cells_in(r);
    return order.visit(order.context, lines);
  }

  void hand_over(const Known<Plane>& known, int depth, int turn_count, Handover& to) const {
    const Known<Plane> root = depth == 0 ? known : forks_[0].known;
    for (int r = 0; r < Plane::side; ++r) {
      to.marked[r] = root.marked.cells_in(r);
      to.possible[r] = root.possible().cells_in(r);
      to.paired[r] = root.paired.cells_in(r);
    }
    to.turn_count = 0;
    for (int i = depth == 0 ? turn_count : forks_[0].turn; i < turn_count; ++i) {
      const auto [place, is_mark, is_second] = turns_[i];
      to.turns[to.turn_count++] = {static_cast<std::uint8_t>(place / Plane::side),
                                   static_cast<std::uint8_t>(place % Plane::side), is_mark,
                                   is_second};
    }
  }

  Rulebook<Plane, widest> book_;
  Turn turns_[Plane::side * Plane::side];
  Fork forks_[most_depth];
};

}  // namespace gridsieve::marking
