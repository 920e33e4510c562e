#include "support/program_test.hpp"

namespace gridsieve {
namespace {

using Check = ProgramTest;

const std::string mixed = grid_4 + " a label\n" + repeat_4 + "\n" + open_4 + "\n" + puzzle_6 + " " +
                          grid_6 + "\n0101/10\n";

TEST_F(Check, TheStatusSaysTheWorstThatHappened) {
  EXPECT_EQ(run("gridsieve check", grid_4).status, 0);
  EXPECT_EQ(run("gridsieve check", repeat_4).status, 1);
  EXPECT_EQ(run("gridsieve check --max-steps 1", open_4).status, 1);
  EXPECT_EQ(run("gridsieve check", mixed).status, 2);
  expect_error("gridsieve check", "no record", "# only a comment\n");
  EXPECT_EQ(run("gridsieve filter; gridsieve solve && gridsieve dedupe && gridsieve convert --to "
                "csv && gridsieve show")
                .status,
            0);
}

TEST_F(Check, FindingsSayWhereAndWhat) {
  const Result result = run("gridsieve check", mixed + "1110/1001/0011/1100\n");
  EXPECT_THAT(
      split(result.out),
      ElementsAre("-:2: row 2 repeats row 0", "-:3: the puzzle has more than one solution",
                  StartsWith("-:5: row 1 has 2 cells"), "-:6: row 0 has 3 ones and 1 zero"));
  EXPECT_THAT(result.err, testing::AllOf(HasSubstr("6 records: 2 valid, 3 invalid, 1 malformed"),
                                         HasSubstr("lines"), HasSubstr("had blanks")));
  EXPECT_EQ(run("gridsieve check -q", mixed).err, "");
}

TEST_F(Check, FindingsStopAtTwentyUnlessAllAreAskedFor) {
  out("gridsieve generate --size 8 --count 300 --faulty 1 > bad");
  EXPECT_EQ(split(run("gridsieve check --chunk-size 500 bad").out).size(), 20U);
  EXPECT_EQ(split(run("gridsieve check --all bad").out).size(), 300U);
}

TEST_F(Check, JsonReportsHaveTheirKeys) {
  EXPECT_THAT(
      split(out("gridsieve check --report jsonl | jq -c 'del(.message, .rows, .columns, .givens)'",
                mixed)),
      ElementsAre(
          R"({"file":"-","line":1,"record":1,"verdict":"valid","id":"a label"})",
          R"({"file":"-","line":2,"record":2,"verdict":"invalid","reason":"repeat","row":2})",
          R"({"file":"-","line":3,"record":3,"verdict":"invalid","reason":"many-solutions"})",
          R"({"file":"-","line":4,"record":4,"verdict":"valid"})",
          R"({"file":"-","line":5,"record":5,"verdict":"malformed"})"));
  EXPECT_EQ(
      out("gridsieve check --report summary --isa scalar --threads 3 | jq -c '.seconds |= type'",
          mixed),
      R"({"records":5,"valid":2,"invalid":2,"undecided":0,"malformed":1,"grids":2,"puzzles":1,"pairs":1,"skipped":0,"without_blank":0,"titles":0,"warnings":0,)"
      R"("reasons":{"repeat":1,"many-solutions":1},"sizes":{"4x4":3,"6x6":1},"require":"unique","seconds":"number","isa":"scalar","threads":3})"
      "\n");
}

TEST_F(Check, TheSummaryNamesAFlagThatWouldExplainMostFaults) {
  EXPECT_THAT(run("gridsieve check", repeat_4).err, HasSubstr("--allow-repeats"));
  EXPECT_THAT(run("gridsieve check", "01.1/..../01.1/....").err, HasSubstr("--allow-repeats"));
  EXPECT_THAT(run("gridsieve check", open_4 + " " + grid_4).err, HasSubstr("gridsieve score"));
  EXPECT_THAT(run("gridsieve check", "1110/1001/0011/1100").err, Not(HasSubstr("pass --")));
}

TEST_F(Check, ARecordThatALostLineEndMadeALabelIsMalformed) {
  const std::string other_6 = "110010010101101010001101010011101100";
  for (const auto& [record, other] : std::vector<std::pair<std::string, std::string>>{
           {grid_6 + " easy 001", other_6},
           {grid_4 + " seed 7", repeat_4},
           {puzzle_6 + " " + grid_6 + " ", other_6},
           {"4x4u:AaAaaAaAAAaaaaAAa ", "4x4u:aAaAAaAaaaAAAAab"},
           {"https://puzz.link/p?nurikabe/2/2/1i ", "https://puzz.link/p?nurikabe/2/2/i1"}}) {
    std::string whole;
    for (int line = 0; line < 50; ++line) whole += record + "\n";
    const std::string command = "gridsieve check --chunk-size 999";
    EXPECT_EQ(run(command, whole).status, 0);
    write("input", whole + record + other + "\n" + whole);
    const Result result = run(command + " -q input");
    EXPECT_THAT(split(result.out + result.err),
                ElementsAre(StartsWith("input:51: its label holds a grid")));
    EXPECT_THAT(run(command + " --id-field label input").err, HasSubstr("101 valid"));
  }
  EXPECT_THAT(
      run("gridsieve check", grid_6 + " seed 18446744073709551615 at 12:30, from the second run\n")
          .err,
      StartsWith("1 record: 1 valid"));
}

TEST_F(Check, TheFastParserNoticesOneBadByteAnywhere) {
  const std::string line = puzzle_6 + " " + grid_6 + "\r\n";
  std::string input;
  for (std::size_t at = 0; at + 1 < line.size(); ++at) {
    for (int clean = 0; clean < 20; ++clean) input += line;
    input.append(line, 0, at).append("2").append(line, at + 1);
  }
  EXPECT_EQ(out("gridsieve filter --require consistent | uniq -c", input), "   1480 " + line);
}

TEST_F(Check, NoRecordHidesBehindALoneCarriageReturn) {
  for (const std::string& start : {grid_4 + " label", std::string("# comment")}) {
    expect_error("gridsieve check --format lines", "carriage return",
                 start + "\r" + repeat_4 + "\n");
  }
}

TEST_F(Check, BadUsageIsAnErrorThatNamesTheFlag) {
  for (const std::string flag :
       {"--threads 0", "--size 65", "--size 4y4", "--report all", "--format xml", "--isa mmx",
        "--shard 2/2", "--symbols 00", "--max-steps -1", "--max-clue 3", "--hidden 1,1",
        "--frobnicate"}) {
    expect_error("gridsieve check " + flag, flag.substr(0, flag.find(' ')), grid_4);
  }
  expect_error("gridsieve check --isa $(gridsieve info | grep -q neon && echo avx2 || echo neon)",
               "cannot run");
  expect_error("gridsieve check --size 6", "--size", grid_4);
  expect_error("gridsieve", "--help");
}

TEST_F(Check, AHiddenCellCountsAsAOne) {
  EXPECT_EQ(verdicts("110/000/011\n", "--kind path"), "invalid no-path\n");
  EXPECT_EQ(verdicts("110/000/011\n1/\n", "--kind path --hidden 1,1"), "valid\nmalformed\n");
  EXPECT_EQ(verdicts("11/11 11/11\n1./11\n", "--kind path"), "malformed\nmalformed\n");
}

TEST_F(Check, EveryCommandHasHelpWithAnExample) {
  for (const std::string command :
       {"", "check", "filter", "dedupe", "convert", "solve", "generate", "show", "info", "classic",
        "classic binario", "classic nurikabe", "hidden-cell", "hidden-cell solve",
        "hidden-cell judge", "hidden-cell compare"}) {
    EXPECT_THAT(out("gridsieve " + command + " --help | grep -A1 Example:"),
                HasSubstr("gridsieve " + command));
  }
  EXPECT_THAT(out("gridsieve --version"), testing::MatchesRegex("gridsieve [0-9.]+\n"));
}

}  // namespace
}  // namespace gridsieve
