// A mark on the floor shines along its row and column, as far as a wall.
#pragma once

#include "kinds/marking/rules/known.hpp"

namespace gridsieve::marking {

// Beams along the floor. Each step of one doubles its length.
template <class Plane>
class Floor {
 public:
  void read(const Clues& clues, const Plane& board) {
    cells = board & ~load_cells(clues, walls, board);
    Plane leftward = cells;
    Plane upward = cells;
    Plane downward = cells;
    for_each_doubling([&]<int step>() {
      leftward = (leftward_[step] = leftward) & leftward.left(1 << step);
      upward = (upward_[step] = upward) & upward.template up<1 << step>();
      downward = (downward_[step] = downward) & downward.template down<1 << step>();
    });
  }

  // The cells that have at least one of some cells behind them or on them, and at least two.
  struct Beam {
    Plane once;
    Plane twice;
  };

  // These take cells of the floor.
  [[nodiscard]] Beam rightward(const Plane& from) const {
    const Plane once = run_right(from, cells);
    return {once, run_right(from & once.right(), cells)};
  }
  [[nodiscard]] Beam leftward(const Plane& from) const {
    return beam(from, leftward_, []<int by>(const Plane& of) { return of.left(by); });
  }
  [[nodiscard]] Beam upward(const Plane& from) const {
    return beam(from, upward_, []<int by>(const Plane& of) { return of.template up<by>(); });
  }
  [[nodiscard]] Beam downward(const Plane& from) const {
    return beam(from, downward_, []<int by>(const Plane& of) { return of.template down<by>(); });
  }

  // The cells that see one of these in another cell.
  [[nodiscard]] Plane seen_from(const Plane& sources) const {
    const Plane from = sources & cells;
    return cells & (rightward(from).once.right() | leftward(from).once.left() |
                    upward(from).once.up() | downward(from).once.down());
  }

  Plane cells;

 private:
  static constexpr int doublings = __builtin_ctz(Plane::side);

  template <int step = 0, class Use>
  static void for_each_doubling(Use use) {
    use.template operator()<step>();
    if constexpr (step + 1 < doublings) for_each_doubling<step + 1>(use);
  }

  template <class Move>
  static Beam beam(const Plane& from, const Plane* ends, Move move) {
    Beam found{from, Plane::none()};
    for_each_doubling([&]<int step>() {
      const Plane further = ends[step] & move.template operator()<1 << step>(found.once);
      if (step > 0) found.twice |= ends[step] & move.template operator()<1 << step>(found.twice);
      found.twice |= found.once & further;
      found.once |= further;
    });
    return found;
  }

  // The cells that a beam of 1, 2, 4, ... steps can end on.
  Plane leftward_[doublings];
  Plane upward_[doublings];
  Plane downward_[doublings];
};

// No mark sees another.
template <class Plane>
struct MarksUnseen : RuleOn<Plane, marks_unseen> {
  static constexpr bool is_thorough = true;

  void read(const Clues& clues, const Plane& board) { floor.read(clues, board); }
  [[nodiscard]] Plane faults(const Plane& marks) const { return marks & floor.seen_from(marks); }
  void force(const Known<Plane>& now, Known<Plane>& next) const {
    next.clear(floor.seen_from(now.marked));
  }

  Floor<Plane> floor;
};

// Each cell of the floor has a mark, or sees one.
template <class Plane>
struct AllLit : RuleOn<Plane, all_lit> {
  static constexpr bool is_slow = true;

  void read(const Clues& clues, const Plane& board) { floor.read(clues, board); }
  [[nodiscard]] Plane faults(const Plane& marks) const {
    return floor.cells & ~(marks | floor.seen_from(marks));
  }
  // A cell that only one could light needs a mark there.
  void force(const Known<Plane>& now, Known<Plane>& next) const {
    const Plane lamps = now.possible() & floor.cells;
    const auto from_left = floor.rightward(lamps);
    const auto from_right = floor.leftward(lamps);
    const auto from_above = floor.downward(lamps);
    const auto from_below = floor.upward(lamps);
    // A lamp is in all four of its own beams.
    const auto sides =
        Tally<Plane>::of(from_left.once, from_right.once, from_above.once, from_below.once);
    const Plane needy =
        sides.at_least[1] & ~(from_left.twice | from_right.twice | from_above.twice |
                              from_below.twice | (sides.at_least[2] & ~lamps));
    next.mark(lamps & (needy | floor.seen_from(needy)));
    next.refute(floor.cells & ~sides.at_least[1]);
  }
  [[nodiscard]] Plane choices(const Known<Plane>& known) const { return known.open(); }

  Floor<Plane> floor;
};

}  // namespace gridsieve::marking
