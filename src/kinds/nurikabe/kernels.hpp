#pragma once

#include <cstddef>

#include "core/board/by_width.hpp"
#include "gridsieve/verdict.hpp"

namespace gridsieve::nurikabe {

// Finished grids of one supported size, one after another.
template <class Row>
struct Finished {
  const Row* black;
  const Row* clue_cells;
  const std::uint16_t* clues;
  std::size_t count;
  Size size;
};

template <class Row>
using Check = void (*)(const Finished<Row>& grids, Verdict* verdicts);

struct Kernels {
  ByWidth<Check> check;
  static const Kernels scalar, sse4, avx2, avx512, neon;
};

}  // namespace gridsieve::nurikabe
