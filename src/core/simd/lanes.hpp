// The thin layer over xsimd, for files that are compiled once for each instruction set.
//
// The linker keeps one copy of an inline function, whichever flags built it, so such files use no
// containers, and everything here takes or returns a type that names the instruction set.
// The intrinsics fill gaps in xsimd 8.1, or replace calls whose meaning changed after it.
#pragma once

#include <cstdint>
#include <xsimd/xsimd.hpp>

namespace gridsieve::simd {

#if defined(GRIDSIEVE_ISA_AVX512)
using Arch = xsimd::avx512bw;
#elif defined(GRIDSIEVE_ISA_AVX2)
using Arch = xsimd::avx2;
#elif defined(GRIDSIEVE_ISA_SSE4)
using Arch = xsimd::sse4_2;
#elif defined(GRIDSIEVE_ISA_NEON)
using Arch = xsimd::neon64;
#else
#error "Add this file to a target with gridsieve_add_kernels()."
#endif

template <class T>
using Lanes = xsimd::batch<T, Arch>;
template <class T>
using Flags = xsimd::batch_bool<T, Arch>;
using Bytes = Lanes<std::uint8_t>;

template <class T>
constexpr int lane_count = static_cast<int>(Lanes<T>::size);

// A vector is one, two or four parts of 16 bytes, and shuffles are cheap only within a part.
constexpr int part_bytes = 16;
constexpr int part_count = lane_count<std::uint8_t> / part_bytes;

template <class To, class From>
inline Lanes<To> as(Lanes<From> lanes) {
  using Register = typename Lanes<To>::register_type;
  return Lanes<To>(reinterpret_cast<Register>(lanes.data));
}

// Part p comes from the 16 bytes at address(p).
template <class T, class Address>
inline Lanes<T> load_parts(Address address) {
#if defined(GRIDSIEVE_ISA_NEON)
  return as<T>(Bytes(vld1q_u8(reinterpret_cast<const std::uint8_t*>(address(0)))));
#else
  const auto part = [&](int p) {
    return _mm_loadu_si128(reinterpret_cast<const __m128i*>(address(p)));
  };
#if defined(GRIDSIEVE_ISA_AVX512)
  __m512i parts = _mm512_castsi128_si512(part(0));
  parts = _mm512_inserti32x4(parts, part(1), 1);
  parts = _mm512_inserti32x4(parts, part(2), 2);
  return _mm512_inserti32x4(parts, part(3), 3);
#elif defined(GRIDSIEVE_ISA_AVX2)
  return _mm256_set_m128i(part(1), part(0));
#else
  return part(0);
#endif
#endif
}

#if defined(GRIDSIEVE_ISA_AVX512)
#define GRIDSIEVE_X86(operation) _mm512_##operation
#elif defined(GRIDSIEVE_ISA_AVX2)
#define GRIDSIEVE_X86(operation) _mm256_##operation
#elif defined(GRIDSIEVE_ISA_SSE4)
#define GRIDSIEVE_X86(operation) _mm_##operation
#endif

// Within each part, a0 b0 a1 b1 ...: `low` takes the first half of that and `high` the second.
template <class T>
inline void interleave(Lanes<T> a, Lanes<T> b, Lanes<T>& low, Lanes<T>& high) {
#if defined(GRIDSIEVE_ISA_NEON)
  low = xsimd::zip_lo(a, b);
  high = xsimd::zip_hi(a, b);
#else
  if constexpr (sizeof(T) == 2) {
    low = GRIDSIEVE_X86(unpacklo_epi16)(a, b);
    high = GRIDSIEVE_X86(unpackhi_epi16)(a, b);
  } else if constexpr (sizeof(T) == 4) {
    low = GRIDSIEVE_X86(unpacklo_epi32)(a, b);
    high = GRIDSIEVE_X86(unpackhi_epi32)(a, b);
  } else {
    low = GRIDSIEVE_X86(unpacklo_epi64)(a, b);
    high = GRIDSIEVE_X86(unpackhi_epi64)(a, b);
  }
#endif
}

// Within each part, byte i is the one at `places[i]`, or zero where that has its top bit.
inline Bytes shuffle_parts(Bytes bytes, Bytes places) {
#if defined(GRIDSIEVE_ISA_NEON)
  return vqtbl1q_u8(bytes, places);
#else
  return GRIDSIEVE_X86(shuffle_epi8)(bytes, places);
#endif
}

// Writes eight bytes, each from the place among `bytes` that a byte of `places` gives.
template <class = Arch>
inline void pick_eight(const std::uint8_t* bytes, const std::uint64_t* places, char* out) {
#if defined(GRIDSIEVE_ISA_NEON)
  vst1_u8(reinterpret_cast<std::uint8_t*>(out), vtbl1_u8(vld1_u8(bytes), vcreate_u8(*places)));
#else
  const auto load = [](const void* from) {
    return _mm_loadl_epi64(static_cast<const __m128i*>(from));
  };
  _mm_storel_epi64(reinterpret_cast<__m128i*>(out), _mm_shuffle_epi8(load(bytes), load(places)));
#endif
}

template <class T>
inline Lanes<T> popcount(Lanes<T> lanes) {
#if defined(GRIDSIEVE_ISA_NEON)
  const uint16x8_t pairs = vpaddlq_u8(vcntq_u8(as<std::uint8_t>(lanes)));
  if constexpr (sizeof(T) == 2) return pairs;
  if constexpr (sizeof(T) == 4) return vpaddlq_u16(pairs);
  if constexpr (sizeof(T) == 8) return vpaddlq_u32(vpaddlq_u16(pairs));
#else
  static constexpr std::uint8_t nibble_counts[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
  const Bytes table = load_parts<std::uint8_t>([](int) { return nibble_counts; });
  const auto count_low_nibbles = [&](Lanes<T> of) {
    return Bytes(GRIDSIEVE_X86(shuffle_epi8)(table, as<std::uint8_t>(of) & Bytes(0x0F)));
  };
  const Bytes counts = count_low_nibbles(lanes) + count_low_nibbles(lanes >> 4);
  if constexpr (sizeof(T) == 8) {
    return GRIDSIEVE_X86(sad_epu8)(counts, Bytes(std::uint8_t{0}));
  } else {
    const Lanes<std::uint16_t> pairs = GRIDSIEVE_X86(maddubs_epi16)(counts, Bytes(1));
    if constexpr (sizeof(T) == 2) return pairs;
    if constexpr (sizeof(T) == 4) return GRIDSIEVE_X86(madd_epi16)(pairs, Lanes<std::uint16_t>(1));
  }
#endif
}

// Bit i is lane i's flag.
template <class T>
inline std::uint64_t flag_bits(Flags<T> flags) {
#if defined(GRIDSIEVE_ISA_AVX512)
  return flags.data;
#elif defined(GRIDSIEVE_ISA_NEON)
  static constexpr T weights[] = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
  const Lanes<T> weighted = Lanes<T>(flags.data) & Lanes<T>::load_unaligned(weights);
  if constexpr (sizeof(T) == 1) {
    return vaddv_u8(vget_low_u8(weighted)) | std::uint64_t{vaddv_u8(vget_high_u8(weighted))} << 8;
  }
  if constexpr (sizeof(T) == 2) return vaddvq_u16(weighted);
  if constexpr (sizeof(T) == 4) return vaddvq_u32(weighted);
  if constexpr (sizeof(T) == 8) return vaddvq_u64(weighted);
#else
  int bits = 0;
  if constexpr (sizeof(T) == 1) bits = GRIDSIEVE_X86(movemask_epi8)(flags.data);
#if defined(GRIDSIEVE_ISA_AVX2)
  if constexpr (sizeof(T) == 2) {
    bits = _mm_movemask_epi8(_mm_packs_epi16(_mm256_castsi256_si128(flags.data),
                                             _mm256_extracti128_si256(flags.data, 1)));
  }
  if constexpr (sizeof(T) == 4) bits = _mm256_movemask_ps(_mm256_castsi256_ps(flags.data));
  if constexpr (sizeof(T) == 8) bits = _mm256_movemask_pd(_mm256_castsi256_pd(flags.data));
#else
  if constexpr (sizeof(T) == 2) {
    bits = _mm_movemask_epi8(_mm_packs_epi16(flags.data, _mm_setzero_si128()));
  }
  if constexpr (sizeof(T) == 4) bits = _mm_movemask_ps(_mm_castsi128_ps(flags.data));
  if constexpr (sizeof(T) == 8) bits = _mm_movemask_pd(_mm_castsi128_pd(flags.data));
#endif
  return static_cast<std::uint32_t>(bits);
#endif
}

// These three serve planes, which have no AVX-512 build.
#if !defined(GRIDSIEVE_ISA_AVX512)
inline bool has_any_bit(Bytes bytes) {
#if defined(GRIDSIEVE_ISA_NEON)
  return vmaxvq_u32(as<std::uint32_t>(bytes)) != 0;
#elif defined(GRIDSIEVE_ISA_AVX2)
  return _mm256_testz_si256(bytes, bytes) == 0;
#else
  return _mm_testz_si128(bytes, bytes) == 0;
#endif
}

// The bytes of `low` from `first` on, and then those of `high`.
template <int first>
inline Bytes join(Bytes low, Bytes high) {
#if defined(GRIDSIEVE_ISA_NEON)
  return vextq_u8(low, high, first);
#elif defined(GRIDSIEVE_ISA_AVX2)
  const __m256i middle = _mm256_permute2x128_si256(low.data, high.data, 0x21);
  if constexpr (first < part_bytes) return _mm256_alignr_epi8(middle, low.data, first);
  if constexpr (first > part_bytes)
    return _mm256_alignr_epi8(high.data, middle, first - part_bytes);
  return middle;
#else
  return _mm_alignr_epi8(high.data, low.data, first);
#endif
}

// Each group of 8 or 16 bytes changes places with its neighbour.
template <int group>
inline Bytes exchange(Bytes bytes) {
#if defined(GRIDSIEVE_ISA_AVX2)
  if constexpr (group < part_bytes) return _mm256_alignr_epi8(bytes.data, bytes.data, group);
#endif
  return join<group>(bytes, bytes);
}
#endif

#undef GRIDSIEVE_X86

// Every lane holds `value`, cut to the lane's width.
template <class T, class Value>
inline Lanes<T> splat(Value value) {
  return Lanes<T>(static_cast<T>(value));
}

template <class T>
inline Flags<T> is_zero(Lanes<T> lanes) {
  return lanes == splat<T>(0);
}

// Clears the lanes whose flag is not set.
template <class T>
inline Lanes<T> keep_if(Flags<T> flags, Lanes<T> lanes) {
#if defined(GRIDSIEVE_ISA_AVX512)
  return select(flags, lanes, splat<T>(0));
#else
  return Lanes<T>(flags.data) & lanes;
#endif
}

template <class T>
inline bool all_set(Flags<T> flags) {
  return flag_bits(flags) == ~std::uint64_t{0} >> (64 - lane_count<T>);
}

}  // namespace gridsieve::simd
