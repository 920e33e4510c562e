// Records with any other fields stay on the fast path, and are read as the general reader reads
// them.
#include <fmt/format.h>
#include <fmt/ranges.h>
#include "core/board/random.hpp"
#include "read/formats/fast/graph.hpp"
#include "read/formats/values/loose_json.hpp"
#include "support/back_ends.hpp"
#include "support/in_memory.hpp"
#include "system/io/buffer.hpp"

namespace gridsieve {
namespace {

// Random JSON, as Python may write it.
class JsonMaker {
 public:
  explicit JsonMaker(int seed) : random(26, seed), is_compact_(seed % 3 == 0) {}

  std::string string(int longest) {
    std::string text;
    const int script = random.below(std::size(scripts));
    for (int left = random.below(longest + 1); left > 0; --left)
      text += any_of(scripts[random.chance(0.8) ? script : random.below(std::size(scripts))]);
    return '"' + text + '"';
  }

  std::string value(int depth) {
    switch (random.below(depth > 0 ? 9 : 6)) {
      case 0: return string(random.chance(0.2) ? 400 : 12);
      case 1: return any_of({"true", "false", "null", "NaN", "Infinity", "-Infinity", "0", "-0.0"});
      case 2: return std::to_string(random.below(2000) - 500);
      case 3:
        return fmt::format("{}",
                           (random.below(2000) - 1000.5) * std::pow(1.37, random.below(200) - 100));
      case 4:
        return fmt::format("{}{}", random.next() | 1,
                           random.chance(0.5) ? std::to_string(random.next()) : "");
      case 5: return string(3);
      case 6: return '[' + joined(some(depth > 2 ? 3 : 20, [&] { return value(depth - 1); })) + ']';
      case 7:
        return '{' + joined(some(4, [&] { return member(string(6), value(depth - 1)); })) + '}';
      default: {
        const int levels = random.below(random.chance(0.1) ? 150 : 4);
        return std::string(levels, '[') + value(depth - 1) + std::string(levels, ']');
      }
    }
  }

  template <class Make>
  std::vector<std::string> some(int most, Make make) {
    std::vector<std::string> all(random.below(most + 1));
    std::ranges::generate(all, make);
    return all;
  }
  [[nodiscard]] std::string member(const std::string& key, const std::string& its_value) const {
    return key + (is_compact_ ? ":" : ": ") + its_value;
  }
  [[nodiscard]] std::string joined(const std::vector<std::string>& all) const {
    return fmt::to_string(fmt::join(all, is_compact_ ? "," : ", "));
  }
  std::string any_of(const std::vector<std::string>& all) {
    return all[random.below(static_cast<int>(all.size()))];
  }

  Random random;

 private:
  static inline const std::vector<std::string> scripts[]{
      {"the ", "Row", "s", "i", "g", "h", "7", "0", "1", ".", ", ", "-", "{", "}", "[", ":", "'"},
      {"\\n", "\\\"", "\\\\", "\\t", "\\/", "\\r", "\\b", "\\f", "\\u001b", "k", "m"},
      {"网", "格", "。", "한", "글", "ग्रि", "ड", "😀", "\xF4\x8F\xBF\xBF"},
      {"с", "е", "т", "π", "λ", "é", "ß", "ع", " "},
      {"\\u7f51", "\\u683C", "\\u0441", "\\u00e9", "\\ud83d\\ude00", "\\ud83d"}};

  bool is_compact_;
};

// Of sides 4 and 6. They need not be valid.
std::string some_grid(Random& random, int side, std::string_view symbols) {
  std::string cells;
  for (int left = side * side; left > 0; --left)
    cells += symbols[random.below(static_cast<int>(symbols.size()))];
  return '"' + cells + '"';
}

std::string as_csv_field(std::string_view text) {
  std::string field = "\"";
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return field + '"';
}

// `rare` is the value of a field in every hundredth record.
std::string corpus_of(int seed, bool is_csv, const std::string& rare = "1") {
  JsonMaker maker(seed);
  std::string text = is_csv ? "a,level,puzzle,b,c,solution,rare\n" : "";
  for (int record = 0; record < 2000; ++record) {
    const int side = 4 + 2 * maker.random.below(2);
    const std::string puzzle = some_grid(maker.random, side, "01..");
    const std::string solution = some_grid(maker.random, side, "01");
    const std::string level = maker.any_of({"\"easy\"", "\"hard\"", "3"});
    const std::string last = record % 100 == 99 ? rare : "1";
    if (is_csv) {
      const auto other = [&] { return as_csv_field(maker.value(2)); };
      const std::array others{other(), other(), other()};
      text += fmt::format("{},{},{},{},{},{},{}\n", others[0], level, puzzle, others[1], others[2],
                          solution, as_csv_field(last));
      continue;
    }
    std::vector<std::string> members = maker.some(record % 50 == 0 ? 60 : 5, [&] {
      const std::string key = maker.string(6);
      return maker.member(key, maker.value(3));
    });
    for (const auto& [key, value] : {std::pair{"\"puzzle\"", puzzle},
                                     {"\"solution\"", solution},
                                     {"\"level\"", level},
                                     {"\"rare\"", last}})
      members.push_back(maker.member(key, value));
    maker.random.shuffle(std::span(members));
    text += '{' + maker.joined(members) + "}\n";
  }
  return text;
}

struct AllThatWasRead {
  std::string records;
  std::vector<std::string> warnings;
  std::size_t count = 0;
  std::size_t taken_fast = 0;
};

AllThatWasRead read_all(std::string_view text, ReadOptions options, Isa isa) {
  AllThatWasRead all;
  const Reporter cells{.edit = [&](const Chunk& chunk, Page& page) {
    all.count += chunk.records.count();
    all.taken_fast += chunk.records.fast_count;
    chunk.records.for_each([&](const Record& record) {
      page.text +=
          fmt::format("{} {} {}\n", record.number(), record.line(), to_string(record.verdict()));
    });
    return true;
  }};
  ByteSource source = ByteSource::memory(text);
  Listener listener;
  check(Config({.read = std::move(options),
                .judge = {.level = Level::consistent, .isa = isa},
                .run = {.threads = 1}}),
        source, cells, Destination::memory(all.records), listener);
  all.warnings = listener.warnings;
  return all;
}

class OtherFields : public EveryBackEnd {
 protected:
  static AllThatWasRead expect_fast_and_equal(const std::string& text, ReadOptions options) {
    AllThatWasRead fast = read_all(text, options, isa());
    options.general_reader_only = options.cell_by_cell = true;
    const AllThatWasRead general = read_all(text, options, isa());
    EXPECT_EQ(fast.count, 2000U);
    EXPECT_GE(fast.taken_fast, 1900U);
    EXPECT_EQ(general.taken_fast, 0U);
    EXPECT_TRUE(fast.records == general.records);
    EXPECT_EQ(fast.warnings, general.warnings);
    return fast;
  }
};

TEST_P(OtherFields, OfAnyTypeScriptAndDepthLeaveNineteenInTwentyOnTheFastPath) {
  for (int seed = 0; seed < 4; ++seed) {
    SCOPED_TRACE(seed);
    const std::string text = corpus_of(seed, seed == 3);
    EXPECT_FALSE(contains(expect_fast_and_equal(text, {}).records, "malformed"));
    expect_fast_and_equal(text, {.conditions = {{"level", seed == 1 ? "3.0" : "easy"}}});
  }
}

TEST_P(OtherFields, StillRaiseTheirDoubtsWhereverTheCauseIs) {
  const std::string grid = "\"0110/1001/0011/1100\"";
  const std::string rows = "[[0, 1, 1, 0], [1, 0, 0, 1], [0, 0, 1, 1], [1, 1, 0, 0]]";
  int seed = 4;
  for (const auto& [rare, words] : std::vector<std::pair<std::string, std::string>>{
           {"{\"a\": [1, " + grid + "]}", "'rare.a.1' holds another grid"},
           {"[{\"b\": " + rows + "}]", "'rare.0.b' holds another grid"},
           {"[\"" + rows + "\"]", "'rare.0' holds another grid"},
           {"[101010010101101010010101101010010101]", "'rare.0' holds another grid"},
           {"[\"4\\u00784u:q\"]", "'rare.0' holds another grid"},
           {"{\"e\": [{\"Signs\": [1]}]}", " rules"},
           {"{\"c\": {\"\\u0073igns\": \"=\"}}", " rules"},
           {"{\"d\": \"{'constraints': [1]}\"}", " rules"}}) {
    SCOPED_TRACE(rare);
    ++seed;
    const std::string text = corpus_of(seed, seed % 4 == 2, rare);
    EXPECT_TRUE(contains(expect_fast_and_equal(text, {}).records, "malformed"));
    EXPECT_THAT(expect_fast_and_equal(text, {.kind_given = true, .is_judged = false}).warnings,
                testing::Contains(testing::HasSubstr(words)));
  }
}

TEST_P(OtherFields, AreScannedAsSimdjsonParsesThem) {
  const KeyNames names{.rule_lengths = {1, 1}};
  const Watch watch{.fewest_rows = 4, .names = &names};
  std::vector<HoleText> texts(most_doubts + 1);
  simdjson::dom::parser parser;
  std::array<int, 2> outcomes{};
  for (int round = 0; round < 20'000; ++round) {
    JsonMaker maker(round);
    std::string text = '[' + std::string(maker.random.below(64), ' ') + maker.value(2) + ']';
    for (int left = round % 3; left > 0; --left) {
      const std::string stray = maker.any_of(
          {"",     "\"",   "\\",   ",",    ":",    "[",    "]",    "{",   "}",    " ",
           "0",    "1",    "-",    "+",    ".",    "e",    "u",    "n",   "\x01", "\x80",
           "\xA0", "\xC0", "\xC3", "\xE0", "\xED", "\xF0", "\xF4", "\xF5"});
      const int at = 1 + maker.random.below(static_cast<int>(text.size()) - 1);
      text.replace(at, maker.random.below(2), stray);
    }
    const std::string padded = text + '\n' + std::string(read_slack, '1');
    Doubts doubts{texts.data(), 0};
    const char* end = padded.data() + text.size();
    const char* after =
        simd::pick<PatternKernels>(isa()).scan_json(padded.data(), end + 1, doubts, watch);
    const bool is_scanned = after != nullptr && trim({after, end}).empty();
    const ParsedJson parsed = parse_json(parser, text);
    ++outcomes[is_scanned ? 1 : 0];
    ASSERT_TRUE(is_scanned
                    ? parsed.error == simdjson::SUCCESS
                    : round % 3 != 0 && (parsed.error != simdjson::SUCCESS || parsed.was_loose))
        << text;
  }
  EXPECT_THAT(outcomes, testing::Each(testing::Gt(5000)));
}

INSTANTIATE_TEST_SUITE_P(On, OtherFields, back_ends, back_end_name);

}  // namespace
}  // namespace gridsieve
