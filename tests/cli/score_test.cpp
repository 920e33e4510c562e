#include "support/program_test.hpp"

namespace gridsieve {
namespace {

class Score : public ProgramTest {
 protected:
  static std::string record(const std::string& puzzle, const std::string& output,
                            const std::string& more = "") {
    return R"({"puzzle": ")" + puzzle + R"(", "output": ")" + output + '"' + more + "}\n";
  }
  [[nodiscard]] std::string scored(const std::string& output, const std::string& flags = "") const {
    return run(score_ + "--report verdicts " + flags, record(open_4, output)).out;
  }
  const std::string score_ = "gridsieve score --solution-field output ";
  const std::string other_4_ = "0101/1010/0110/1001";
};

TEST_F(Score, EveryCaseGetsItsVerdict) {
  for (const auto& [file, kind] :
       {std::pair("answers", "binario"), {"answers-nurikabe", "nurikabe"}}) {
    const std::string path = std::string(" \"$SOURCE\"/tests/cases/") + file + ".jsonl";
    EXPECT_EQ(split(out(std::string(score_)
                            .append("--report verdicts --strict --kind ")
                            .append(kind)
                            .append(path))),
              split(out("jq -r .verdict" + path)));
  }
}

TEST_F(Score, WithinDemandsItsPlace) {
  const std::string none = "invalid unreadable-solution\n";
  const std::string wrong = "invalid repeat row 2\n";
  const std::string reply = "```" + grid_4 + "``` \\\\boxed{" + repeat_4 + "} and 0000/0000";
  EXPECT_EQ(scored(reply), "invalid size\n");
  EXPECT_EQ(scored(reply, "--within fence"), "valid\n");
  EXPECT_EQ(scored(reply, "--within boxed"), wrong);
  EXPECT_EQ(scored(reply, "--within answer"), none);
  EXPECT_EQ(scored("```" + grid_4 + "``` <answer>" + grid_4 + "</answer>", "--within fence"), none);
  EXPECT_EQ(scored("```" + grid_4 + "``` then ```" + repeat_4, "--within fence"), wrong);
  EXPECT_EQ(scored(grid_4 + "</think> No idea."), none);
  EXPECT_EQ(scored("0101\\n1010<think>so</think>\\n0011\\n1100"), "invalid size\n");
}

TEST_F(Score, TheTableCountsBySizeAndWrongAnswersLeaveTheStatusZero) {
  const Result result =
      run(score_, record(open_4, grid_4) + record(open_4, other_4_) + record(open_4, repeat_4) +
                      record(puzzle_6, "No.") + record(grid_6, grid_6));
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.out,
            "size  records  right  share  repeat  no-answer\n"
            "4x4         3      2  66.7%       1          0\n"
            "6x6         2      1  50.0%       0          1\n"
            "all         5      3  60.0%       1          1\n");
  EXPECT_THAT(result.err, HasSubstr("1 puzzle with a solution has no blank"));
}

TEST_F(Score, ABrokenPuzzleIsMalformedAndAMistypedFieldAnError) {
  EXPECT_EQ(
      run(score_ + "--report verdicts", record("000./..../..../....", grid_4) + "{\"puzzle\": \"" +
                                            open_4 + "\"}\n" + record(open_4, grid_4))
          .out,
      "malformed\ninvalid unreadable-solution\nvalid\n");
  expect_error(score_ + "--kind nurikabe", "touches", record("22./.../...", "no"));
  expect_error("gridsieve score --solution-field outptu", "no record has the field 'outptu'",
               record(open_4, grid_4));
  expect_error("gridsieve score", "--solution-field", record(open_4, grid_4));
  EXPECT_EQ(run("gridsieve score --solution-field a.b",
                "{\"puzzle\": \"" + open_4 + "\", \"a\": {\"b\": null}}")
                .status,
            0);
}

TEST_F(Score, WhereSkipsRecordsButKeepsTheirNumbersAndBytes) {
  const std::string sudoku = record("53..7", "", R"(, "meta": {"task": "sudoku", "n": 4})");
  const std::string ours = record(open_4, grid_4, R"(, "meta": {"task": "binario", "n": 4.0})");
  write("mixed", sudoku + ours + record("?", "") + ours);
  const std::string where = " mixed --where meta.task=binario --where meta.n=4 ";
  EXPECT_EQ(out(score_ + where + "--report jsonl | jq .record"), "2\n4\n");
  EXPECT_EQ(out("for i in 0 1; do " + score_ + where +
                "--shard $i/2 --report summary; done | jq -c '[.records, .skipped]'"),
            "[0,2]\n[2,0]\n");
  EXPECT_EQ(out("gridsieve dedupe --rejects rest" + where), ours);
  EXPECT_EQ(read("rest"), sudoku + record("?", "") + ours);
  expect_error(score_ + "mixed --where meta.tsk=binario", "no record has the field 'meta.tsk'");
  expect_error(score_ + "mixed --where meta.task=binairo", "--where");
  expect_error("gridsieve filter --where a=b", "no fields", grid_4);
  EXPECT_EQ(verdicts("level,puzzle\neasy," + grid_4 + "\nhard,?\n", "--where level=easy"),
            "valid\n");
  out("gridsieve filter --require solvable -o mixed" + where);
  EXPECT_THAT(read("mixed.orig"), StartsWith(sudoku));
}

TEST_F(Score, SolutionsComeFromASecondFileInAnyFormat) {
  out("for n in 6 8; do gridsieve generate --size $n --count 700 --puzzles; done | sed '5s/ 0/ 1/; "
      "5s/ 1/ ./' > pairs; cut -d' ' -f1 pairs > puzzles");
  const std::string expected = run("gridsieve check pairs --report verdicts").out;
  for (const std::string format : {"lines", "blocks", "csv", "jsonl", "json", "unruly"}) {
    out("gridsieve convert pairs --only solution -o second.gz --to " + format);
    for (const std::string flags : {"", " --chunk-size 300 --threads 3"}) {
      EXPECT_TRUE(
          run("gridsieve check puzzles --solutions second.gz --report verdicts" + flags).out ==
          expected)
          << format;
      EXPECT_TRUE(
          run("gridsieve score puzzles --solutions second.gz --report verdicts" + flags).out ==
          expected)
          << format;
    }
  }
  EXPECT_TRUE(out("gridsieve convert puzzles --solutions second.gz --to lines --shard 1/3") ==
              out("sed -n 2~3p pairs"));
  expect_error("head -n 9 puzzles | gridsieve check --solutions second.gz", "more solutions");
  expect_error("cat puzzles puzzles | gridsieve check --solutions second.gz", "ends after 1,400");
  expect_error("gridsieve check puzzles puzzles --solutions second.gz", "one input");
  expect_error("gridsieve convert puzzles --solutions second.gz --to lines -o second.gz",
               "never replaced");
}

TEST_F(Score, RepliesComeFromASecondFile) {
  write("replies", record("", "It is " + grid_4 + ".") + record("", "skipped") + "not json\n" +
                       record("", repeat_4));
  const std::string puzzles =
      "task,puzzle\na," + open_4 + "\nb,?\na," + open_4 + "\na," + open_4 + "\n";
  EXPECT_EQ(out(score_ + "--solutions replies --where task=a --report verdicts", puzzles),
            "valid\ninvalid unreadable-solution\ninvalid repeat row 2\n");
  expect_error("gridsieve score --solution-field out --solutions replies --where task=a",
               "has the field 'out'", puzzles);
  write("masks", "001/111/100\n");
  EXPECT_EQ(
      out("gridsieve score --kind nurikabe --solutions masks --report verdicts", "2../.../..2"),
      "valid\n");
}

using Ids = ProgramTest;

TEST_F(Ids, TheKeysOfAnObjectNameItsRecords) {
  for (const std::string count : {"3", "9000"}) {
    out("jq -n '[range(" + count + ") | {key: \"k\\(.)\", value: \"" + grid_4 +
        "\"}] | from_entries' > keyed");
    EXPECT_TRUE(out("gridsieve check keyed --records . --report jsonl | jq -r .id") ==
                out("jq -r 'keys_unsorted[]' keyed"));
  }
  EXPECT_THAT(run("gridsieve dedupe keyed --records .").err,
              HasSubstr("first keyed:1 ('k0'), last keyed:9000 ('k8999')"));
}

TEST_F(Ids, SolveWritesThemInAnyFormat) {
  const std::string input = puzzle_6 + " first\n01.1/..../01.1/.... second\n";
  const Result result = run("gridsieve solve --to jsonl", input);
  EXPECT_EQ(result.out, out("gridsieve convert --to jsonl",
                            puzzle_6 + " " + grid_6 + " first\n01.1/..../01.1/.... second\n"));
  EXPECT_THAT(result.err, HasSubstr("-:2: the puzzle has no solution"));
  EXPECT_EQ(result.status, 1);
  EXPECT_EQ(out("gridsieve solve --to json | jq -r '.[].id'", puzzle_6 + " first"), "first\n");
  expect_error("gridsieve solve --to npy", "no room");
}

TEST_F(Ids, ALeakNamesBothRecordsAcrossSchemas) {
  write("train", R"({"name": "old", "start": ")" + puzzle_6 + "\"}\n");
  EXPECT_THAT(run("gridsieve dedupe --id-field name --against train --against-puzzle-field start",
                  "name,puzzle\nnew," + puzzle_6)
                  .err,
              HasSubstr("-:2: leaked ('new'): it matches train:1 ('old')"));
  expect_error("gridsieve dedupe --against train", "Pass --against-puzzle-field start", puzzle_6);
}

}  // namespace
}  // namespace gridsieve
