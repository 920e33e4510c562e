// The choice among the builds of a kernel.
#pragma once

#include <array>

#include "gridsieve/isa.hpp"

namespace gridsieve::simd {

inline constexpr std::array all_isas{Isa::scalar, Isa::sse4, Isa::avx2, Isa::avx512, Isa::neon};

// A build for one machine may leave out the x86-64 back ends that it cannot run.
inline constexpr Isa widest_built = Isa::GRIDSIEVE_WIDEST_ISA;

// Throws std::invalid_argument if this processor lacks the back end.
void require(Isa isa);

// A table of kernels has a static member for each back end, defined by that back end's build.
// One without `avx512` runs its AVX2 build there.
template <class Table>
const Table& pick(Isa isa) {
  require(isa);
#if defined(__x86_64__)
  if constexpr (widest_built >= Isa::avx512 && requires { Table::avx512; }) {
    if (isa == Isa::avx512) return Table::avx512;
  }
  if constexpr (widest_built >= Isa::avx2) {
    if (isa == Isa::avx512 || isa == Isa::avx2) return Table::avx2;
  }
  if (isa == Isa::sse4) return Table::sse4;
#elif defined(__aarch64__)
  if (isa == Isa::neon) return Table::neon;
#endif
  return Table::scalar;
}

}  // namespace gridsieve::simd
