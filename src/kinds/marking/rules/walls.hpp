// A wall's number says how many marks are beside it.
#pragma once

#include "kinds/marking/rules/numbers.hpp"

namespace gridsieve::marking {

template <class Plane>
struct MarksBesideWalls : RuleOn<Plane, marks_beside_walls> {
  // A number is at most 4, so only a bare wall has the fourth digit.
  void read(const Clues& clues, const Plane& board) {
    const Numbers numbers(clues, walls, board);
    Plane digits[4];
    numbers.for_each_digit(0b1111, [&](int place, const Plane& digit) { digits[place] = digit; });
    numbered = numbers.cells & ~digits[3];
    for (int number = 0; number <= 4; ++number) {
      with_number[number] = numbered;
      for (int place = 0; place < 3; ++place)
        with_number[number] &= (number >> place & 1) != 0 ? digits[place] : ~digits[place];
    }
  }

  [[nodiscard]] Plane faults(const Plane& marks) const {
    const auto tally = Tally<Plane>::beside(marks);
    return (numbered & ~reaching<0>(tally)) | reaching<1>(tally);
  }

  void force(const Known<Plane>& now, Known<Plane>& next) const {
    const Plane open = now.open();
    const auto marks = Tally<Plane>::beside(now.marked);
    const auto places = Tally<Plane>::beside(now.possible());
    next.clear(open & beside(reaching<0>(marks)));
    next.mark(open & beside(numbered & ~reaching<1>(places)));
    next.refute(reaching<1>(marks) | (numbered & ~reaching<0>(places)));
  }

  // The walls whose tally is at least their number and so many more.
  template <int more>
  [[nodiscard]] Plane reaching(const Tally<Plane>& tally) const {
    Plane found = Plane::none();
    for (int number = 0; number + more <= 4; ++number)
      found |= with_number[number] & tally.at_least[number + more];
    return found;
  }

  Plane numbered;
  Plane with_number[5];
};

}  // namespace gridsieve::marking
