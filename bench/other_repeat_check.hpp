#pragma once

#include "kinds/binario/kernels.hpp"

namespace gridsieve::bench {

template <class Row>
using Check = void (*)(const binario::Grids<Row>& grids, Verdict* verdicts);

// Each back end with the repeat check that it does not ship for the size.
struct OtherRepeatCheck {
  ByWidth<Check> check;
  static const OtherRepeatCheck scalar, sse4, avx2, avx512, neon;
};

}  // namespace gridsieve::bench
