#include "read/formats/fast/pattern_kernels.hpp"

#include <cmath>
#include <utility>
#include "core/board/board.hpp"
#include "core/board/random.hpp"
#include "read/formats/fast/graph.hpp"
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
  const auto match = simd::pick<PatternKernels>(isa()).match_many;
  for (const bool blanks : {false, true}) {
    const ByteTemplate bytes{zero.data(), one.data(), blanks ? blank.data() : nullptr, nullptr,
                             259};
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
    const int step = 1 + round % longest_step;
    std::array<std::uint8_t, 16 * longest_step> shuffles{};
    shuffles.fill(high_byte);
    for (int c = 0; c < 16; ++c)
      shuffles[c * step / 16 * 16 + c] = static_cast<std::uint8_t>(c * step % 16);
    const bool invert = round % 3 == 0;
    std::array<std::uint16_t, 128> rows{};
    simd::pick<PatternKernels>(isa()).pack_many(
        {offsets.data(), masks.data(), count, step, step, shuffles.data()}, text.data(), stride, 11,
        '1', invert, reinterpret_cast<char*>(rows.data()));
    for (int i = 0; i < 11 * count; ++i) {
      int expected = 0;
      for (int c = 0; c < 16; ++c)
        expected |= int{(text[i / count * stride + offsets[i % count] + c * step] == '1') != invert}
                    << c;
      ASSERT_EQ(rows[i], expected & masks[i % count]);
    }
  }
}

TEST_P(FastParserKernels, NarrowWideCellsWhereverTheyLie) {
  Random random(2);
  using Cells = std::vector<std::pair<std::string, std::string>>;
  const Cells words{{"1.000000000000000000e+00,", "\xFF,"},
                    {"-1.0,", "\xFE,"},
                    {"1.0,", "\xFD,"},
                    {"0,", "0,"},
                    {"-1.,", "-1.,"},
                    {"\xFF", "\x80"}};
  const Cells clues{{"12,", "\x8C,"},   {"99/", "\xE3/"}, {"7,", "7,"},
                    {"123,", "1\x97,"}, {"05,", "05,"},   {"#", "#"}};
  for (int round = 0; round < 400; ++round) {
    const Cells& cells = round % 2 == 0 ? words : clues;
    std::string text;
    std::string expected;
    for (int left = random.below(60); left > 0; --left) {
      const auto& [wide, narrow] = cells[random.below(static_cast<int>(cells.size()))];
      text += wide;
      expected += narrow;
    }
    std::string found(text.size() + write_slack, ' ');
    const WideCells wide =
        round % 2 == 0
            ? WideCells{{{"1.000000000000000000e+00", 24}, {"-1.0", 4}, {"1.0", 3}}, 3, 24}
            : WideCells{.longest = 2};
    found.resize(simd::pick<PatternKernels>(isa()).narrow(
        (text + std::string(100, '1')).c_str(), text.size(), wide, found.data(), SIZE_MAX));
    ASSERT_EQ(found, expected);
  }
}

TEST_P(FastParserKernels, NarrowOnlySmallIntegers) {
  std::vector<std::int64_t> items;
  std::string expected;
  for (int i = 0; i < 20; ++i) {
    items.insert(items.end(), {0, 1, -1, 9, 10, -2, 255, 257, std::int64_t{1} << 32});
    expected.append("\0\1\xFF\x09\x7F\x7F\x7F\x7F\x7F", 9);
  }
  std::string found(items.size(), ' ');
  simd::pick<PatternKernels>(isa()).narrow_integers(reinterpret_cast<const char*>(items.data()),
                                                    items.size(), 8, found.data());
  EXPECT_EQ(found, expected);
}

TEST_P(FastParserKernels, NarrowOnlySmallFloats) {
  const auto expect_narrowed = [&](const auto& some) {
    std::vector<std::ranges::range_value_t<decltype(some)>> items;
    std::string expected;
    for (int i = 0; i < 20; ++i) {
      items.insert(items.end(), some.begin(), some.end());
      expected.append("\0\0\1\2\xFF\xFF\x7F\x7F\x7F\x7F", 10);
    }
    std::string found(items.size(), ' ');
    simd::pick<PatternKernels>(isa()).narrow_floats(reinterpret_cast<const char*>(items.data()),
                                                    items.size(), sizeof(items[0]), found.data());
    EXPECT_EQ(found, expected);
  };
  expect_narrowed(std::vector<double>{0, -0.0, 1, 2, -1, NAN, INFINITY, -2, 0.5, 1 + 0x1p-52});
  expect_narrowed(
      std::vector<float>{0, -0.0F, 1, 2, -1, -NAN, -INFINITY, 256, 1e-40F, 1 + 0x1p-23F});
  expect_narrowed(std::vector<std::uint16_t>{0, 0x8000, 0x3C00, 0x4000, 0xBC00, 0x7C01, 0x7C00,
                                             0xC000, 1, 0x3C01});
}

TEST_P(FastParserKernels, PackArraysOfEveryWidth) {
  Random random(5);
  for (int round = 0; round < 4000; ++round) {
    const int columns = 1 + round % 64;
    const std::size_t rows = 1 + random.below(20);
    const std::size_t line_bytes = columns <= 16 && round % 3 > 0   ? 2
                                   : columns <= 32 && round % 5 > 0 ? 4
                                                                    : 8;
    const bool has_blanks = random.chance(0.5);
    // What lies behind the rows must not count.
    std::string cells(rows * columns + 64, '\7');
    for (std::size_t i = 0; i < rows * columns; ++i)
      cells[i] = static_cast<char>(1 - random.below(has_blanks ? 3 : 2));
    const bool fits = random.chance(0.6);
    if (!fits)
      cells[random.below(static_cast<int>(rows) * columns)] =
          "\2\xFE\x80\xFF"[random.below(has_blanks ? 3 : 4)];
    std::string ones(rows * line_bytes + write_slack, '\xFF');
    std::string known = ones;
    ASSERT_EQ(simd::pick<PatternKernels>(isa()).pack_array(cells.data(), rows, columns, line_bytes,
                                                           ones.data(),
                                                           has_blanks ? known.data() : nullptr),
              fits);
    for (std::size_t bit = 0; fits && bit < 8 * line_bytes * rows; ++bit) {
      const std::size_t column = bit % (8 * line_bytes);
      const char cell = std::cmp_less(column, columns)
                            ? cells[bit / (8 * line_bytes) * columns + column]
                            : '\xFF';
      ASSERT_EQ((ones[bit / 8] >> bit % 8 & 1) != 0, cell == 1);
      ASSERT_EQ((known[bit / 8] >> bit % 8 & 1) != 0, !has_blanks || cell != '\xFF');
    }
  }
}

TEST_P(FastParserKernels, UnescapeWhereverTheEscapesLie) {
  Random random(4);
  using Pieces = std::vector<std::pair<std::string, std::string>>;
  const Pieces json{{"\\n", "\n"},
                    {"\\\"", "\""},
                    {"\\\\", "\\"},
                    {"n", "n"},
                    {"a longer text", "a longer text"}};
  const Pieces csv{{"\"\"", "\""}, {"\\", "\\"}, {"n", "n"}, {"a longer text", "a longer text"}};
  for (int round = 0; round < 1000; ++round) {
    const Pieces& pieces = round % 2 == 0 ? json : csv;
    std::string text;
    std::string expected;
    for (int left = random.below(50); left > 0; --left) {
      const auto& [spelt, meant] = random.chance(0.6) ? pieces.back() : pieces[random.below(4)];
      text += spelt;
      expected += meant;
    }
    const std::string padded = text + std::string(200, '"');
    std::string found(padded.size(), ' ');
    const char* at = padded.data();
    char* out = found.data();
    simd::pick<PatternKernels>(isa()).unescape(at, at + text.size(), round % 2 == 0 ? '\\' : '"',
                                               out);
    ASSERT_EQ(std::string(found.data(), out), expected);
  }
}

TEST_P(FastParserKernels, ScanJsonWhereverABlockEnds) {
  const KeyNames names{.rule_lengths = {1, 1}};
  const Watch watch{.fewest_rows = 4, .names = &names};
  std::vector<HoleText> texts(most_doubts + 1);
  const auto is_taken = [&](std::size_t spaces, const std::string& value) {
    const std::string text = '[' + std::string(spaces, ' ') + value + "]" + std::string(200, ' ');
    const char* end = &text[spaces + value.size() + 2];
    Doubts doubts{texts.data(), 0};
    return simd::pick<PatternKernels>(isa()).scan_json(text.data(), end + 1, doubts, watch) == end;
  };
  for (std::size_t spaces = 0; spaces < 70; ++spaces) {
    for (const char* good :
         {R"({"a" : [-0.5e+3, 10, null, -Infinity], "": {}})", R"("\\\"\u00e9\/")", R"("é网😀")"})
      ASSERT_TRUE(is_taken(spaces, good)) << spaces << good;
    for (const char* bad : {"01",
                            "1.",
                            "-",
                            "1e",
                            "1 2",
                            "1,",
                            "nul",
                            "nulll",
                            "[}",
                            R"({"a"})",
                            R"({"a":1,})",
                            R"({1:2})",
                            R"("a":1)",
                            R"("\u00g9")",
                            R"("\a")",
                            "\"\t\"",
                            "\"\xC3\"",
                            "\"\xC0\x80\"",
                            "\"\xE0\x9F\x80\"",
                            "\"\xED\xA0\x80\"",
                            "\"\xF4\x90\x80\x80\"",
                            "\"\xF0\x9F\x98\""})
      ASSERT_FALSE(is_taken(spaces, bad)) << spaces << bad;
  }
}

// A pattern for a JSON string, then four rows of twelve spaced cells, then a line end.
class OneRecord final : WalkHost {
 public:
  explicit OneRecord(bool has_clues) : has_clues_(has_clues) {
    shuffles_.fill(high_byte);
    for (int c = 0; c < 12; ++c) shuffles_[c / 8 * 16 + c] = static_cast<std::uint8_t>(2 * c % 16);
  }

  // Whether the walk takes the text.
  bool takes(std::string text, Isa isa) {
    const std::string zeros = repeated("0 ", 200);
    const std::string all_ones = repeated(has_clues_ ? "# " : "1 ", 200);
    const std::string blanks = repeated(". ", 200);
    const std::string least_clues = repeated(std::string("\xFF\0", 2), 200);
    const std::array<std::uint32_t, 8> offsets{0, 24, 48, 72};
    const std::array<std::uint16_t, 8> masks{0xFFF, 0xFFF, 0xFFF, 0xFFF};
    LayoutNode layout{
        .bytes = {zeros.data(), all_ones.data(), blanks.data(), least_clues.data(), 95},
        .segments = {offsets.data(), masks.data(), 4, 2, 2, shuffles_.data()},
        .one = has_clues_ ? '#' : '1',
        .blank = '.'};
    std::array<LayoutNode*, 96> table{};
    table[95] = &layout;
    const Spelling spelling{.by_stop_offset = table.data(), .stop_offsets = 96, .stop = '\n'};
    GridHole hole{.first = &spelling};
    const Ending ending{.lines = 1, .ends_itself = true};
    Edge last{
        .head = {'\n'}, .head_mask = {0xFF}, .length = 1, .rule = {Hole::end}, .ending = &ending};
    Edge grid{.rule = {Hole::puzzle}, .next = &last, .grids = &hole};
    const Edge name{.rule = {Hole::json_value}, .next = &grid};
    std::array<BatchPlace, place_forms> places{};
    places.fill({.ones = {reinterpret_cast<char*>(ones.data())},
                 .others = {reinterpret_cast<char*>(others.data())},
                 .room = 1});
    const std::size_t length = text.size();
    text.resize(length + 512);
    Item item{};
    Watch watch{};
    std::ranges::fill(watch.shortest_grid, UINT32_MAX);
    Walk walk{.first = &name,
              .watches = &watch,
              .host = this,
              .places = places.data(),
              .text = text.data(),
              .end = text.data() + length,
              .layers = has_clues_ ? Layers::clues : Layers::colours,
              .at = text.data(),
              .items = &item,
              .items_end = &item + 1};
    simd::pick<PatternKernels>(isa).walk(walk);
    return item.length == length;
  }

  std::array<std::uint16_t, 40> ones{};
  std::array<std::uint16_t, 40> others{};
  std::vector<std::uint8_t> clues;

 private:
  void make_room(std::uint32_t /*place*/, std::uint32_t /*records*/) override { FAIL(); }
  void note_sightings(const Ending& /*ending*/, std::uint32_t /*line*/) override { FAIL(); }
  Meets meets(const HoleText& /*value*/, unsigned /*condition*/) override { return Meets::unknown; }
  bool keep_id(const HoleText& /*value*/, TextSpan& /*id*/) override { return false; }
  bool settle_doubts(std::uint32_t /*place*/) override { return false; }
  void add_clues(std::uint32_t /*place*/, int /*grid*/, const std::uint8_t* numbers,
                 std::size_t count) override {
    clues.assign(numbers, numbers + count);
  }

  bool has_clues_;
  std::array<std::uint8_t, 32> shuffles_{};
};

TEST_P(FastParserKernels, WalkPacksEveryCellAndRefusesAnyOtherByte) {
  Random random(3);
  for (int round = 0; round < 60; ++round) {
    const bool has_clues = round % 2 == 0;
    OneRecord record(has_clues);
    std::string text = '"' + std::string(round, 'a') + '"';
    std::array<std::uint16_t, 4> ones{};
    std::array<std::uint16_t, 4> others{};
    std::vector<std::uint8_t> clues;
    for (int cell = 0; cell < 48; ++cell) {
      const char symbol = (has_clues ? ".#19" : ".101")[random.below(4)];
      text.append({symbol, cell < 47 ? ' ' : '\n'});
      ones[cell / 12] |= (symbol == (has_clues ? '#' : '1') ? 1 : 0) << cell % 12;
      others[cell / 12] |= (symbol != '.' && symbol != '#' ? 1 : 0) << cell % 12;
      if (has_clues && symbol > '0') clues.push_back(symbol - '0');
    }
    ASSERT_TRUE(record.takes(text, isa()));
    EXPECT_TRUE(std::equal(ones.begin(), ones.end(), record.ones.begin()));
    EXPECT_TRUE(std::equal(others.begin(), others.end(), record.others.begin()));
    EXPECT_EQ(record.clues, clues);
    for (std::size_t at = 0; at < text.size(); ++at) {
      for (const char bad : {'\0', '\x1F', '\xB1', '\xFF', '\\'})
        ASSERT_FALSE(record.takes(std::string(text).replace(at, 1, 1, bad), isa())) << at;
    }
  }
}

INSTANTIATE_TEST_SUITE_P(On, FastParserKernels, back_ends, back_end_name);

}  // namespace
}  // namespace gridsieve
