// A mark on the floor shines along its row and column, as far as a wall.
#pragma once

#include "kinds/marking/rules/known.hpp"

namespace gridsieve::marking {

// The cells that have at least one of some cells behind them or on them, and at least two.
template <class Plane>
struct Beam {
  Plane once;
  Plane twice;
};

// Beams along the floor. On a small plane each step doubles their length. On a large one it is
// quicker to go row by row.
template <class Plane>
class Floor {
 public:
  void read(const Clues& clues, const Plane& board) {
    cells = board & ~load_cells(clues, walls, board);
    height_ = clues.size.rows;
    Plane leftward = cells;
    Plane upward = cells;
    Plane downward = cells;
    for_each_doubling([&]<int step>() {
      leftward = (leftward_[step] = leftward) & leftward.left(1 << step);
      if constexpr (Plane::is_small) {
        upward = (upward_[step] = upward) & upward.template up<1 << step>();
        downward = (downward_[step] = downward) & downward.template down<1 << step>();
      }
    });
  }

  // These take cells of the floor.
  [[nodiscard]] Beam<Plane> rightward(const Plane& from) const {
    return band_by_band([&](int i) -> Beam<Band> {
      const Band once = run_right(from.band(i), cells.band(i));
      return {once, run_right(from.band(i) & once.right(), cells.band(i))};
    });
  }
  [[nodiscard]] Beam<Plane> leftward(const Plane& from) const {
    return band_by_band([&](int i) {
      return doubled(from.band(i), [&]<int step>(const Band& of) {
        return leftward_[step].band(i) & of.left(1 << step);
      });
    });
  }
  [[nodiscard]] Beam<Plane> upward(const Plane& from) const {
    if constexpr (!Plane::is_small) {
      return row_by_row(from, height_ - 1, -1);
    } else {
      return doubled(from, [&]<int step>(const Plane& of) {
        return upward_[step] & of.template up<1 << step>();
      });
    }
  }
  [[nodiscard]] Beam<Plane> downward(const Plane& from) const {
    if constexpr (!Plane::is_small) {
      return row_by_row(from, 0, 1);
    } else {
      return doubled(from, [&]<int step>(const Plane& of) {
        return downward_[step] & of.template down<1 << step>();
      });
    }
  }

  // The cells that see one of these in another cell.
  [[nodiscard]] Plane seen_from(const Plane& sources) const {
    const Plane from = sources & cells;
    return cells & (rightward(from).once.right() | leftward(from).once.left() |
                    upward(from).once.up() | downward(from).once.down());
  }

  Plane cells;

 private:
  using Band = typename Plane::Band;
  static constexpr int doublings = __builtin_ctz(Plane::side);

  template <int step = 0, class Use>
  static void for_each_doubling(Use use) {
    use.template operator()<step>();
    if constexpr (step + 1 < doublings) for_each_doubling<step + 1>(use);
  }

  template <class Cells, class Move>
  static Beam<Cells> doubled(const Cells& from, Move move) {
    Beam<Cells> found{from, Cells::none()};
    for_each_doubling([&]<int step>() {
      const Cells further = move.template operator()<step>(found.once);
      if (step > 0) found.twice |= move.template operator()<step>(found.twice);
      found.twice |= found.once & further;
      found.once |= further;
    });
    return found;
  }

  template <class OfBand>
  static Beam<Plane> band_by_band(OfBand of_band) {
    Beam<Plane> found;
    for (int i = 0; i < Plane::bands; ++i) {
      const Beam<Band> own = of_band(i);
      found.once.set_band(i, own.once);
      found.twice.set_band(i, own.twice);
    }
    return found;
  }

  [[nodiscard]] Beam<Plane> row_by_row(const Plane& from, int first, int step) const {
    Beam<Plane> found{Plane::none(), Plane::none()};
    std::uint64_t once = 0;
    std::uint64_t twice = 0;
    for (int r = first, left = height_; left > 0; r += step, --left) {
      found.twice.set_row(r, twice = (twice | (once & from.cells_in(r))) & cells.cells_in(r));
      found.once.set_row(r, once = (once | from.cells_in(r)) & cells.cells_in(r));
    }
    return found;
  }

  int height_;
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
