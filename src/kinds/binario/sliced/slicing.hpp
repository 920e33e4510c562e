// From row masks to slices and back.
//
// With masks of 16 bits, a row of puzzle p goes to lane p / 16 of vector p % 16. Transposing the
// bits of those 16 vectors, lane by lane, leaves a vector for each column, with the puzzle at bit
// p.
#pragma once

#include "core/board/transpose.hpp"
#include "kinds/binario/sliced/bits.hpp"

namespace gridsieve::binario {
namespace {

template <class Row>
class Slicing {
 public:
  explicit Slicing(const Slices& slices) : rows_(slices, 0), staged_(as_bits(slices.scratch)) {}

  void load(RowMasks<const void> from, const std::uint32_t* places, int count) const {
    const int height = rows_.count;
    for (int puzzle = 0; puzzle < count; ++puzzle) {
      const std::size_t first = std::size_t{places[puzzle]} * height;
      const Row* givens = static_cast<const Row*>(from.givens) + first;
      const Row* ones = static_cast<const Row*>(from.ones) + first;
      Staged* masks = masks_of(puzzle);
      for (int r = 0; r < height; ++r, masks += 2 * masks_in_a_square) {
        masks[0] = givens[r];
        masks[masks_in_a_square] = ones[r];
      }
    }
    for (int r = 0; r < height; ++r) {
      Bits* const givens = turned(2 * r);
      Bits* const ones = turned(2 * r + 1);
      for (int c = 0; c < rows_.length; ++c) rows_[r][c] = {{~ones[c], ones[c] | ~givens[c]}};
    }
  }

  void store(RowMasks<void> to, const std::uint32_t* places, const PuzzleBits& wanted) const {
    const int height = rows_.count;
    for (int r = 0; r < height; ++r) {
      for (int c = 0; c < side; ++c) {
        const SlicedCell cell =
            c < rows_.length ? rows_[r][c] : SlicedCell{{all_bits(), all_bits()}};
        square(2 * r)[c] = ~cell.blank();
        square(2 * r + 1)[c] = ~cell.may[0];
      }
      if (to.givens != nullptr) turned(2 * r);
      turned(2 * r + 1);
    }
    for (int word = 0; word < Words::count; ++word) {
      for (std::uint64_t left = wanted.words[word]; left != 0; left &= left - 1) {
        const int puzzle = 64 * word + __builtin_ctzll(left);
        const auto copy = [&](void* plane, const Staged* masks) {
          Row* rows = static_cast<Row*>(plane) + std::size_t{places[puzzle]} * height;
          for (int r = 0; r < height; ++r) rows[r] = masks[2 * masks_in_a_square * r];
        };
        if (to.givens != nullptr) copy(to.givens, masks_of(puzzle));
        copy(to.ones, masks_of(puzzle) + masks_in_a_square);
      }
    }
  }

 private:
  using Staged [[gnu::may_alias]] = Row;
  static constexpr int side = 8 * sizeof(Row);
  static constexpr std::ptrdiff_t masks_in_a_vector = 8 * sizeof(Bits) / side;
  // A square has a spare vector, or all of a puzzle's masks would fall in the same few cache sets.
  static constexpr std::ptrdiff_t masks_in_a_square = (side + 1) * masks_in_a_vector;

  // Each row has one for its givens, and then one for its ones.
  [[nodiscard]] Bits* square(std::ptrdiff_t index) const { return staged_ + index * (side + 1); }
  [[gnu::flatten]] Bits* turned(int index) const {
    transpose<std::uint64_t, side>(square(index));
    return square(index);
  }
  [[nodiscard]] Staged* masks_of(int puzzle) const {
    return reinterpret_cast<Staged*>(staged_) + puzzle % side * masks_in_a_vector + puzzle / side;
  }

  Axis rows_;
  Bits* staged_;
};

}  // namespace
}  // namespace gridsieve::binario
