#include "formats/fast/pattern_kernels.hpp"

#include "grid/board.hpp"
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
  std::string text(5000, ' ');
  for (char& cell : text) cell = "01."[random.below(3)];
  constexpr std::size_t stride = 301;
  for (int round = 0; round < 600; ++round) {
    const int count = 4 + random.below(6);
    std::array<std::uint32_t, 16> offsets{};
    std::array<std::uint16_t, 16> masks{};
    for (int s = 0; s < count; ++s) {
      // Mostly in order and close together, as rows are.
      offsets[s] = s == 0 || random.chance(0.1)
                       ? random.below(200)
                       : offsets[s - 1] + std::popcount(masks[s - 1]) + random.below(12);
      masks[s] = static_cast<std::uint16_t>(0xFFFF >> random.below(17));
    }
    const int step = 1 + round % 2;
    const bool invert = round % 3 == 0;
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

TEST_P(FastParserKernels, PackEveryCellAndNothingElse) {
  Random random(1);
  for (const Size size : {Size{1, 1}, {4, 4}, {8, 8}, {14, 14}, {3, 33}, {64, 1}, {2, 64}}) {
    for (const int stride : {size.columns, size.columns + 1}) {
      // Of the exact length, so that a sanitizer sees any read past it.
      std::vector<char> text((size.rows - 1) * stride + size.columns, '/');
      Lines ones{};
      Lines givens{};
      for (int cell = 0; cell < size.cells(); ++cell) {
        const auto [r, c] = std::div(cell, size.columns);
        const char symbol = text[r * stride + c] = "01."[random.below(3)];
        ones[r] |= symbol == '1' ? bit_at(c) : 0;
        givens[r] |= symbol != '.' ? bit_at(c) : 0;
      }
      std::array<Lines, 2> found{};
      const auto pack = [&] {
        return simd::pick<PatternKernels>(isa()).pack(text.data(), size, stride, found[0].data(),
                                                      found[1].data());
      };
      ASSERT_TRUE(pack());
      ASSERT_EQ(found, (std::array{ones, givens}));
      for (int cell = 0; cell < size.cells(); ++cell) {
        char& symbol = text[cell / size.columns * stride + cell % size.columns];
        for (int byte = 0; byte < 256; ++byte) {
          symbol = static_cast<char>(byte);
          ASSERT_EQ(pack(), byte == '0' || byte == '1' || byte == '.');
        }
        symbol = '0';
      }
    }
  }
}

INSTANTIATE_TEST_SUITE_P(On, FastParserKernels, back_ends, back_end_name);

}  // namespace
}  // namespace gridsieve
