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
    const bool is_guided = order.guide != nullptr;
    const Plane guide = is_guided ? load_cells(order.guide, clues.size, board) : Plane::none();
    Way way{book_.open(clues, rules, board, Shortcuts::with), Plane::none(),
            clues.size.rows > 16 || clues.size.columns > 16};
    for (std::uint64_t solutions = 0, guesses = 0;;) {
      if (!book_.narrow(way.known)) {
        blame_last_turn(way);
      } else if (!way.known.open().any()) {
        guesses = 0;
        way.culprit = Plane::none();
        ++solutions;
        if (!visit(order, clues.size, way.known.marked) || solutions == order.limit)
          return {solutions, false, book_.passes};
      } else if (guesses++ < order.budget && way.depth < most_depth) {
        guess(guide, is_guided, way);
        continue;
      } else {
        if (order.handover != nullptr) hand_over(way, *order.handover);
        return {solutions, true, book_.passes};
      }
      if (way.depth == 0) return {solutions, false, book_.passes};
      turn_back(way);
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

  struct Way {
    Known<Plane> known;
    // The last cell that had no solution either way. It is guessed again while it is open, which
    // quickly shows how far back the fault lies.
    Plane culprit;
    bool is_wide;
    int depth = 0;  // in forks
    int turn_count = 0;
  };

  // Cells that are likely to be right together are guessed together, each as a fork of its own.
  void guess(const Plane& guide, bool is_guided, Way& way) {
    const Plane open = way.known.open();
    Plane choices = way.culprit & open;
    if (!choices.any()) choices = book_.choices(way.known);
    if constexpr (Plane::side > 16) {
      if (way.is_wide && way.turn_count > 0) prefer_near(turns_[way.turn_count - 1].place, choices);
    }
    const bool has_choices = choices.any();
    if ((choices & guide).any() || (!has_choices && book_.leaves_rest_free())) {
      (has_choices ? choices & guide : open).for_each([&](int place) {
        if (way.depth < most_depth) fork(place, guide.has(place), way);
      });
    } else if (!has_choices && (open & guide).any()) {
      fork((open & guide).first(), true, way);
    } else {
      fork((has_choices ? choices : open).first(), !is_guided, way);
    }
  }

  // On a wide board, a wrong guess should show before the search has gone on to other parts.
  static void prefer_near(int place, Plane& choices) {
    constexpr int reach = 4;
    const auto within = [](int line) {
      return line < 0 ? 0 : line < Plane::side ? line : Plane::side;
    };
    const int r = place / Plane::side;
    const int c = place % Plane::side;
    const Plane near = choices & Plane::board({within(r + reach + 1), within(c + reach + 1)}) &
                       ~Plane::board({within(r - reach), Plane::side}) &
                       ~Plane::board({Plane::side, within(c - reach)});
    if (near.any()) choices = near;
  }

  void fork(int place, bool is_mark, Way& way) {
    forks_[way.depth++] = {way.known, way.turn_count};
    take({static_cast<std::uint16_t>(place), is_mark, false}, way);
  }

  void turn_back(Way& way) {
    const Fork& last = forks_[--way.depth];
    way.known = last.known;
    way.turn_count = last.turn;
    take({turns_[last.turn].place, !turns_[last.turn].is_mark, true}, way);
  }

  void take(Turn turn, Way& way) {
    turns_[way.turn_count++] = turn;
    const Plane cell = Plane::cell(turn.place);
    const Plane mark = cell & all_if<Plane>(turn.is_mark);
    way.known.mark(mark);
    way.known.clear(cell ^ mark);
  }

  void blame_last_turn(Way& way) const {
    if (way.turn_count > 0 && turns_[way.turn_count - 1].is_second)
      way.culprit = Plane::cell(turns_[way.turn_count - 1].place);
  }

  static bool visit(const SmallSearch& order, Size size, const Plane& marks) {
    if (order.visit == nullptr) return true;
    std::uint64_t lines[max_side];
    for (int r = 0; r < size.rows; ++r) lines[r] = marks.cells_in(r);
    return order.visit(order.context, lines);
  }

  void hand_over(const Way& way, Handover& to) const {
    const Known<Plane> root = way.depth == 0 ? way.known : forks_[0].known;
    for (int r = 0; r < Plane::side; ++r) {
      to.marked[r] = root.marked.cells_in(r);
      to.possible[r] = root.possible().cells_in(r);
      to.paired[r] = root.paired.cells_in(r);
    }
    to.turn_count = 0;
    for (int i = way.depth == 0 ? way.turn_count : forks_[0].turn; i < way.turn_count; ++i) {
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
