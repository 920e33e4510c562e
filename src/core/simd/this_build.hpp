// For a file that is compiled for each instruction set and once more for the scalar back end.
// GRIDSIEVE_ISA names the build, and BuildLanes are its lanes.
#pragma once

#if defined(GRIDSIEVE_ISA)
#include "core/simd/vector_lanes.hpp"
namespace gridsieve::simd {
template <class T>
using BuildLanes = VectorLanes<T>;
}
#else
#include "core/simd/scalar_lanes.hpp"
#define GRIDSIEVE_ISA scalar
#define GRIDSIEVE_ISA_SCALAR
namespace gridsieve::simd {
template <class T>
using BuildLanes = ScalarLanes<T>;
}
#endif
