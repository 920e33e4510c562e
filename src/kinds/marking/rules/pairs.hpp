// The trees and the marks can be paired one to one across edges.
#pragma once

#include "kinds/marking/matching.hpp"
#include "kinds/marking/rules/known.hpp"

namespace gridsieve::marking {

template <class Plane>
struct MarksPairWithTrees : RuleOn<Plane, marks_pair_with_trees> {
  void read(const Clues& clues, const Plane& board) {
    size = clues.size;
    trees = load_cells(clues, walls, board);
  }
  [[nodiscard]] bool faults(const Plane& marks) const { return !can_pair(trees, marks); }
  // Each tree has a mark beside it.
  void force(const Known<Plane>& now, Known<Plane>& next) const {
    const Plane places = now.possible();
    const auto tally = Tally<Plane>::beside(places);
    next.mark(places & beside(trees & tally.just_one()));
    next.refute(trees & ~tally.at_least[1]);
  }
  void review(Known<Plane>& known) const {
    if (!can_each_have_one(trees, known.possible()) || !can_each_have_one(known.marked, trees))
      known.refute(~Plane::none());
  }

  [[nodiscard]] bool can_pair(const Plane& cells, const Plane& others) const {
    return cells.count() == others.count() && can_each_have_one(cells, others);
  }
  // Whether each of the cells can have one of the others beside it, all to itself.
  [[nodiscard]] bool can_each_have_one(Plane cells, Plane others) const {
    // Nearly always, this leaves none.
    while (cells.any() && (take_lone_pairs(cells, others) || take_lone_pairs(others, cells))) {
    }
    if (!cells.any()) return true;
    std::uint64_t own_rows[max_side];
    std::uint64_t other_rows[max_side];
    for (int r = 0; r < size.rows; ++r) {
      own_rows[r] = cells.cells_in(r);
      other_rows[r] = others.cells_in(r);
    }
    return has_matching(own_rows, other_rows, size);
  }

  // Pairs each cell that has one choice, and takes both out. False if there is none.
  static bool take_lone_pairs(Plane& cells, Plane& others) {
    const Plane lone = cells & Tally<Plane>::beside(others).just_one();
    const auto take = [&](const Plane& partners, auto back) {
      others &= ~partners;
      cells &= ~back(partners);
    };
    take(lone.left() & others, [](const Plane& taken) { return taken.right(); });
    take(lone.right() & others, [](const Plane& taken) { return taken.left(); });
    take(lone.up() & others, [](const Plane& taken) { return taken.down(); });
    take(lone.down() & others, [](const Plane& taken) { return taken.up(); });
    return lone.any();
  }

  Size size;
  Plane trees;
};

}  // namespace gridsieve::marking
