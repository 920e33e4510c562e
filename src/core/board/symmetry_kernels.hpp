// The least image of each board, as each back end provides it.
#pragma once

#include <cstddef>

#include "core/board/by_width.hpp"

namespace gridsieve {

// A symmetry is a number below 8. Its bits say what is done to a board, in this order.
inline constexpr int transposes = 4;
inline constexpr int mirrors = 2;  // left to right
inline constexpr int flips = 1;    // top to bottom
inline constexpr int symmetry_count = 8;

// Boards of one size, one after another. A Row holds a row or a column.
template <class Row>
struct Planes {
  const Row* ones;
  const Row* marks;  // a second plane, of known cells or of clue cells; null if all are marked
  std::size_t count;
  Size size;
};

struct Symmetries {
  unsigned allowed;  // a bit for each
  Size image_size;   // that all of them give
  bool swap_colours;
};

template <class Row>
struct LeastImages {
  Row* ones;
  Row* marks;       // written only if the boards have them
  Row* reached_by;  // for each board, a bit for each symmetry that gives that image
};

template <class Row>
using FindLeast = void (*)(const Planes<Row>& boards, const Symmetries& symmetries,
                           const LeastImages<Row>& out);

struct SymmetryKernels {
  ByWidth<FindLeast> find_least;
  static const SymmetryKernels scalar, sse4, avx2, avx512, neon;
};

}  // namespace gridsieve
