// The techniques that reason on one line by itself. Each returns the puzzles that it changes.
//
// For `pairs` and `count`, a cell looks at its neighbours and at a count of each colour. `last-one`
// and `line` are a forward and a backward pass over the states of a line: where a stretch of one
// colour starts, and how many of that colour came before. A sign between two cells is one more mask
// on each step. It is sliced as a cell is, into "may be =" and "may be x".
//
// Lines of up to 16 cells have unrolled code. So have even ones up to 24, except on the scalar and
// SSE4.2 back ends. With signs, only even lines up to 14 have. Longer ones use loops, and gain
// less.
#pragma once

#include <type_traits>

#include "kinds/binario/sliced/bits.hpp"

namespace gridsieve::binario {
namespace {

// Those of the puzzles in which the cell's neighbours and the signs between let it have the colour.
template <class Line>
Bits if_neighbours_allow(Line line, int length, int place, int colour, Bits puzzles) {
  if constexpr (std::is_same_v<Line, SignedLine>) {
    const auto allows = [&](int neighbour, int sign) {
      return if_sign_allows(line, sign, false, line[neighbour].may[colour]) |
             if_sign_allows(line, sign, true, line[neighbour].may[1 - colour]);
    };
    if (place > 0) puzzles = puzzles & allows(place - 1, place - 1);
    if (place + 1 < length) puzzles = puzzles & allows(place + 1, place);
  }
  return puzzles;
}

template <class Line, class Length>
Bits apply_pairs(Line line, Length length, bool with_count) {
  Bits counts = all_bits();
  if (!with_count) {
    Bits has_blank = no_bits();
    for_each_place(length, [&](int place) {
      counts = counts & ~(has_blank & line[place].blank());
      has_blank = has_blank | line[place].blank();
    });
  }
  const Bits is_complete[2] = {counts & lacks_of(line, length, 0).none,
                               counts & lacks_of(line, length, 1).none};
  Bits changed = no_bits();
  for_each_place(length, [&](int place) {
    const SlicedCell before = line[place];
    for (const int colour : {0, 1}) {
      // Of any three cells in a row, one has the other colour.
      const auto other = [&](int offset) {
        const int at = place + offset;
        return at < 0 || at >= length ? all_bits() : line[at].may[1 - colour];
      };
      const Bits may = if_neighbours_allow(line, length, place, colour, before.may[colour]) &
                       (other(-2) | other(-1)) & (other(-1) | other(1)) & (other(1) | other(2)) &
                       ~(is_complete[colour] & before.may[1 - colour]);
      changed = changed | (may ^ before.may[colour]);
      line[place].may[colour] = may;
    }
  });
  return changed;
}

// How many cells of a colour a legal line can have before a place where a stretch of that colour
// starts. No stretch is longer than two, so each colour has at least about a third of any part.
struct Band {
  constexpr Band(int length, int place)
      : low(larger(place / 3, length / 2 - (2 * (length - place) + 2) / 3)),
        high(-larger(-(2 * place / 3), (length - place + 2) / 3 - detail::colour_limit(length))) {}

  static constexpr int larger(int a, int b) { return a > b ? a : b; }
  [[nodiscard]] constexpr bool has(int count) const { return count >= low && count <= high; }

  int low;
  int high;
};

// Where the length is not Fixed, a count is not tested against its band. The margins are zero.
constexpr int margin = 3;
constexpr int room_for_band(int length) { return length / 6 + 3 + 2 * margin; }

constexpr bool are_margins_wide_enough() {
  for (int length = 4; length <= max_side; ++length) {
    for (int place = 0; place < length; ++place) {
      const Band band(length, place);
      if (band.high - band.low + 1 + 2 * margin > room_for_band(length)) return false;
      for (int next = place - 2; next <= place + 2; ++next) {
        if (next < 0 || next > length || next == place) continue;
        // The other colour's count at that place.
        const int first = (next < place ? next : place) - band.high;
        const int last = (next < place ? next : place) - band.low;
        const Band other(length, next);
        if (first < other.low - margin || last > other.high + margin) return false;
      }
    }
  }
  return true;
}
static_assert(are_margins_wide_enough());

// A line is stretches of one or two cells, whose colours take turns. A state is the start of one:
// its place, its colour, and how often that colour has come before.
//
//   backward  A state can end the line if its stretch fits the cells, and the next state can.
//   forward   A state is live if it can end the line, and a live state leads to it.
//
// A cell may have a colour if a stretch between two live states gives it that. A sign between two
// cells is one more mask on the steps: `=` forbids a stretch to start at the second, and `x`
// forbids one to go on.
template <class Length>
class LineSolver {
 public:
  static constexpr int room_for_states(int length) {
    return 2 * (length + 1) * room_for_band(length);
  }

  LineSolver(Length length, Bits* states) : length_(length), states_(states) {
    if constexpr (!is_unrolled) {
      for (int i = 0; i < room_for_states(length); ++i) states[i] = no_bits();
    }
    for (const int colour : {0, 1}) {
      const States end = at(length, colour);
      end[end.band.low] = end[end.band.high] = all_bits();
    }
  }

  // Cells change only in the puzzles that are not `spared`.
  template <class Line>
  Bits solve(Line line, Bits spared) {
    for_each_place(length_, [&](auto step) {
      look_back(line, length_ - 1 - step, 0);
      look_back(line, length_ - 1 - step, 1);
    });
    Bits changed = no_bits();
    SlicedCell previous{{no_bits(), no_bits()}};
    for_each_place(length_, [&](auto place) {
      const SlicedCell cell = line[place];
      const Bits possible[2] = {look_forward(line, previous, cell, place, 0),
                                look_forward(line, previous, cell, place, 1)};
      for (const int colour : {0, 1}) {
        const Bits may = possible[colour] | (cell.may[colour] & spared);
        changed = changed | (may ^ cell.may[colour]);
        line[place].may[colour] = may;
      }
      previous = cell;
    });
    return changed;
  }

 private:
  static constexpr bool is_unrolled = !std::is_same_v<Length, int>;

  // Those of one place and colour, by count.
  struct States {
    Bits& operator[](int count) const { return first[count - band.low]; }
    [[nodiscard]] Bits get(int count) const {
      return is_unrolled && !band.has(count) ? no_bits() : (*this)[count];
    }

    Bits* first;
    Band band;
  };

  [[nodiscard]] States at(int place, int colour) const {
    return {states_ + (2 * place + colour) * room_for_band(length_) + margin, Band(length_, place)};
  }

  template <class Line>
  void look_back(Line line, int place, int colour) {
    const bool has_second = place + 1 < length_;
    const Bits fits = line[place].may[colour];
    const Bits first = place > 0 ? if_sign_allows(line, place - 1, true, fits) : fits;
    const Bits second =
        has_second ? if_sign_allows(line, place, false, line[place + 1].may[colour]) : no_bits();
    const States own = at(place, colour);
    const States after_one = at(place + 1, 1 - colour);
    const States after_two = at(place + (has_second ? 2 : 1), 1 - colour);
#pragma GCC unroll 8
    for (int count = own.band.low; count <= own.band.high; ++count) {
      const int others = place - count;
      own[count] = first & (after_one.get(others) | (second & after_two.get(others)));
    }
  }

  // Keeps only the live states of the place. Returns the puzzles in which its cell can have the
  // colour.
  template <class Line>
  Bits look_forward(Line line, const SlicedCell& previous, const SlicedCell& cell, int place,
                    int colour) {
    const States own = at(place, colour);
    if (place == 0) return own[0];
    const States one_before = at(place - 1, 1 - colour);
    const States two_before = at(place > 1 ? place - 2 : 0, 1 - colour);
    const Bits second =
        place > 1 ? if_sign_allows(line, place - 2, false, previous.may[1 - colour]) : no_bits();
    Bits starts = no_bits();
#pragma GCC unroll 8
    for (int count = own.band.low; count <= own.band.high; ++count) {
      const int others = place - count;
      own[count] =
          own[count] & (one_before.get(others - 1) | (second & two_before.get(others - 2)));
      starts = starts | own[count];
    }
    const States before = at(place - 1, colour);
    const States after = at(place + 1, 1 - colour);
    Bits goes_on = no_bits();
#pragma GCC unroll 8
    for (int count = before.band.low; count <= before.band.high; ++count)
      goes_on = goes_on | (before[count] & after.get(place - 1 - count));
    return starts | if_sign_allows(line, place - 1, false, goes_on & cell.may[colour]);
  }

  Length length_;
  Bits* states_;
};

}  // namespace
}  // namespace gridsieve::binario
