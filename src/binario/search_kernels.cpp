// Compiled once for each back end.
#include "binario/propagation.hpp"
#include "simd/this_build.hpp"

namespace gridsieve::binario {

const SearchKernels SearchKernels::GRIDSIEVE_ISA{
    {Propagator<simd::BuildLanes<std::uint16_t>>::kernels,
     Propagator<simd::BuildLanes<std::uint32_t>>::kernels,
     Propagator<simd::BuildLanes<std::uint64_t>>::kernels}};

}  // namespace gridsieve::binario
