// The batch kernels, as each back end provides them.
#pragma once

#include <cstddef>

#include "core/board/by_width.hpp"
#include "gridsieve/binario.hpp"

namespace gridsieve::binario {

// Grids of one supported size, one after another. A Row holds a row or a column.
template <class Row>
struct Grids {
  const Row* ones = nullptr;
  const Row* givens = nullptr;  // unused for finished grids; `ones` has no bit outside it
  std::size_t count = 0;
  Size size;
  bool allow_repeats = false;
};

// Tango's signs right of the cells of those grids, and below them. Each has a mask for every row.
template <class Row>
struct SignMasks {
  const Row* known[2];
  const Row* differ[2];
};

template <class Row>
struct RowKernels {
  // Finished grids against the rules.
  void (*check)(const Grids<Row>& grids, Verdict* verdicts);
  // The givens of puzzles against the rules.
  void (*check_givens)(const Grids<Row>& puzzles, Verdict* verdicts);
  // Amends the verdicts that `check` gave the solutions, by `pair_verdict`.
  void (*check_pairs)(const Grids<Row>& puzzles, const Grids<Row>& solutions, Verdict* verdicts);
  // Amends the valid verdicts, by `first_broken_sign`.
  void (*check_signs)(const Grids<Row>& grids, const SignMasks<Row>& signs, Verdict* verdicts);
};

struct Kernels {
  ByWidth<RowKernels> rows;
  static const Kernels scalar, sse4, avx2, avx512, neon;
};

// The first blank of grid `index` in reading order, or a valid verdict.
template <class Row>
Verdict first_blank(const Grids<Row>& grids, std::size_t index);

// Likewise. Unless `grids.givens` is null, only a sign between two givens can be broken.
template <class Row>
Verdict first_broken_sign(const Grids<Row>& grids, const SignMasks<Row>& signs, std::size_t index);

// A blank in the solution comes before its verdict `by_rules`, and a changed given after it.
template <class Row>
Verdict pair_verdict(const Grids<Row>& puzzles, const Grids<Row>& solutions, std::size_t index,
                     Verdict by_rules);

}  // namespace gridsieve::binario
