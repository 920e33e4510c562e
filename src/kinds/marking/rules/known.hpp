// What a rule is given and what it gives, and the words in which rules are written.
#pragma once

#include "core/board/plane.hpp"
#include "kinds/marking/layers.hpp"
#include "kinds/marking/rule.hpp"

namespace gridsieve::marking {

// The cells off the board are cleared. A cell that is both marked and cleared is a contradiction.
template <class Plane>
struct Known {
  static Known nothing(const Plane& board) { return {Plane::none(), ~board, Plane::none()}; }

  [[nodiscard]] Plane open() const { return ~(marked | cleared); }
  [[nodiscard]] Plane possible() const { return ~cleared; }
  [[nodiscard]] bool is_refuted() const { return (marked & cleared).any(); }

  void mark(const Plane& cells) { marked |= cells; }
  void clear(const Plane& cells) { cleared |= cells; }
  void refute(const Plane& cells) {
    mark(cells);
    clear(cells);
  }

  Plane marked;
  Plane cleared;
  Plane paired;  // trees and marks that are partners in every solution; only a shortcut sets it
};

// A rule, or a shortcut, hides those of these that it has something to say on.
//
// Between them, `force` and `review` refute a full board exactly where `faults` finds one.
template <class Plane, RuleSet rules>
struct RuleOn {
  // A shortcut runs only where all these hold, and then does the work of those that it replaces.
  static constexpr RuleSet needs = rules;
  static constexpr RuleSet replaces = 0;
  static bool suits(const Clues& /*clues*/) { return true; }

  // If so, `force` finds nothing further in what it has itself found.
  static constexpr bool is_thorough = false;
  // If so, it is worth leaving out while the rules before it still find something.
  static constexpr bool is_slow = false;
  // If so, and it has no choices, the open cells are likely to be free to stay clear.
  static constexpr bool leaves_rest_free = false;

  // Takes what it needs of a puzzle.
  void read(const Clues& /*clues*/, const Plane& /*board*/) {}
  // Readies the calls below, and adds what it forces before anything is known.
  void begin(Known<Plane>& /*known*/) {}
  // Adds to `next` what each of its conditions forces by itself. The two may be one.
  void force(const Known<Plane>& /*now*/, Known<Plane>& /*next*/) {}
  // A rule may have a quicker `force_after(place, now, next)`, for when all that it forces has been
  // known until that one cell was decided.
  // The same as `force` for what is too slow to look at until nothing more is forced.
  void review(Known<Plane>& /*known*/) {}
  // The open cells where a guess is likely to tell most.
  Plane choices(const Known<Plane>& /*known*/) { return Plane::none(); }
};

// The masks of a board up to 16x16 have 16 bits, on any plane.
template <class Plane>
Plane load_cells(RowMasks masks, Size size, const Plane& board) {
  using Row = typename Plane::Row;
  if constexpr (Plane::side != 16) {
    if (Plane::side == 8 || (size.rows <= 16 && size.columns <= 16)) {
      constexpr int count = Plane::side == 8 ? 8 : 16;
      Row own[Plane::side]{};
      for (int r = 0; r < count; ++r)
        own[r] = static_cast<Row>(static_cast<const std::uint16_t*>(masks)[r]);
      return Plane::load(own) & board;
    }
  }
  return Plane::load(masks) & board;
}

template <class Plane>
Plane load_cells(const Clues& clues, LayerName name, const Plane& board) {
  return load_cells(clues[name].places, clues.size, board);
}

// The board if that holds, and otherwise nothing.
template <class Plane>
Plane all_if(bool holds) {
  return Plane::each_row(0 - std::uint64_t{holds});
}

// The cells that share an edge with one of these.
template <class Plane>
Plane beside(const Plane& cells) {
  return cells.left() | cells.right() | cells.up() | cells.down();
}

// Those that share an edge or a corner.
template <class Plane>
Plane around(const Plane& cells) {
  const Plane sides = cells.left() | cells.right();
  return sides | (sides | cells).up() | (sides | cells).down();
}

// The cells that are in at least so many of four sets.
template <class Plane>
struct Tally {
  static Tally of(const Plane& a, const Plane& b, const Plane& c, const Plane& d) {
    return {{~Plane::none(), a | b | c | d, (a & b) | (c & d) | ((a | b) & (c | d)),
             (a & b & (c | d)) | (c & d & (a | b)), a & b & c & d}};
  }
  // By how many of these each has across its edges.
  static Tally beside(const Plane& cells) {
    return of(cells.left(), cells.right(), cells.up(), cells.down());
  }
  [[nodiscard]] Plane just_one() const { return at_least[1] & ~at_least[2]; }

  Plane at_least[5];
};

// Where two of the `places` beside a cell meet at a corner, the cell between them.
template <class Plane>
Plane corners_between(const Plane& cells, const Plane& places) {
  const auto at_sides = [&](const Plane& of) { return (of.left() | of.right()) & places; };
  return at_sides(cells & places.down()).up() | at_sides(cells & places.up()).down();
}

// The cells of `within` that steps to the right reach. A carry runs along each stretch.
template <class Plane>
Plane run_right(const Plane& from, const Plane& within) {
  return detail::run_on(from, within);
}

// The lines of an axis as rows, and back.
template <Axis axis, class Plane>
Plane as_rows(const Plane& cells) {
  if constexpr (axis == rows) {
    return cells;
  } else {
    return cells.transposed();
  }
}

// A rule about lines is written for rows. `Lines` has their `faults`, as any cells of them, and
// adds what they `force` to what is known.
template <class Plane, Rule rule, Axis axis, class Lines>
struct AlongLines : RuleOn<Plane, rule> {
  static constexpr bool is_thorough = Lines::is_thorough;

  void read(const Clues& clues, const Plane& /*board*/) { lines.read(clues, axis); }
  [[nodiscard]] Verdict faults(const Plane& marks) const {
    const Plane wrong = lines.faults(as_rows<axis>(marks));
    if (!wrong.any()) return {};
    const auto first = static_cast<std::uint8_t>(__builtin_ctzll(wrong.row_bits()));
    constexpr Reason reason = reason_of(rule);
    return axis == rows ? Verdict{reason, Place::row, first, 0}
                        : Verdict{reason, Place::column, 0, first};
  }
  void begin(Known<Plane>& /*known*/) {
    if constexpr (requires { lines.begin(); }) lines.begin();
  }
  void force(const Known<Plane>& now, Known<Plane>& next) {
    Known<Plane> turned{as_rows<axis>(now.marked), as_rows<axis>(now.cleared), Plane::none()};
    lines.force(turned);
    next.mark(as_rows<axis>(turned.marked));
    next.clear(as_rows<axis>(turned.cleared));
  }
  [[nodiscard]] Plane choices(const Known<Plane>& known) const {
    if constexpr (requires { lines.choices(known); } && axis == rows) return lines.choices(known);
    return Plane::none();
  }

  Lines lines;
};

}  // namespace gridsieve::marking
