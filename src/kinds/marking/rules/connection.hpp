// The unmarked cells are connected across edges.
#pragma once

#include "kinds/marking/pieces.hpp"
#include "kinds/marking/rules/known.hpp"

namespace gridsieve::marking {

template <class Plane>
struct UnmarkedConnected : RuleOn<Plane, unmarked_connected> {
  void read(const Clues& clues, const Plane& whole) {
    size = clues.size;
    board = whole;
  }
  [[nodiscard]] Plane faults(const Plane& marks) const { return cut_off(~marks & board, marks); }
  void review(Known<Plane>& known) const {
    known.refute(cut_off(known.cleared & board, known.marked));
  }

  // Those of the cells that the marks part from the first.
  [[nodiscard]] Plane cut_off(const Plane& cells, const Plane& marks) const {
    if (!cells.any()) return cells;
    if constexpr (Plane::is_small) {
      return cells & ~piece_at(cells.first(), board & ~marks);
    } else {
      return cells & ~piece_by_rows(cells.first(), marks);
    }
  }
  static Plane piece_at(int place, const Plane& way) {
    const auto step = [&](const Plane& from) { return (from | beside(from)) & way; };
    for (Plane reached = Plane::cell(place);;) {
      const Plane before = step(step(step(reached)));
      reached = step(before);
      if (!(reached & ~before).any()) return reached;
    }
  }
  // A step of a large plane costs too much for the many that it would take.
  [[nodiscard]] Plane piece_by_rows(int place, const Plane& marks) const {
    std::uint64_t marked[max_side];
    std::uint64_t reached[max_side]{};
    for (int r = 0; r < size.rows; ++r) marked[r] = marks.cells_in(r);
    find_unmarked_piece({place / Plane::side, place % Plane::side}, marked, size, reached);
    Plane piece = Plane::none();
    for (int r = 0; r < Plane::side; ++r) piece.set_row(r, reached[r]);
    return piece;
  }

  Size size;
  Plane board;
};

}  // namespace gridsieve::marking
