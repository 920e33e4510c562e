#include "formats/pattern_kernels.hpp"

#include "grid/random.hpp"
#include "support/back_ends.hpp"

namespace gridsieve {
namespace {

using FastParserKernels = EveryBackEnd;

std::string repeated(const std::string& record, int times) {
  std::string text;
  while (times-- > 0) text += record;
  return text;
}

TEST_P(FastParserKernels, NoticeOneBadByteAnywhere) {
  const std::string zero = repeated("000000\n", 200);
  const std::string one = repeated("111111\n", 200);
  const std::string blank = repeated("......\n", 200);
  const auto match = simd::pick<PatternKernels>(isa()).match;
  for (const bool blanks : {false, true}) {
    const ByteTemplate bytes{zero.data(), one.data(), blanks ? blank.data() : nullptr, 259};
    std::string text = repeated(blanks ? "01.1.0\n" : "011010\n", 200);
    EXPECT_GE(match(bytes, text.data(), 700), 700U);
    for (std::size_t at = 0; at < 700; ++at) {
      const char good = text[at];
      for (const char bad :
           {'2', '/', '\xB0', '\0', good == '\n' ? '0' : '\n', blanks ? '-' : '.'}) {
        text[at] = bad;
        ASSERT_EQ(match(bytes, text.data(), 700), at);
      }
      text[at] = good;
    }
  }
}

TEST_P(FastParserKernels, ExtractEveryCell) {
  Random random(1);
  std::string text(4000, ' ');
  for (char& cell : text) cell = "01."[random.below(3)];
  constexpr std::size_t stride = 301;
  for (int count = 4; count <= 9; ++count) {
    std::array<std::uint32_t, 16> offsets{};
    std::array<std::uint16_t, 16> masks{};
    for (int s = 0; s < count; ++s) {
      offsets[s] = random.below(200);
      masks[s] = static_cast<std::uint16_t>(0xFFFF >> random.below(17));
    }
    const int step = 1 + count % 2;
    const bool invert = count % 3 == 0;
    std::array<std::uint16_t, 128> rows{};
    simd::pick<PatternKernels>(isa()).extract({offsets.data(), masks.data(), count, step},
                                              text.data(), stride, 11, '1', invert,
                                              reinterpret_cast<char*>(rows.data()));
    for (int i = 0; i < 11 * count; ++i) {
      int expected = 0;
      for (int c = 0; c < 16; ++c)
        expected |= int{(text[i / count * stride + offsets[i % count] + c * step] == '1') != invert}
                    << c;
      ASSERT_EQ(rows[i], expected & masks[i % count]);
    }
  }
}

TEST_P(FastParserKernels, PackOnlyCells) {
  const auto pack = simd::pick<PatternKernels>(isa()).pack;
  std::array<std::uint64_t, 2> ones{};
  std::array<std::uint64_t, 2> givens{};
  for (int at = 0; at < 128; ++at) {
    for (int byte = 0; byte < 256; ++byte) {
      std::string text(128, '.');
      text[at] = static_cast<char>(byte);
      const bool given = byte == '0' || byte == '1';
      ASSERT_EQ(pack(text.data(), 2, ones.data(), givens.data()), given || byte == '.');
      if (!given) continue;
      ASSERT_EQ(givens[at / 64], std::uint64_t{1} << at % 64);
      ASSERT_EQ(ones[at / 64] | ones[1 - at / 64], byte == '1' ? givens[at / 64] : 0);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(On, FastParserKernels, back_ends, back_end_name);

}  // namespace
}  // namespace gridsieve
