// No label is unmarked twice in a line.
#pragma once

#include "kinds/marking/rules/numbers.hpp"

namespace gridsieve::marking {

template <class Plane>
struct UnmarkedLabelsDiffer : RuleOn<Plane, unmarked_labels_differ> {
  void read(const Clues& clues, const Plane& board) {
    const Numbers numbers(clues, labels, board);
    Plane digits[16];
    const int digit_count = numbers.telling_digits(digits);
    for (const Axis axis : axes) {
      const auto turned = [&](const Plane& own) { return axis == rows ? own : own.transposed(); };
      Plane* same = twins[axis];
      length[axis] = clues.length_of(axis);
      const Plane cells = turned(numbers.cells);
      for_each_distance(axis, [&](int apart) { same[apart] = cells & cells.left(apart); });
      for (int i = 0; i < digit_count; ++i) {
        const Plane digit = turned(digits[i]);
        for_each_distance(axis, [&](int apart) { same[apart] &= ~(digit ^ digit.left(apart)); });
      }
    }
  }

  [[nodiscard]] Plane faults(const Plane& marks) const { return ~marks & twins_of(~marks); }
  void force(const Known<Plane>& now, Known<Plane>& next) const {
    next.mark(twins_of(now.cleared));
  }

  // The cells with a twin that is still open.
  [[nodiscard]] Plane choices(const Known<Plane>& known) const {
    return known.open() & twins_of(known.open());
  }

  // The other cells of their lines that have the same label.
  [[nodiscard]] Plane twins_of(const Plane& cells) const {
    return twins_in(rows, cells) | twins_in(columns, cells.transposed()).transposed();
  }
  [[nodiscard]] Plane twins_in(Axis axis, const Plane& cells) const {
    Plane found = Plane::none();
    for_each_distance(axis, [&](int apart) {
      const Plane& same = twins[axis][apart];
      found |= (cells & same).right(apart) | (cells.left(apart) & same);
    });
    return found;
  }

  // In a word, it is quicker to do them all than to ask.
  template <class Use>
  void for_each_distance(Axis axis, Use use) const {
    const int end = Plane::word_count == 1 ? Plane::side : length[axis];
    for (int apart = 1; apart < end; ++apart) use(apart);
  }

  int length[2];
  Plane twins[2][Plane::side];  // the cells whose label comes again so much further on
};

}  // namespace gridsieve::marking
