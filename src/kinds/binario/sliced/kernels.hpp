// A puzzle in each bit: the kernels, as each back end provides them.
//
//                  puzzle   0 1 2 3 ... 511
//   cell (r, c)  may be 0   1 0 1 1 ... 1       A blank has both bits, and a known cell one.
//                may be 1   0 1 1 0 ... 1       A cell with neither shows that there is no
//                solution.
//
// One vector holds one such slice of one cell, so rows and columns are the same code with another
// stride. Every technique only clears bits, so where it ends does not depend on the order of steps,
// or on the other puzzles.
#pragma once

#include <cstdint>

#include "gridsieve/size.hpp"

namespace gridsieve::binario {

// Long lines take long to compile, so builds that only test something else may set less.
#ifndef GRIDSIEVE_LONGEST_UNROLLED
#define GRIDSIEVE_LONGEST_UNROLLED 24
#endif

// Lines of these lengths have code of their own, which is several times as fast.
[[gnu::always_inline]] constexpr bool is_unrolled_length(int length) {
  return length <= GRIDSIEVE_LONGEST_UNROLLED && (length <= 16 || length % 2 == 0);
}

// Bit p stands for puzzle p. Kernels use only as many words as their vectors have.
struct alignas(64) PuzzleBits {
  static constexpr int word_count = 8;
  std::uint64_t words[word_count];
};

// Every legal line of one length. Its two halves are paths in a tree that grows from both ends.
// Node 0 is the root, and the others follow in groups that give one cell one colour.
struct LineTree {
  struct Group {
    int place;
    int colour;
    int first;  // of its nodes, whose parents are in earlier groups
    int end;
  };
  struct Line {
    std::uint16_t halves[2];  // their last nodes
  };

  const Group* groups;  // two for each cell
  const std::uint16_t* parents;
  int node_count;
  const Line* lines;
  int line_count;
};

struct Slices {
  Size size;
  int stride;            // cells from one row to the next
  std::uint64_t* cells;  // two vectors for each
  std::uint64_t* scratch;
  // A sign is sliced as a cell is: it may be =, and it may be x. The one right of a cell is so many
  // cells behind it, and the one below it twice as many. 0 if there are none.
  int to_signs;
};

// Row masks, one puzzle after another. Their type is the one that `with_line_type` gives.
template <class Bytes>
struct RowMasks {
  Bytes* givens;
  Bytes* ones;  // with no bit outside the givens
};

// The slices that digging adds, in the order of the cells.
struct DigSlices {
  std::uint64_t* blanks;   // the cells that are taken away
  std::uint64_t* targets;  // the one of those that each puzzle is trying to get back
};

// The techniques take an axis, which is 0 for the rows. They add the puzzles that they change.
struct SliceKernels {
  int puzzles;  // in a vector

  // Puzzle p is the one at `places[p]`.
  void (*load)(const Slices& slices, RowMasks<const void> from, const std::uint32_t* places,
               int count);
  // Only the `wanted` ones. Without `to.givens`, only their ones.
  void (*store)(const Slices& slices, RowMasks<void> to, const std::uint32_t* places,
                const PuzzleBits& wanted);
  void (*survey)(const Slices& slices, PuzzleBits& have_blanks, PuzzleBits& are_impossible);
  // For full grids.
  void (*find_repeats)(const Slices& slices, PuzzleBits& have_repeats);

  // `pairs`, and perhaps `count`.
  void (*by_pairs)(const Slices& slices, int axis, bool with_count, PuzzleBits& changed);
  // `line`, or `last-one`. A line without a completion loses all its bits.
  void (*by_lines)(const Slices& slices, int axis, bool only_last_one, PuzzleBits& changed);
  // These two may leave out the puzzles that are not `among` those.
  void (*by_twins)(const Slices& slices, int axis, const PuzzleBits& among, PuzzleBits& changed);
  void (*by_repeats)(const Slices& slices, int axis, const LineTree& tree, const PuzzleBits& among,
                     PuzzleBits& changed);

  // Makes the cells that are taken away blank again, in these puzzles.
  void (*restart)(const Slices& slices, const DigSlices& dig, const PuzzleBits& which);
  void (*find_blank_targets)(const Slices& slices, const DigSlices& dig, PuzzleBits& found);

  static const SliceKernels scalar, sse4, avx2, avx512, neon;
};

}  // namespace gridsieve::binario
