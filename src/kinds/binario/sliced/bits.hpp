// The vector of this build, and the lines of cells that are made of it.
#pragma once

#include <utility>

#include "core/simd/this_build.hpp"
#include "core/simd/unroll.hpp"
#include "gridsieve/detail/lines.hpp"
#include "kinds/binario/sliced/kernels.hpp"

namespace gridsieve::binario {
namespace {

using Words = simd::BuildLanes<std::uint64_t>;
using Bits = Words::Vector;

inline Bits no_bits() { return Words::splat(0); }
inline Bits all_bits() { return Words::splat(~std::uint64_t{0}); }
inline bool has_any(Bits bits) { return Words::lanes_with(bits) != 0; }
inline Bits bits_of(const PuzzleBits& puzzles) { return Words::load(puzzles.words); }
inline void add_to(PuzzleBits& puzzles, Bits more) {
  Words::store(puzzles.words, bits_of(puzzles) | more);
}

// The memory is aligned for vectors.
inline Bits* as_bits(std::uint64_t* words) { return reinterpret_cast<Bits*>(words); }

struct SlicedCell {
  Bits may[2];  // by colour

  [[nodiscard]] Bits blank() const { return may[0] & may[1]; }
};

struct SlicedLine {
  SlicedCell* first;
  std::ptrdiff_t step;

  SlicedCell& operator[](int place) const { return first[place * step]; }
};

struct SignedLine : SlicedLine {
  std::ptrdiff_t to_signs;
};

// Those of the puzzles in which the cell may equal the next, or else differ from it.
inline Bits if_sign_allows(SlicedLine /*line*/, int /*place*/, bool /*differ*/, Bits puzzles) {
  return puzzles;
}
inline Bits if_sign_allows(SignedLine line, int place, bool differ, Bits puzzles) {
  return puzzles & (&line[place])[line.to_signs].may[differ ? 1 : 0];
}

// The rows or the columns.
template <bool HasSigns>
struct AxisOf {
  AxisOf(const Slices& slices, int axis)
      : cells(reinterpret_cast<SlicedCell*>(slices.cells)),
        count(axis == 0 ? slices.size.rows : slices.size.columns),
        length(axis == 0 ? slices.size.columns : slices.size.rows),
        line_step(axis == 0 ? slices.stride : 1),
        cell_step(axis == 0 ? 1 : slices.stride),
        to_signs((axis + 1) * slices.to_signs) {}

  auto operator[](int line) const {
    const SlicedLine plain{cells + line * line_step, cell_step};
    if constexpr (HasSigns) {
      return SignedLine{plain, to_signs};
    } else {
      return plain;
    }
  }

  SlicedCell* cells;
  int count;
  int length;
  std::ptrdiff_t line_step;
  std::ptrdiff_t cell_step;
  std::ptrdiff_t to_signs;
};
using Axis = AxisOf<false>;
using SignedAxis = AxisOf<true>;

// Calls `body` with each place of a line. Where the length is Fixed, so is the place.
template <class Body>
void for_each_place(int length, Body body) {
  for (int place = 0; place < length; ++place) body(place);
}
template <int Length, class Body>
void for_each_place(simd::Fixed<Length> /*length*/, Body body) {
  [&]<int... Places>(std::integer_sequence<int, Places...>) { (body(simd::Fixed<Places>{}), ...); }
  (std::make_integer_sequence<int, Length>{});
}

// The puzzles in which a line lacks no cell of a colour, and those in which it lacks one.
struct Lacks {
  Bits none;
  Bits one;
};

// It counts the cells that may have the other colour, in binary. They are at least half of a line
// with a solution, so the top digit is not needed.
template <int Digits, class Length>
Lacks lacks_of(SlicedLine line, Length length, int colour) {
  Bits digits[Digits];
  for (Bits& digit : digits) digit = no_bits();
  for_each_place(length, [&](int place) {
    if (place % 2 != 0) return;
    const Bits first = line[place].may[1 - colour];
    const Bits second = place + 1 < length ? line[place + 1].may[1 - colour] : no_bits();
    Bits carry = (first & second) | (digits[0] & (first | second));
    digits[0] = digits[0] ^ first ^ second;
    for (int digit = 1; digit < Digits; ++digit) {
      const Bits before = digits[digit];
      digits[digit] = before ^ carry;
      carry = before & carry;
    }
  });
  const auto equals = [&](int count) {
    Bits same = all_bits();
    for (int digit = 0; digit < Digits; ++digit)
      same = same & ((count >> digit & 1) != 0 ? digits[digit] : ~digits[digit]);
    return same;
  };
  return {equals(length / 2), equals(length / 2 + 1)};
}

template <class Length>
Lacks lacks_of(SlicedLine line, Length length, int colour) {
  return length <= 16 ? lacks_of<4>(line, length, colour) : lacks_of<6>(line, length, colour);
}

}  // namespace
}  // namespace gridsieve::binario
