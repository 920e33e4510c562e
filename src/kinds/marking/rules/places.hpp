// Where a mark may be, and which marks may be neighbours.
#pragma once

#include "kinds/marking/rules/numbers.hpp"

namespace gridsieve::marking {

// No mark is on a barred cell.
template <class Plane, Rule rule>
struct NoMarkOnBarred : RuleOn<Plane, rule> {
  [[nodiscard]] Plane faults(const Plane& marks) const { return marks & barred; }
  void begin(Known<Plane>& known) const { known.clear(barred); }

  Plane barred;
};

template <class Plane>
struct NoMarkOnWalls : NoMarkOnBarred<Plane, no_mark_on_walls> {
  void read(const Clues& clues, const Plane& board) {
    this->barred = load_cells(clues, walls, board);
  }
};

template <class Plane>
struct NoMarkOnHoles : NoMarkOnBarred<Plane, no_mark_on_holes> {
  void read(const Clues& clues, const Plane& board) {
    this->barred = Numbers(clues, regions, board).solid_cells();
  }
};

template <class Plane>
struct MarksBesideTrees : NoMarkOnBarred<Plane, marks_beside_trees> {
  void read(const Clues& clues, const Plane& board) {
    this->barred = ~beside(load_cells(clues, walls, board));
  }
};

// No mark shares an edge with another.
template <class Plane>
struct EdgesApart : RuleOn<Plane, edges_apart> {
  static constexpr bool is_thorough = true;

  [[nodiscard]] Plane faults(const Plane& marks) const { return marks & beside(marks); }
  void force(const Known<Plane>& now, Known<Plane>& next) const { next.clear(beside(now.marked)); }
};

// No mark meets another at an edge or a corner.
template <class Plane>
struct CornersApart : RuleOn<Plane, corners_apart> {
  static constexpr bool is_thorough = true;

  [[nodiscard]] Plane faults(const Plane& marks) const { return marks & around(marks); }
  void force(const Known<Plane>& now, Known<Plane>& next) const { next.clear(around(now.marked)); }
};

}  // namespace gridsieve::marking
