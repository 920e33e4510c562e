// The techniques that reason on one line by itself. Each returns the puzzles that it changes.
#pragma once

#include "binario/sliced/bits.hpp"

namespace gridsieve::binario {
namespace {

template <class Length>
Bits apply_pairs(SlicedLine line, Length length, bool with_count) {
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
      const Bits may = before.may[colour] & (other(-2) | other(-1)) & (other(-1) | other(1)) &
                       (other(1) | other(2)) & ~(is_complete[colour] & before.may[1 - colour]);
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

// A bit for each puzzle, for each count of a band, for each colour.
template <int Longest>
struct Starts {
  static constexpr int widest_band = Longest / 6 + 3;
  Bits of[2][widest_band];
};

// A line is stretches of one or two cells, whose colours take turns. A state is the start of one:
// its place, its colour, and how often that colour has come before.
//
//   backward  A state can end the line if its stretch fits the cells, and the next state can.
//   forward   A state is live if it can end the line, and a live state leads to it.
//
// A cell may have a colour if a stretch between two live states gives it that. A sign between two
// cells would be one more mask on the steps: `=` forbids a stretch to start at the second, and `x`
// forbids one to go on.
template <class Length, int Longest>
class LineSolver {
 public:
  LineSolver(Length length, Starts<Longest>* ends) : length_(length), ends_(ends) {}

  // Cells change only in the puzzles that are not `spared`.
  Bits solve(SlicedLine line, Bits spared) {
    for_each_place(length_, [&](auto step) { look_back(line, length_ - 1 - step); });
    Live live;
    Bits changed = no_bits();
    for_each_place(length_, [&](auto place) {
      const SlicedCell before = line[place];
      SlicedCell after = look_forward(before, place, live);
      for (const int colour : {0, 1}) {
        after.may[colour] = after.may[colour] | (before.may[colour] & spared);
        changed = changed | (after.may[colour] ^ before.may[colour]);
        line[place].may[colour] = after.may[colour];
      }
    });
    return changed;
  }

 private:
  Bits state(const Starts<Longest>& starts, int place, int colour, int count) const {
    const Band band(length_, place);
    return band.has(count) ? starts.of[colour][count - band.low] : no_bits();
  }

  Bits can_end(int place, int colour, int count) const {
    if (place < length_) return state(ends_[place], place, colour, count);
    const bool is_balanced = count == length_ / 2 || count == detail::colour_limit(length_);
    return place == length_ && is_balanced ? all_bits() : no_bits();
  }

  void look_back(SlicedLine line, int place) {
    const Band band(length_, place);
#pragma GCC unroll 2
    for (int colour = 0; colour < 2; ++colour) {
      const Bits first = line[place].may[colour];
      const Bits second = place + 1 < length_ ? line[place + 1].may[colour] : no_bits();
#pragma GCC unroll 6
      for (int count = band.low; count <= band.high; ++count) {
        const int others = place - count;
        ends_[place].of[colour][count - band.low] =
            first & (can_end(place + 1, 1 - colour, others) |
                     (second & can_end(place + 2, 1 - colour, others)));
      }
    }
  }

  // The live states at each place, and the stretches of two that end with its cell, take turns in
  // these.
  struct Live {
    Starts<Longest> starts[2];
    Starts<Longest> doubles[2];  // by the place and count of their start
  };

  // Returns the colours that the cell can have.
  SlicedCell look_forward(const SlicedCell& cell, int place, Live& live) const {
    const int now = place % 2;
    const Band band(length_, place);
    const Band band_before(length_, place > 0 ? place - 1 : 0);
    SlicedCell possible{{no_bits(), no_bits()}};
#pragma GCC unroll 2
    for (int colour = 0; colour < 2; ++colour) {
#pragma GCC unroll 6
      for (int count = band.low; count <= band.high; ++count) {
        // The stretch before this one has the other colour.
        const int others = place - count;
        Bits start = can_end(place, colour, count);
        if (place > 0) {
          const Bits after_double =
              place > 1 ? state(live.doubles[1 - now], place - 2, 1 - colour, others - 2)
                        : no_bits();
          start = start &
                  (state(live.starts[1 - now], place - 1, 1 - colour, others - 1) | after_double);
        }
        live.starts[now].of[colour][count - band.low] = start;
        possible.may[colour] = possible.may[colour] | start;
      }
      if (place == 0) continue;
      Bits goes_on = no_bits();
#pragma GCC unroll 6
      for (int count = band_before.low; count <= band_before.high; ++count) {
        const Bits start = live.starts[1 - now].of[colour][count - band_before.low];
        live.doubles[now].of[colour][count - band_before.low] = start & cell.may[colour];
        goes_on = goes_on | (start & can_end(place + 1, 1 - colour, place - 1 - count));
      }
      possible.may[colour] = possible.may[colour] | (goes_on & cell.may[colour]);
    }
    return possible;
  }

  Length length_;
  Starts<Longest>* ends_;
};

}  // namespace
}  // namespace gridsieve::binario
