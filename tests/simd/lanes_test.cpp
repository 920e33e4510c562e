#include "core/board/board.hpp"
#include "core/board/random.hpp"
#include "simd/probes.hpp"
#include "support/back_ends.hpp"

namespace gridsieve {

const Probes Probes::scalar{};

namespace {

template <class T>
void expect_like_scalar_code(Probe<T> probe) {
  constexpr int part = 16 / sizeof(T);
  Random random(1);
  for (int round = 0; round < 500; ++round) {
    T a[32];
    T b[32];
    for (T& lane : a) lane = static_cast<T>(round == 0 ? ~std::uint64_t{0} : random.next());
    for (T& lane : b)
      lane = static_cast<T>(random.chance(0.4) ? 0 : random.next() >> random.below(64));
    Probed<T> out{};
    probe(a, b, out);
    for (int i = 0; i < out.lanes; ++i) {
      const int source = i / part * part + i % part / 2;
      ASSERT_EQ(out.popcount[i], static_cast<T>(std::popcount(a[i])));
      ASSERT_EQ(out.low[i], (i % 2 == 0 ? a : b)[source]);
      ASSERT_EQ(out.high[i], (i % 2 == 0 ? a : b)[source + part / 2]);
      ASSERT_EQ(out.kept[i], b[i] == 0 ? a[i] : T{0});
      ASSERT_EQ(out.reversed[i], a[out.lanes - part - i / part * part + i % part]);
      ASSERT_EQ(has_bit(out.zero_lanes, i), b[i] == 0);
    }
    ASSERT_LE(out.zero_lanes, low_bits(out.lanes));
    const auto byte = [](const T* of, int i) {
      return reinterpret_cast<const std::uint8_t*>(of)[i];
    };
    for (int i = 0; i < out.lanes * static_cast<int>(sizeof(T)); ++i) {
      ASSERT_EQ(out.shuffled[i], byte(b, i) >= 0x80 ? 0 : byte(a, i / 16 * 16 + byte(b, i) % 16));
      ASSERT_EQ(has_bit(out.zero_bytes, i), byte(b, i) == 0);
    }
  }
}

using Intrinsics = EveryBackEnd;

TEST_P(Intrinsics, AgreeWithScalarCode) {
  if (isa() == Isa::scalar) GTEST_SKIP() << "it has no intrinsics";
  const auto& probes = simd::pick<Probes>(isa()).probe;
  expect_like_scalar_code(probes.narrow);
  expect_like_scalar_code(probes.medium);
  expect_like_scalar_code(probes.wide);
}

INSTANTIATE_TEST_SUITE_P(On, Intrinsics, back_ends, back_end_name);

TEST(Dispatch, RefusesWhatTheProcessorLacks) {
  EXPECT_TRUE(available(best_isa()));
  EXPECT_THROW(simd::require(available(Isa::neon) ? Isa::sse4 : Isa::neon), std::invalid_argument);
}

}  // namespace
}  // namespace gridsieve
