// Inputs that could pass for something that they are not.
#include <fmt/format.h>
#include "support/program_test.hpp"

namespace gridsieve {
namespace {

class Misread : public ProgramTest {
 protected:
  // Writes what the Python prints to the file `input`.
  void make_input(const std::string& python) const {
    write("make.py", "import itertools, json\n" + python);
    out("/usr/bin/python3 make.py > input");
  }
};

TEST_F(Misread, NoRowOfDigitsAndDotsIsTakenForANumber) {
  for (const int side : {4, 6}) {
    make_input(
        fmt::format("for row in itertools.product('01.-', repeat={0}):\n"
                    "  print(json.dumps([''.join(row)] + ['.' * {0}] * ({0} - 1)))",
                    side));
    const std::string expected = out("jq -r 'join(\"/\")' input | gridsieve convert --to lines");
    for (const char* shape :
         {"cat", "jq -c '{puzzle: .}'", "jq -c '{puzzle: tojson}'", "jq -s ."}) {
      for (const char* flags : {"", " --chunk-size 50"})
        EXPECT_TRUE(out(fmt::format("{} input | gridsieve convert --to lines{}", shape, flags)) ==
                    expected)
            << shape;
    }
  }
  make_input("print(json.dumps({'puzzle': ['%.2f' % int(c) for c in '0101101000111100']}))");
  EXPECT_EQ(out("gridsieve convert --to lines input"), grid_4 + "\n");
}

TEST_F(Misread, AKeyThatComesTwiceIsMalformedAtAnyDepth) {
  const std::string twice = fmt::format(R"({{"p": "{}", "p": "{}"}})", grid_4, repeat_4);
  for (const auto& [input, path] : {std::pair(twice, "p"),
                                    {"{\"m\": [" + twice + "]}", "m.0.p"},
                                    {"grid,grid\n" + grid_4 + "," + repeat_4, "grid"}}) {
    const Result result =
        run(std::string("gridsieve check -q --report verdicts --puzzle-field ") + path, input);
    EXPECT_EQ(result.out, "malformed\n") << input;
    EXPECT_THAT(result.err, HasSubstr("has two values")) << input;
  }
}

TEST_F(Misread, XAsAClueIsSeenAmongManyRecordsAndBlackXIsNot) {
  out("gridsieve generate --kind nurikabe --size 5 --count 3000 --faulty 0.2 | tr '#' x > black");
  const std::string check = "gridsieve check -q --kind nurikabe --report summary ";
  EXPECT_EQ(run(check + "black").err, "");
  for (const char* doubtful : {".2.4./...../.x.../2..../...2.", ".x#x./####./#x.#./x####/.#.x#"}) {
    out(fmt::format("sed '2000i {}' black > input", doubtful));
    EXPECT_THAT(run(check + "input").err, testing::ContainsRegex("input:2000: .* may be a clue"));
    expect_error(check + "input", "\"malformed\":1,");
  }
}

TEST_F(Misread, AdviceOnAKeyedDocumentReadsAllOfIt) {
  for (const char* layout : {"", ", indent=2"}) {
    out("gridsieve generate --size 8 --count 380 --puzzles | tr '01.' '12-' > pairs");
    make_input(fmt::format(
        "def block(g): return '8 8\\n' + '\\n'.join(' '.join(g[r:r + 8]) for r in range(0, 64, "
        "8))\n"
        "data = {{f'{{n}}_8x8': dict(zip(('problem', 'solution'), map(block, line.split())))\n"
        "        for n, line in enumerate(open('pairs'))}}\n"
        "print(json.dumps({{'about': {{c: [c] for c in 'abcdefghijklmnopqrstuvwxyz'}}, 'data': "
        "data}}{}))",
        layout));
    expect_error("gridsieve check -q input", "Pass --symbols 12 --records data if");
    EXPECT_EQ(out("gridsieve check input --symbols 12 --records data --report summary | jq .valid"),
              "380\n");
  }
}

TEST_F(Misread, AdviceDoesNotPartAPuzzleFromItsSolution) {
  make_input(
      "print(json.dumps({'set': {'q': '.110/1001/0011/1100', 'a': '0110/1001/0011/1100'}}))");
  expect_error("gridsieve check -q input", "Pass --puzzle-field set.q --solution-field set.a if");
}

TEST_F(Misread, AdviceNeverFoldsRowsIntoGridsOrFindsNoValidRecord) {
  out("gridsieve generate --size 16 --puzzles | gridsieve convert --only puzzle --to blocks | sed "
      "-n 2,17p > rows");
  const std::string check = " | gridsieve check -q 2>&1";
  EXPECT_THAT(run("tr . 2 < rows" + check).out, HasSubstr("Pass --symbols 012 if"));
  EXPECT_THAT(run("jq -Rn '{cells: [inputs]}' rows" + check).out,
              HasSubstr("Pass --puzzle-field cells if"));
  for (const char* input : {"head -n 15 rows", "echo 000222/222222/222222/222222/222222/222222",
                            "printf 'x\\n%.0s' {1..24}"})
    EXPECT_THAT(run(input + check).out, Not(testing::ContainsRegex("Pass --(format|size|symbols)")))
        << input;
}

TEST_F(Misread, ATableOnOneLongLineIsReadRowByRow) {
  for (const int count : {5000, 500'000}) {
    make_input(fmt::format("print(json.dumps({{'id': list(range({0})), 'puzzle': ['{1}'] * {0}}}))",
                           count, grid_6));
    for (const char* source : {"input", "< <(cat input)"})
      EXPECT_EQ(out(fmt::format("gridsieve check --report summary {} | jq .valid", source)),
                fmt::format("{}\n", count));
  }
  make_input("for _ in 'ab': print(json.dumps({'tokens': list(range(50000)), 'puzzle': '" + grid_6 +
             "'}))");
  EXPECT_EQ(out("gridsieve check --report verdicts input"), "valid\nvalid\n");
}

TEST_F(Misread, ATableMayHaveTenThousandColumns) {
  for (const char* name : {"c%d", "feature_%d", "feature_%08d"}) {
    make_input(
        fmt::format("print(*('{}' % n for n in range(10000)), 'puzzle', sep=',')\n"
                    "for _ in range(20): print(*[0.123456789] * 10000, '{}', sep=',')",
                    name, grid_4));
    for (const char* flags : {"", "--format csv"})
      EXPECT_EQ(out(fmt::format("gridsieve check --report summary input {} | jq .valid", flags)),
                "20\n")
          << name;
  }
}

// First in the output of `filter`, such a record would make it look like UTF-16.
TEST_F(Misread, ALinkWithZeroBytesInItsAddressIsMalformed) {
  using namespace std::string_literals;
  for (const auto& [format, start, rest] :
       {std::tuple{"puzzlink", "http", "://puzz.link/p?nurikabe/2/2/1i\n"},
        {"puzzlink", "http", "://puzz.link/p?pzprv3/nurikabe/1/2/1 ./\n"},
        {"unruly", "http", "://example.org/unruly.html#4x4:aAaAAaAaaaAAAAaaa\n"}}) {
    const std::string link = start + std::string(rest);
    EXPECT_EQ(verdicts(link + start + "\0a\0"s + rest, "--require consistent --format "s + format),
              "valid\nmalformed\n")
        << link;
  }
}

TEST_F(Misread, ASizeLineAboveADamagedGridIsNoTinyGrid) {
  const std::string whole = "AAAB/CCCB/DDDB/DDDD\n";
  for (const std::string size : {"4\n", "4x10\n"}) {
    EXPECT_EQ(verdicts(whole + size + "AAAB/CCB/DDDB/DDDD\n" + whole,
                       "--kind star-battle --require consistent"),
              "valid\nmalformed\nmalformed\nvalid\n")
        << size;
  }
  EXPECT_EQ(verdicts("4\n", "--kind star-battle --format lines --size 1"), "valid\n");
}

TEST_F(Misread, AHeaderThatLostItsBlockIsNoTinyGrid) {
  const std::string flags = " --format blocks --require consistent";
  for (const std::string kind : {"star-battle", "hitori", "akari", "nurikabe"}) {
    for (const char* header : {"4\n", "4 4\n", "4\r\n\r\n", "12"})
      EXPECT_EQ(verdicts(header, "--kind " + kind + flags), "malformed\n") << kind << header;
  }
  EXPECT_EQ(verdicts("4\n", "--kind star-battle --size 1" + flags), "valid\n");
  EXPECT_EQ(verdicts("1 1\n4\n", "--kind star-battle" + flags), "valid\n");
  EXPECT_EQ(verdicts("123\n", "--kind hitori" + flags), "valid\n");
}

TEST_F(Misread, TheFastPathTakesNoLoneHeaderForAGrid) {
  std::string blocks;
  std::string expected;
  for (int i = 0; i < 200; ++i) {
    blocks += "2.\n\n";
    expected += "valid\n";
  }
  EXPECT_EQ(verdicts(blocks + "13\n\n2.\n\n", "--kind nurikabe --format blocks"),
            expected + "malformed\nvalid\n");
}

TEST_F(Misread, ARowWithSignsThatStartsLikeAGivenIsNoList) {
  for (const std::string top : {"0 0 1=.\n- - - -\n", "0 0 1x.\n\n", "4\n0 0 1|.\n- - - -\n"}) {
    EXPECT_EQ(verdicts(top + ". . 1 .\n- - - -\n. 0 . .\n- - = -\n. . . .\n",
                       "--kind tango --format blocks --origin 0 --require consistent"),
              "valid\n")
        << top;
  }
}

TEST_F(Misread, AConditionThatNothingMeetsWarnsInEveryCommand) {
  write("input", R"({"v": 0.10, "n": 1e3, "text": "1.10", "puzzle": ")" + grid_4 + "\"}\n");
  EXPECT_EQ(out("gridsieve check input --report verdicts --where v=1e-1 --where n=1000"),
            "valid\n");
  for (const char* command : {"check", "filter", "dedupe", "solve", "show", "convert --to csv",
                              "split --into a=1 --into b=1"})
    expect_error(fmt::format("gridsieve {} -q --strict input --where text=1.1", command),
                 "warning: no record meets --where");
}

}  // namespace
}  // namespace gridsieve
