// The numbers beside a line are the lengths of its runs of marks, in order.
//
// A line's runs are an automaton, with a state in each bit of its row:
//
//   the runs 2, 1      . # # . # .      A gap's state may take any number of cells, and any other
//   bit                5 4 3 2 1 0      just one. The last cell of a line is read first.
//
// One pass finds the states that each cell can be reached in, and a pass back keeps those that lead
// to the end. Both take all the lines at once.
#pragma once

#include "kinds/marking/rules/single_lines.hpp"

namespace gridsieve::marking {

template <class Plane>
class RowRuns {
 public:
  static constexpr bool is_thorough = true;

  void read(const Clues& clues, Axis axis) {
    // The states of all the lines are laid out in one go, since no loop over one line's runs would
    // be predicted.
    const Layer& layer = clues.beside(row_runs, axis);
    std::uint64_t gap_bits = 0;
    gaps_up_to_[0] = states_up_to_[0] = 0;
    for (int i = 0, states = 0, count = layer.count; i < count; ++i) {
      gaps_up_to_[i + 1] = gap_bits = gap_bits << ((layer.numbers[i] + 1) & 63) | 1;
      states_up_to_[i + 1] = states += layer.numbers[i] + 1;
    }
    length_ = clues.length_of(axis);
    others_.reset(runs_solver, length_);
    Row gaps[Plane::side]{};
    Row lasts[Plane::side]{};
    for_each_line(clues, row_runs, axis, [&](int line, LineClue clue) {
      const auto end = clue.numbers + clue.count - layer.numbers;
      const int top = states_up_to_[end] - states_up_to_[end - clue.count];
      if (top >= Plane::side) return others_.add(line, clue);
      gaps[line] = static_cast<Row>(gaps_up_to_[end]);
      lasts[line] = static_cast<Row>(std::uint64_t{1} << top);
    });
    const Plane last = Plane::load(lasts);
    listed_ = ~last.empty_rows();
    // A whole row is minus one.
    const Plane below_last = last + listed_;
    gaps_ = (Plane::load(gaps) & below_last) | last;
    runs_ = below_last & ~gaps_;
    ends_ = last | last.left();
    solved_.marked = solved_.cleared = ~Plane::none();
  }

  [[nodiscard]] Plane faults(const Plane& marks) const {
    Plane found = others_.faults(marks);
    Band states[Plane::side];
    for (int i = 0; i < Plane::bands; ++i) {
      if (!listed_.band(i).any()) continue;
      found.add_to_band(
          i, listed_.band(i) & reach(i, marks.band(i), ~marks.band(i), states).empty_rows());
    }
    return found;
  }

  void force(Known<Plane>& known) {
    others_.force(known);
    const Plane changed =
        listed_ & ((known.marked ^ solved_.marked) | (known.cleared ^ solved_.cleared));
    for (int i = 0; i < Plane::bands; ++i) {
      if (Plane::bands > 1 && !changed.band(i).any()) continue;
      Band states[Plane::side];
      Band alive = reach(i, known.marked.band(i), known.cleared.band(i), states);
      Band marked = Band::none();
      Band cleared = Band::none();
      Band cell = Band::each_row(1);
      for (int place = 0; place < length_; ++place, cell = cell + cell) {
        alive &= states[place];
        const Band in_gaps = alive & gaps_.band(i);
        marked |= cell & in_gaps.empty_rows();
        cleared |= cell & (alive ^ in_gaps).empty_rows();
        alive = alive.left() | in_gaps;
      }
      known.marked.add_to_band(i, marked & listed_.band(i));
      known.cleared.add_to_band(i, cleared & listed_.band(i));
    }
    if (Plane::bands > 1) solved_ = known;
  }

 private:
  using Row = typename Plane::Row;
  using Band = typename Plane::Band;

  // Gives the states in which each cell can be read, and returns those that can end the line.
  Band reach(int band, const Band& marked, const Band& cleared, Band* states) const {
    const Band gaps = gaps_.band(band);
    const Band runs = runs_.band(band);
    Band state = Band::each_row(1);
    Band cell = Band::each_row(std::uint64_t{1} << (length_ - 1));
    for (int place = length_ - 1; place >= 0; --place, cell = cell.left()) {
      const Band allowed =
          ((marked & cell).empty_rows() & gaps) | ((cleared & cell).empty_rows() & runs);
      states[place] = state = ((state + state) | (state & gaps)) & allowed;
    }
    return state & ends_.band(band);
  }

  int length_;
  Plane listed_;  // the lines whose states fit in a row
  Plane gaps_;
  Plane runs_;
  Plane ends_;           // the states in which the first cell may be read
  Known<Plane> solved_;  // while a line is as it is there, there is no more to find
  SingleLines<Plane> others_;
  std::uint64_t gaps_up_to_[max_side * Plane::side + 1];
  int states_up_to_[max_side * Plane::side + 1];
};

template <class Plane, Axis axis>
using RunsInLines = AlongLines<Plane, runs_in_lines, axis, RowRuns<Plane>>;

}  // namespace gridsieve::marking
