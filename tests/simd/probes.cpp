// Compiled once for each instruction set.
#include "probes.hpp"

#include "core/simd/lanes.hpp"

namespace gridsieve {
namespace {

template <class T>
void probe_lanes(const T* first, const T* second, Probed<T>& out) {
  using namespace simd;
  const auto a = Lanes<T>::load_unaligned(first);
  const auto b = Lanes<T>::load_unaligned(second);
  Lanes<T> low;
  Lanes<T> high;
  interleave(a, b, low, high);
  out.lanes = lane_count<T>;
  popcount(a).store_unaligned(out.popcount);
  low.store_unaligned(out.low);
  high.store_unaligned(out.high);
  keep_if(is_zero(b), a).store_unaligned(out.kept);
  load_parts<T>([&](int part) {
    return first + (part_count - 1 - part) * (part_bytes / sizeof(T));
  }).store_unaligned(out.reversed);
  shuffle_parts(as<std::uint8_t>(a), as<std::uint8_t>(b) & Bytes(0x8F))
      .store_unaligned(out.shuffled);
  out.zero_lanes = flag_bits(is_zero(b));
  out.zero_bytes = flag_bits(is_zero(as<std::uint8_t>(b)));
}

}  // namespace

const Probes Probes::GRIDSIEVE_ISA{
    {probe_lanes<std::uint16_t>, probe_lanes<std::uint32_t>, probe_lanes<std::uint64_t>}};

}  // namespace gridsieve
