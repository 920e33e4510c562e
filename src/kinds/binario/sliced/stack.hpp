// As many puzzles of one size as a vector has bits, and the techniques on all of them at once.
#pragma once

#include <span>
#include <vector>

#include "gridsieve/binario_difficulty.hpp"
#include "kinds/binario/sliced/puzzle_set.hpp"

namespace gridsieve::binario {

// It keeps its memory from one load to the next.
class Stack {
 public:
  explicit Stack(Isa isa);

  [[nodiscard]] int capacity() const { return kernels_->puzzles; }
  [[nodiscard]] bool allows_repeats() const { return allow_repeats_; }
  [[nodiscard]] const SliceKernels& kernels() const { return *kernels_; }
  [[nodiscard]] const Slices& slices() const { return slices_; }

  // The highest rung that it has for the size. `repeat` needs a list of the legal lines.
  static Difficulty highest_rung(Size size);

  // Whether so many puzzles are done sooner together than one at a time.
  [[nodiscard]] bool is_worth_loading(std::size_t count, Size size) const;

  // The places must last while the puzzles are in use. Returns all the puzzles. `signs` is empty,
  // or has those right of the cells and those below, as if they were grids of the same size.
  PuzzleSet load(Size size, bool allow_repeats, RowMasks<const void> from,
                 std::span<const std::uint32_t> places,
                 std::span<const RowMasks<const void>> signs = {});
  void store(RowMasks<void> to, const PuzzleSet& wanted) const;

  // The next three return the puzzles `among` these that they change.

  // Applies the techniques up to `top` that reason on a line by itself.
  PuzzleSet sweep(int axis, Difficulty top, const PuzzleSet& among);
  PuzzleSet apply_twins(const PuzzleSet& among);
  PuzzleSet apply_repeats(const PuzzleSet& among);

  struct Survey {
    PuzzleSet have_blanks;
    PuzzleSet are_impossible;
  };
  [[nodiscard]] Survey survey() const;
  // For full grids. None if repeats are allowed.
  [[nodiscard]] PuzzleSet with_repeats() const;

 private:
  const SliceKernels* kernels_;
  std::vector<PuzzleBits> cells_;
  std::vector<PuzzleBits> scratch_;
  Slices slices_{};
  bool allow_repeats_ = false;
  std::span<const std::uint32_t> places_;
};

// Makes room for so many vectors of the kernels, aligned as they need.
std::uint64_t* room_for_vectors(std::vector<PuzzleBits>& memory, std::size_t count,
                                const SliceKernels& kernels);

}  // namespace gridsieve::binario
