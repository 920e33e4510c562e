#include "core/simd/dispatch.hpp"

#include <stdexcept>
#include <string>

namespace gridsieve {
namespace {

constexpr unsigned bit(Isa isa) { return 1U << static_cast<unsigned>(isa); }

// xsimd's own detection is wrong in 8.1, so ask the compiler's run-time library.
unsigned detect_isas() {
  unsigned found = bit(Isa::scalar);
#if defined(__x86_64__)
  __builtin_cpu_init();
  if (!__builtin_cpu_supports("sse4.2") || !__builtin_cpu_supports("popcnt")) return found;
  found |= bit(Isa::sse4);
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi") ||
      !__builtin_cpu_supports("bmi2")) {
    return found;
  }
  found |= bit(Isa::avx2);
  if (__builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512cd") &&
      __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512bw")) {
    found |= bit(Isa::avx512);
  }
#elif defined(__aarch64__)
  found |= bit(Isa::neon);
#endif
  return found;
}

}  // namespace

bool available(Isa isa) {
  static const unsigned isas = detect_isas();
  return (isa <= simd::widest_built || isa == Isa::neon) && (isas & bit(isa)) != 0;
}

Isa best_isa() {
  for (const Isa isa : {Isa::avx512, Isa::avx2, Isa::sse4, Isa::neon}) {
    if (available(isa)) return isa;
  }
  return Isa::scalar;
}

std::string_view name(Isa isa) {
  switch (isa) {
    case Isa::scalar: return "scalar";
    case Isa::sse4: return "sse4";
    case Isa::avx2: return "avx2";
    case Isa::avx512: return "avx512";
    case Isa::neon: return "neon";
  }
  return {};
}

void simd::require(Isa isa) {
  if (!available(isa)) {
    throw std::invalid_argument("this processor cannot run " + std::string(name(isa)));
  }
}

}  // namespace gridsieve
