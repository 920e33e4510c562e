// The rules that need only the planes of marks and of clues, as each back end provides them.
#pragma once

#include <cstddef>

#include "core/board/by_width.hpp"
#include "gridsieve/verdict.hpp"

namespace gridsieve::marking {

enum class Kernel : std::uint8_t {
  none,
  off_clues,
  edges_apart,
  corners_apart,
  connected,
  unseen,
  lit
};

// Boards of one size, one after another.
template <class Row>
struct Marked {
  const Row* marks;
  const Row* clue_cells;
  std::size_t count;
  Size size;
};

// Gives each board the verdict `reason` at its first cell at fault, or a valid one.
template <class Row>
using FindFaults = void (*)(Kernel kernel, Reason reason, const Marked<Row>& boards,
                            Verdict* verdicts);

struct Kernels {
  ByWidth<FindFaults> find_faults;
  static const Kernels scalar, sse4, avx2, avx512, neon;
};

}  // namespace gridsieve::marking
