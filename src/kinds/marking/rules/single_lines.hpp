// For the lines that planes cannot solve: a LineSolver takes them one at a time.
#pragma once

#include "kinds/marking/line_solvers.hpp"
#include "kinds/marking/rules/known.hpp"

namespace gridsieve::marking {

// Of one axis, whose lines it is given as rows.
template <class Plane>
class SingleLines {
 public:
  void reset(const LineSolver& solver, int length) {
    solver_ = &solver;
    length_ = length;
    lines_ = 0;
  }
  void add(int line, LineClue clue) {
    lines_ |= std::uint64_t{1} << line;
    clues_[line] = clue;
    marked_[line] = cleared_[line] = static_cast<Row>(-1);
  }

  [[nodiscard]] Plane faults(const Plane& marks) const {
    Plane found = Plane::none();
    for (std::uint64_t left = lines_; left != 0; left &= left - 1) {
      const int line = __builtin_ctzll(left);
      const std::uint64_t own = marks.cells_in(line);
      if (!solver_->can_finish({clues_[line], length_, own, ~own & detail::low_bits(length_)}))
        found |= Plane::row(line);
    }
    return found;
  }

  void force(Known<Plane>& known) {
    if (lines_ == 0) return;
    const Plane changes =
        (known.marked ^ Plane::load(marked_)) | (known.cleared ^ Plane::load(cleared_));
    Plane own = Plane::none();
    for (std::uint64_t left = changes.row_bits() & lines_; left != 0; left &= left - 1) {
      const int line = __builtin_ctzll(left);
      const std::uint64_t cells = detail::low_bits(length_);
      const PartialLine partial{clues_[line], length_, known.marked.cells_in(line) & cells,
                                known.cleared.cells_in(line) & cells};
      const Possible possible = solver_->solve(partial);
      marked_[line] = static_cast<Row>(partial.marked | (cells & ~possible.unmarked));
      cleared_[line] = static_cast<Row>(partial.unmarked | ~possible.marked);
      own |= Plane::row(line);
    }
    known.mark(own & Plane::load(marked_));
    known.clear(own & Plane::load(cleared_));
  }

 private:
  using Row = typename Plane::Row;

  const LineSolver* solver_;
  int length_;
  std::uint64_t lines_;
  LineClue clues_[Plane::side];
  // Each line as it was last solved. While it is so, there is no more to find.
  Row marked_[Plane::side];
  Row cleared_[Plane::side];
};

}  // namespace gridsieve::marking
