// The techniques up to `line`, with a line in each lane. Each says which blanks take which colour.
#pragma once

#include "kinds/binario/propagation.hpp"

namespace gridsieve::binario {

// The cells next to two of a colour, and those between two.
template <class Bits>
Bits beside_pairs(Bits colour) {
  return (colour << 1 & colour << 2) | (colour >> 1 & colour >> 2);
}
template <class Bits>
Bits between_pairs(Bits colour) {
  return colour << 1 & colour >> 1;
}

template <class Lanes>
struct LineTechniques {
  using Vector = typename Lanes::Vector;

  struct Line {
    Vector cells[2];  // by colour
    Vector blanks;
    Vector lacks[2];  // how many more cells of a colour it can take
    typename Propagator<Lanes>::LaneSigns signs;
  };

  struct Forced {
    Vector zeros;
    Vector ones;
  };

  static Forced by_count(const Line& line) {
    return {Lanes::keep_if(Lanes::is_zero(line.lacks[1]), line.blanks),
            Lanes::keep_if(Lanes::is_zero(line.lacks[0]), line.blanks)};
  }

  // The cells that get the colour from the one before them, and from the one behind.
  static Vector by_sign_before(const Line& line, int colour) {
    return ((line.cells[colour] & line.signs.equal) |
            (line.cells[1 - colour] & line.signs.different))
           << 1;
  }
  static Vector by_sign_behind(const Line& line, int colour) {
    return (line.cells[colour] >> 1 & line.signs.equal) |
           (line.cells[1 - colour] >> 1 & line.signs.different);
  }

  static Forced by_pairs(const Line& line) {
    const auto taking = [&](int colour) {
      const Vector others = line.cells[1 - colour];
      return (beside_pairs(others) | between_pairs(others) | by_sign_before(line, colour) |
              by_sign_behind(line, colour)) &
             line.blanks;
    };
    const Vector zeros = taking(0);
    const Vector ones = taking(1);
    const auto is_last =
        Lanes::is_zero(zeros | ones | (line.blanks & (line.blanks - Lanes::splat(1))));
    const Forced last = by_count(line);
    return {zeros | Lanes::keep_if(is_last, last.zeros), ones | Lanes::keep_if(is_last, last.ones)};
  }

  // The blank that takes the other colour, where a parallel line has `all` its cells of `colour`.
  static Vector by_twin(const Line& line, int colour, Vector all) {
    const Vector differences = (line.lacks[colour] ^ Lanes::splat(1)) | (line.cells[colour] & ~all);
    return Lanes::keep_if(Lanes::is_zero(differences), all & line.blanks);
  }

  // The blanks that `last-one` looks at: those of a line that lacks no more than one of a colour.
  static Vector last_one_blanks(const Line& line) {
    return Lanes::keep_if(Lanes::is_zero(line.lacks[0] >> 1), line.blanks) |
           Lanes::keep_if(Lanes::is_zero(line.lacks[1] >> 1), line.blanks);
  }

  // The cells that are equal in all completions, known ones too. Without any, all get both colours.
  static Forced by_line(const Line& line, int length) {
    Forced forced{line.cells[0], line.cells[1]};
    Propagator<Lanes>::solve_lines(forced.ones, forced.zeros, line.signs, length);
    return forced;
  }
};

}  // namespace gridsieve::binario
