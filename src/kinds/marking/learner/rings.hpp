// Keeps the unmarked cells connected, where no marks share an edge. They then part only when marks
// that meet at corners, perhaps with the rim, close a ring. So the marks and the rim stay a forest.
#pragma once

#include "kinds/marking/learner/causes.hpp"
#include "kinds/marking/learner/line_rules.hpp"

namespace gridsieve::marking {

class Rings {
 public:
  Rings(Trail& trail, const LineRules& known) : trail_(trail), known_(known) {}

  void reset(Size size);
  // `time` is just after the mark was made.
  void notice_mark(Cell cell, int time);
  void forget_mark();
  // Keeps marks off the cells that would close a ring.
  void apply();
  void explain(const Cause& cause, Literals& grounds);

 private:
  // A node is a mark's variable, or this.
  static constexpr int rim = 0;

  [[nodiscard]] Cell cell_of(int node) const {
    return {(node - 1) / size_.columns, (node - 1) % size_.columns};
  }
  [[nodiscard]] int contacts_with_rim(Cell cell) const;
  // Calls `use` with each node that the cell meets at that time, and with the rim for each contact.
  template <class Use>
  void for_each_link(Cell cell, int time, Use use) const;
  [[nodiscard]] int root_of(int node) const {
    while (parents_[node] != node) node = parents_[node];
    return node;
  }
  [[nodiscard]] bool closes_a_ring(Cell cell, int time) const;

  Trail& trail_;
  const LineRules& known_;
  Size size_;
  std::vector<int> parents_;
  std::vector<int> weights_;
  std::vector<int> joined_;  // the roots that were put under others, behind a -1 for each mark
  bool has_grown_ = false;

  Marks seen_;
  std::vector<int> queue_;
  std::vector<int> came_from_;
};

}  // namespace gridsieve::marking
