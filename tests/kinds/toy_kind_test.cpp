// A kind that the program has never heard of goes through the whole engine, from this file alone.
#include <fmt/format.h>
#include <gmock/gmock.h>
#include <set>
#include "front/report/picture.hpp"
#include "read/formats/detect/detect.hpp"
#include "reference/cells.hpp"
#include "run/dedupe/stable_keys.hpp"
#include "run/ops/convert.hpp"
#include "support/in_memory.hpp"

namespace gridsieve {
namespace {

using testing::HasSubstr;

// Hedges: the cells on the two sides of a hedge differ, and the numbers beside a line are the
// lengths of its runs of ones, in order. A line with ? may have any.
namespace hedges {

constexpr Codec of_hedges{.blanks = ".", .marks = "x"};
constexpr Codec of_runs{.blanks = "?", .digits = "123456789"};
constexpr std::array<std::string_view, 5> fields{"right", "down", "rows", "columns", "cols"};
constexpr std::array parts{
    Part{Part::Lies::right_of_cells, of_hedges, std::span(fields).subspan(0, 1)},
    Part{Part::Lies::below_cells, of_hedges, std::span(fields).subspan(1, 1)},
    Part{Part::Lies::beside_rows, of_runs, std::span(fields).subspan(2, 1), true},
    Part{Part::Lies::beside_columns, of_runs, std::span(fields).subspan(3), true}};
constexpr KindTraits traits{
    .name = "hedges",
    .codec = {.blanks = ".", .colours = "01", .in_words = "Write 0, 1 or a dot."},
    .parts = parts};

bool keeps_runs(std::uint64_t ones, const Board& runs, int line) {
  std::vector<std::uint16_t> found;
  for (; ones != 0; ones >>= found.back()) {
    ones >>= std::countr_zero(ones);
    found.push_back(std::countr_one(ones));
  }
  const auto wanted =
      std::span(runs.clues)
          .subspan(clue_index(runs, {line, 0}), std::popcount(runs.clue_cells[line]));
  return wanted.empty() || std::ranges::equal(found, wanted);
}

Verdict verdict_on(const Board& board) {
  if (board.has_blank()) return {Reason::blank};
  for (int r = 0; r < board.size.rows; ++r) {
    const std::uint64_t row = board.ones[r];
    std::uint64_t broken = board.parts[0].ones[r] & ~(row ^ row >> 1);
    if (r + 1 < board.size.rows) broken |= board.parts[1].ones[r] & ~(row ^ board.ones[r + 1]);
    if (broken != 0) return Verdict::in_cell(Reason::repeat, r, std::countr_zero(broken));
    if (!keeps_runs(row, board.parts[2], r)) return Verdict::in_row(Reason::run, r);
  }
  const Lines columns = transposed(board.ones, board.size);
  for (int c = 0; c < board.size.columns; ++c) {
    if (!keeps_runs(columns[c], board.parts[3], c)) return Verdict::in_column(Reason::run, c);
  }
  return {};
}

void judge(Batch& batch, const JudgeOptions& /*options*/) {
  ParsedRecord parsed;
  for (std::size_t i = 0; i < batch.count; ++i) {
    batch.load(i, parsed);
    batch.verdicts[i] =
        verdict_on(parsed.shape.has_solution() ? parsed.solution_with_clues() : parsed.grid);
  }
}

Explanation explain(const ParsedRecord& /*parsed*/, Verdict verdict,
                    const JudgeOptions& /*options*/) {
  if (verdict.place != Place::cell) return {};
  Explanation found{"a hedge has equal cells"};
  found.marks[verdict.row] = bit_at(verdict.column);
  return found;
}

const KindRules rules{
    .kind = &traits,
    .default_level = Level::complete,
    .judge = judge,
    .explain = explain,
    .check_puzzle = [](const ParsedRecord&, const JudgeOptions&) { return Verdict{}; }};

}  // namespace hedges

class ToyKind : public testing::Test {
 protected:
  static void SetUpTestSuite() { add_kind(hedges::rules); }

  // What `line_for` says of each record.
  template <class LineFor>
  std::vector<std::string> each(std::string_view input, LineFor line_for) {
    std::vector<std::string> lines;
    std::string unused;
    ByteSource source = ByteSource::memory(input);
    const auto edit = [&](const Chunk& chunk, Page&) {
      std::size_t place = 0;
      chunk.records.for_each([&](const Record& record) {
        lines.push_back(record.malformed() ? record.problem()
                                           : line_for(record, chunk.records, place));
        ++place;
      });
      return true;
    };
    check(Config(settings), source, {.names_malformed = true, .edit = edit},
          Destination::memory(unused), listener);
    return lines;
  }

  std::vector<std::string> verdicts(std::string_view input) {
    return each(input, [](const Record& record, auto&&...) { return to_string(record.verdict()); });
  }

  std::string converted(std::string_view input, const Format& format) {
    std::string text;
    ByteSource source = ByteSource::memory(input);
    convert(Config(settings), source, {.format = &format, .to = Destination::memory(text)},
            listener);
    return text;
  }

  Settings settings{.read = {.kind = &hedges::traits, .kind_given = true}};
  Listener listener;
  const std::string clues = ":x./..:..x:1,1/2:2/1/?";
  const std::string right = "101/110" + clues;
};

TEST_F(ToyKind, IsJudged) {
  EXPECT_THAT(
      verdicts(right + "\n111/110" + clues + "\n101/100" + clues +
               "\n011/110:x./..:..x:2/2:2/2/?\n" + ".../..." + clues + " 101/110\n.../..." + clues +
               " 101/111\n1:::1:1\n"),
      testing::ElementsAre("valid", "invalid repeat cell 0 0", "invalid run row 1",
                           "invalid run column 0", "valid", "invalid repeat cell 0 2", "valid"));
}

TEST_F(ToyKind, IsMalformedIfItsPartsDoNotFit) {
  EXPECT_THAT(
      verdicts(right + "\n101/110\n101/110:x./..:..x:1,1/2\n101/110:x./..:..x:1,1:2/1/?\n" +
               "101/110:x../...:..x:1,1/2:2/1/?\n101/110:=./..:..x:1,1/2:2/1/?\n" + right +
               ":1\n121/110" + clues + "\n"),
      testing::ElementsAre("valid", HasSubstr("lacks its right"), HasSubstr("lacks its columns"),
                           HasSubstr("in its rows, there are 1, but the grid has room for 2"),
                           HasSubstr("there are 2x3, but the grid has room for 2x2"),
                           HasSubstr("in its right, row 0"), HasSubstr("too many colons"),
                           HasSubstr("Write 0, 1 or a dot.")));
}

TEST_F(ToyKind, IsReadFromFields) {
  EXPECT_EQ(
      converted(
          R"({"grid": [[1, 0, 1], [1, 1, 0]], "right": ["x.", ".."], "down": [[null, null, "x"]],)"
          R"( "rows": [[1, 1], [2]], "cols": [2, 1, null]})",
          lines_format),
      right + "\n");
  EXPECT_EQ(
      converted("grid,right,down,rows,columns\n101/110,x./..,..x,\"1,1/2\",\"[2, 1, None]\"\n",
                lines_format),
      right + "\n");
  EXPECT_THAT(listener.warnings, testing::IsEmpty());
}

TEST_F(ToyKind, IsWrittenWholeOrNotAtAll) {
  // So many that the fast path would take them, if it could.
  std::string lines;
  for (int i = 0; i < 200; ++i)
    lines += fmt::format(
        "0.10/1001/0110/1001:x../.../.../...:..../..../...x:?/?/?/1,{}:?/?/?/? "
        "0110/1001/0110/1001\n",
        i + 1);
  int held = 0;
  for (const Format* format : all_formats()) {
    if (!format->holds(&hedges::traits)) {
      EXPECT_THROW(converted(lines, *format), Failure) << format->name;
      continue;
    }
    EXPECT_EQ(converted(converted(lines, *format), lines_format), lines) << format->name;
    ++held;
  }
  EXPECT_EQ(held, 4);
}

TEST_F(ToyKind, IsScored) {
  settings.scores = true;
  settings.read.solution_field = "reply";
  const std::string start = R"({"puzzle": ".../...)" + clues + R"(", "reply": "It is\n)";
  EXPECT_THAT(verdicts(start +
                       R"(1 0 1\n1 1 0"})"
                       "\n" +
                       start +
                       R"(1 0 1\n1 0 0"})"
                       "\n"),
              testing::ElementsAre("valid", "invalid run row 1"));
}

// A puzzle as one picture, with its cells at the even places, and its runs as text.
struct Drawn {
  [[nodiscard]] Drawn transposed() const {
    return {reference::transpose(picture), {runs[1], runs[0]}};
  }
  [[nodiscard]] Drawn flipped() const {
    Drawn other = *this;
    std::ranges::reverse(other.picture);
    std::ranges::reverse(other.runs[0]);
    for (std::string& column : other.runs[1]) std::ranges::reverse(column);
    return other;
  }
  [[nodiscard]] std::string line() const {
    std::array<std::vector<std::string>, 4> planes;
    for (std::size_t r = 0; r < picture.size(); ++r) {
      for (std::size_t c = 0; c < picture[r].size(); ++c) {
        std::vector<std::string>& plane = planes[r % 2 * 2 + c % 2];
        plane.resize(r / 2 + 1);
        plane.back() += picture[r][c];
      }
    }
    return fmt::format("{}:{}:{}:{}:{}\n", fmt::join(planes[0], "/"), fmt::join(planes[1], "/"),
                       fmt::join(planes[2], "/"), fmt::join(runs[0], "/"), fmt::join(runs[1], "/"));
  }

  reference::Cells picture;
  std::array<std::vector<std::string>, 2> runs;
};

// With so little in it that many are equal, or differ in one part only.
Drawn sparse_puzzle(Random& random) {
  const Size size{2 + random.below(2), 2 + random.below(2)};
  Drawn drawn{
      reference::Cells(2 * size.rows - 1, std::string(2 * size.columns - 1, '.')),
      {std::vector<std::string>(size.rows, "?"), std::vector<std::string>(size.columns, "?")}};
  for (int things = 1 + random.below(3); things > 0; --things) {
    const int r = random.below(2 * size.rows - 1);
    const int c = random.below(2 * size.columns - 1);
    if (r % 2 + c % 2 < 2 && random.chance(0.6)) {
      drawn.picture[r][c] = r % 2 + c % 2 == 1 ? 'x' : "01"[random.below(2)];
    } else {
      (random.chance(0.5) ? drawn.runs[0][r / 2] : drawn.runs[1][c / 2]) =
          std::array{"1", "1,2", "2,1"}[random.below(3)];
    }
  }
  return drawn;
}

TEST_F(ToyKind, HasEqualKeysExactlyForItsTurnsAndMirrors) {
  Random random(25);
  std::string input;
  std::vector<std::string> least_images;
  for (int round = 0; round < 600; ++round) {
    Drawn drawn = sparse_puzzle(random);
    std::set<std::string> images;
    for (int step = 0; step < 8; ++step) {
      drawn = step % 2 == 0 ? drawn.transposed() : drawn.flipped();
      input += *images.insert(drawn.line()).first;
    }
    least_images.insert(least_images.end(), 8, *images.begin());
  }
  std::vector<std::optional<StableKey>> of_chunk;
  const auto keys = each(input, [&](const Record&, const Records& records, std::size_t place) {
    if (place == 0) of_chunk = stable_keys(records, {By::puzzle, settings.judge});
    return in_hex(of_chunk[place].value());
  });
  ASSERT_EQ(keys.size(), least_images.size());
  std::map<std::string, std::string> key_of, image_of;
  for (std::size_t i = 0; i < keys.size(); ++i) {
    ASSERT_EQ(key_of.emplace(least_images[i], keys[i]).first->second, keys[i]) << least_images[i];
    ASSERT_EQ(image_of.emplace(keys[i], least_images[i]).first->second, least_images[i]);
  }
  EXPECT_THAT(key_of.size(), testing::AllOf(testing::Gt(200U), testing::Lt(600U)));
}

TEST_F(ToyKind, IsDrawn) {
  std::string svg;
  const auto drawn = each("1../..." + clues + " 111/110\n", [&](const Record& record, auto&&...) {
    const Picture picture = picture_of({"-", record}, settings.judge);
    svg = draw_svg(picture);
    return draw_text(picture, false);
  });
  EXPECT_EQ(drawn.at(0), R"(-:1: record 1: invalid repeat cell 0 0
a hedge has equal cells
     2    1    ?
1,1 [1]*x 1    1    0
               x
  2  1    1    0    1
     0    1    2
   [ ] given   * fault

)");
  for (const char* text : {">x</text>", ">1 1</text>", ">?</text>"})
    EXPECT_THAT(svg, HasSubstr(text));
}

}  // namespace
}  // namespace gridsieve
