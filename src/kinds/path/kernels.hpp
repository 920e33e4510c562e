#pragma once

#include <cstddef>

#include "core/board/by_width.hpp"
#include "gridsieve/verdict.hpp"

namespace gridsieve::path {

// Matrices of one supported size, one after another.
template <class Row>
struct Matrices {
  const Row* rows;
  std::size_t count;
  Size size;
  int hidden_row;
  std::uint64_t hidden_bit;  // zero if there is no hidden cell
};

template <class Row>
using Check = void (*)(const Matrices<Row>& matrices, Verdict* verdicts);

struct Kernels {
  ByWidth<Check> check;
  static const Kernels scalar, sse4, avx2, avx512, neon;
};

}  // namespace gridsieve::path
