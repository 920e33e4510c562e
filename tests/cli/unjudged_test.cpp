// No grid passes without a verdict, and no tidy file gets a warning.
#include <fmt/format.h>
#include "support/program_test.hpp"

namespace gridsieve {
namespace {

const std::string bad_6(36, '1');

class Unjudged : public ProgramTest {
 protected:
  void expect_one_warning(const std::string& input, const std::string& words,
                          const std::string& flags = "") const {
    const Result result = run("gridsieve check -q --report summary " + flags, input);
    EXPECT_THAT(split(result.err),
                ElementsAre(testing::AllOf(HasSubstr("warning"), HasSubstr(words))))
        << input;
    EXPECT_THAT(result.out, HasSubstr("\"warnings\":1,"));
    EXPECT_EQ(run("gridsieve check --strict " + flags, input).status, 2) << input;
  }
  void expect_doubt(const std::string& input, const std::string& words) const {
    const Result result = run("gridsieve check -q --report verdicts", input);
    EXPECT_THAT(result.out, testing::EndsWith("malformed\n")) << input;
    EXPECT_THAT(result.err, HasSubstr(words)) << input;
  }
  void expect_no_warning(const std::string& input, const std::string& flags = "") const {
    EXPECT_THAT(run("gridsieve check " + flags, input).err, Not(HasSubstr("warning"))) << input;
  }
  // Enough for the fast path to be running when the last comes.
  static std::string after_many(const std::string& usual, const std::string& last) {
    std::string text;
    for (int i = 0; i < 40; ++i) text += usual + "\n";
    return text + last + "\n" + last + "\n";
  }
};

TEST_F(Unjudged, ATableRowThatLostItsLineEndIsMalformed) {
  EXPECT_EQ(verdicts("puzzle,solution,id\n" + grid_6 + ",," + bad_6 + ",,\n"), "malformed\n");
}

TEST_F(Unjudged, RowsOfOtherWordsAreNoTitles) {
  for (const std::string word : {"nil", "undefined", "yes"}) {
    const std::string row = "0 " + word + " 1 0\n";
    EXPECT_EQ(verdicts(row + row + row + row + "\n0 1 0 1\n1 0 1 0\n0 0 1 1\n1 1 0 0\n"),
              "malformed\nvalid\n")
        << word;
  }
}

TEST_F(Unjudged, ARowTooManyUnderAHeaderSpoilsItsRecord) {
  EXPECT_EQ(verdicts("3 3\n111\n011\n011\n111\n", "--kind path"), "malformed\n");
  EXPECT_EQ(verdicts("3 3\n1#1\n###\n1#1\n###\n", "--kind nurikabe"), "malformed\n");
  EXPECT_EQ(verdicts("6\n" + block_6 + block_6), "malformed\n");
}

TEST_F(Unjudged, ASolutionInAnySpellingIsJudged) {
  for (const std::string solution : {"1111 1111 1111 1111", "1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1",
                                     "[[1,1,1,1],[1,1,1,1],[1,1,1,1],[1,1,1,1]]"})
    EXPECT_THAT(verdicts(".110/1001/0011/1100 " + solution + "\n"), StartsWith("invalid"))
        << solution;
}

TEST_F(Unjudged, AGridInAnotherFieldIsADoubt) {
  const auto record = [](const std::string& more) {
    return R"({"puzzle": ")" + puzzle_6 + "\", " + more + "}";
  };
  const std::string right = R"("solution": ")" + grid_6 + "\", ";
  expect_doubt(
      after_many(record(R"("solutions": "none")"), record(R"("solutions": ")" + bad_6 + "\"")),
      "'solutions'");
  expect_doubt(record(R"("solutions": [")" + bad_6 + "\"]"), "solutions.0");
  expect_doubt(record(right + R"("answer": ")" + bad_6 + "\""), "'answer'");
  expect_doubt("puzzle,note\n" + after_many(grid_6 + ",fine", grid_6 + "," + bad_6), "-:42:");
  expect_doubt(record(R"("signs": [[0, 1, "="]])"), "signs");
  expect_no_warning(record(right + R"("answer": ")" + grid_6 + "\""));
  expect_no_warning(record(right + R"("answer": ")" + bad_6 + "\""), "--solution-field solution");
}

TEST_F(Unjudged, AGridInAnotherFieldIsSeenInEverySpelling) {
  for (const std::string grid :
       {"[[0, None, 1, 1], [1, 0, 0, 1], [0, 0, 1, 1], [1, 1, 0, 0]]",
        "[(0, nan, 1, 1), (True, False, 0, 1), (0, 0, 1, 1), (1, 1, 0, 0)]",
        "array([[0, 1, 1, 1], [1, 0, 0, 1], [0, 0, 1, 1], [1, 1, 0, 0]], dtype=int8)",
        "[[np.int8(0), 1, 1, 1], [1, 0, 0, 1], [0, 0, 1, 1], [1, 1, 0, 0]]",
        "1.0e+00 <NA> 1 1 1 0 0 1 0 0 1 1 1 1 0 0",
        R"(| A | B | C | D |\n|---|---|---|---|\n|0|1|1|1|\n|1|0|0|1|\n|0|0|1|1|\n|1|1|0|0|)"}) {
    const auto record = [](const std::string& name, const std::string& other) {
      return fmt::format(R"({{"{}": "0101/1010/0011/1100", "x": "{}"}})", name, other);
    };
    expect_doubt(after_many(record("puzzle", "words"), record("puzzle", grid)), "'x'");
    // It may be the puzzle, so the answer must not pass alone.
    EXPECT_THAT(verdicts(after_many(record("answer", "words"), record("answer", grid))),
                testing::EndsWith("valid\nmalformed\nmalformed\n"))
        << grid;
  }
}

TEST_F(Unjudged, AnEmptyAnswerAmongFilledOnesGetsAWarning) {
  const auto record = [](const std::string& answer) {
    return R"({"puzzle": ")" + puzzle_6 + R"(", "answer": )" + answer + "}";
  };
  const std::string filled = record('"' + grid_6 + '"');
  expect_one_warning(after_many(filled, record("\"\"")), "line 41");
  expect_one_warning(after_many(record("null"), filled), "--pairs");
  expect_no_warning(after_many(record("null"), record("\"\"")));
  expect_no_warning(after_many(filled, record("null")), "--pairs");
}

TEST_F(Unjudged, ACommentThatWouldBeARecordGetsAWarning) {
  expect_one_warning(after_many(grid_6, "#" + bad_6), "line 41");
  expect_no_warning("# 2,000 grids from run 1010, 2024/01/01\n##########\n" + grid_6 + "\n");
}

TEST_F(Unjudged, AnEmptyInputBesideOthersGetsAWarning) {
  write("empty", "# nothing\n");
  expect_one_warning(grid_6, "empty: ", "empty -");
  expect_one_warning(grid_6, "empty: ", "- empty");
}

TEST_F(Unjudged, AnotherReadingThatIsAsGoodIsAnError) {
  expect_error("gridsieve generate --size 36 --to blocks | tail -n +2 | gridsieve check",
               "--format blocks");
  out("gridsieve generate --size 6 --count 10 --to npy -o a.npy; /usr/bin/python3 -c \"import "
      "numpy; numpy.save('flat', numpy.load('a.npy').reshape(10, 36))\"");
  expect_error("gridsieve check flat.npy", "--size 6");
  EXPECT_EQ(out("gridsieve check --report verdicts --size 6 flat.npy | uniq -c"),
            "     10 valid\n");
}

TEST_F(Unjudged, ConvertWritesAHalfAsItIsStored) {
  const auto only = [&](const std::string& half, const std::string& record) {
    return out("gridsieve convert --kind nurikabe --to lines --only " + half, record);
  };
  EXPECT_EQ(only("solution", "2./.. 3./##"), "3./##\n");
  EXPECT_EQ(only("solution", "2./.. ../##"), "2./##\n");
  EXPECT_EQ(only("puzzle", "2./##"), "2./..\n");
}

TEST_F(Unjudged, FinishedNurikabeLeaksFromItsPuzzlesOnlyByClues) {
  out("gridsieve generate --kind nurikabe --size 8 --count 30 > grids; gridsieve convert --kind "
      "nurikabe --to puzzlink --only puzzle grids > links");
  const std::string command = "gridsieve dedupe --kind nurikabe grids --against links";
  expect_error(command, "--by clues");
  EXPECT_THAT(run(command + " --by puzzle").err, HasSubstr(" 0 leaks"));
  EXPECT_THAT(run(command + " --by clues").err,
              testing::AllOf(Not(HasSubstr("warning")), HasSubstr("30 leaks")));
}

TEST_F(Unjudged, SolveKeepsItsLinesInStepAndTellsOfALostRule) {
  EXPECT_EQ(run("gridsieve solve --count", puzzle_6 + "\n0123\n" + grid_6 + "\n").out,
            "1\nmalformed\n1\n");
  EXPECT_THAT(run("gridsieve solve", "4x4:AaAaaAaAAAaaaaAAa").err, HasSubstr("--allow-repeats"));
}

TEST_F(Unjudged, WhatGenerateWritesGetsNoWarning) {
  // The counts are those at which a file of grids could also be one grid, or the other way round.
  EXPECT_EQ(out(R"(
    try() {
      # A finished 4x4 task is 16 bare cells, which are read as a row. That warning is right.
      [ "$1 $3" != "task 4" ] || [ "$5" = --minimal ] || return 0
      gridsieve generate -q --to $1 --kind $2 --size $3 --count $4 $5 --seed $RANDOM -o made 2>/dev/null || return 0
      gridsieve check -q --require consistent --kind $2 $([ $1 = masks ] && echo --format masks --size $3) made 2>&1 | grep warning | sed "s/^/$* /" || true
    }
    RANDOM=1
    for format in lines blocks classic csv jsonl json unruly task masks npy puzzlink pzprv3; do
      for shape in '4 1' '4 16' '6 36' '8 64' '16 1' '36 1' '6x16 2'; do
        try $format binario $shape
        try $format path $shape '--faulty 0.5'
      done
      for shape in '4 1' '6 36'; do try $format binario $shape --minimal; try $format binario $shape '--faulty 1'; done
      for shape in '1 3' '2 4' '4 16' '6 36' '16 1' '1x36 36'; do try $format nurikabe $shape; done
    done)"),
            "");
}

TEST_F(Unjudged, TheSamplesGetNoWarning) {
  const std::string command = R"(for file in $(find "$SOURCE/data" -type f ! -name '*.md'); do
      case $file in *nurikabe*) kind=nurikabe;; *path*) kind=path;; *) kind=;; esac
      echo "$file"; gridsieve check -q ${kind:+--kind $kind} "$file" 2>&1 | grep warning || true
    done)";
  EXPECT_THAT(split(out(command)), testing::AllOf(testing::SizeIs(testing::Gt(10U)),
                                                  testing::Each(Not(HasSubstr("warning")))));
}

}  // namespace
}  // namespace gridsieve
