// Compiled once for each back end but AVX-512, since one puzzle's lines seldom fill the wider
// vector.
#include "core/simd/this_build.hpp"
#include "kinds/binario/climbing.hpp"

namespace gridsieve::binario {
namespace {

template <class Row, class Lanes = simd::BuildLanes<Row>>
constexpr RowSearchKernels<Row> kernels{Propagator<Lanes>::propagate, Propagator<Lanes>::choose,
                                        Climber<Lanes>::climb};

}  // namespace

const SearchKernels SearchKernels::GRIDSIEVE_ISA{
    {kernels<std::uint16_t>, kernels<std::uint32_t>, kernels<std::uint64_t>}};

}  // namespace gridsieve::binario
