#include <fmt/format.h>
#include <regex>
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
  EXPECT_EQ(
      out(score_ +
          "--report jsonl \"$SOURCE\"/tests/cases/api-replies.jsonl | jq '.verdict == \"valid\"'"),
      out("jq .right \"$SOURCE\"/tests/cases/api-replies.jsonl"));
  for (const auto& [file, kind] : {std::pair("answers", "binario"),
                                   {"replies", "binario"},
                                   {"answers-nurikabe", "nurikabe"}}) {
    const std::string path = std::string(" \"$SOURCE\"/tests/cases/") + file + ".jsonl";
    EXPECT_EQ(split(out(std::string(score_)
                            .append("--report verdicts --strict --kind ")
                            .append(kind)
                            .append(path))),
              split(out("jq -r .verdict" + path)));
  }
}

TEST_F(Score, ConversationsAreReadFromASecondFileAndFromCsv) {
  const std::string cases = " \"$SOURCE\"/tests/cases/replies.jsonl";
  const std::string expected = out("jq -r .verdict" + cases);
  out("jq -r .puzzle" + cases + " > puzzles");
  EXPECT_EQ(out(score_ + "puzzles --strict --report verdicts --solutions" + cases), expected);
  out("echo puzzle,output > table; jq -r '[.puzzle, (.output | tostring)] | @csv'" + cases +
      " >> table");
  EXPECT_EQ(out(score_ + "table --strict --report verdicts"), expected);
}

TEST_F(Score, AValueThatIsNoTextIsReadAsWhatItIs) {
  const auto score = [&](std::string output, const std::string& flags = "") {
    for (const auto& [name, grid] : {std::pair("RIGHT", grid_4), {"WRONG", repeat_4}})
      output = std::regex_replace(output, std::regex(name), grid);
    return run(score_ + "-q --report verdicts " + flags,
               R"({"puzzle": ")" + open_4 + R"(", "output": )" + output + "}\n");
  };
  for (const char* right :
       {R"(["So RIGHT."])", R"([["So RIGHT."]])", R"(["0101", "1010", "0011", "1100"])",
        R"({"answer": "RIGHT", "reasoning": "WRONG"})", R"({"choices": [{"text": "RIGHT"}]})",
        R"([{"type": "text", "text": "RIGHT"}, {"type": "tool_result", "content": "WRONG"}])",
        R"({"body": {"choices": [{"message": {"content": "RIGHT", "audio": "WRONG"}}]}})",
        (R"([{"type": "reasoning", "content": [{"type": "reasoning_text", "text": "WRONG"}]},)"
         R"( {"role": "assistant", "content": [{"type": "output_text", "text": "RIGHT"}]}])")}) {
    const Result result = score(right);
    EXPECT_EQ(result.out + result.err, "valid\n") << right;
  }
  for (const char* none : {R"({"role": "user", "content": "RIGHT"})", R"({"choices": []})",
                           R"({"answer": "No.", "thinking": "RIGHT"})",
                           R"({"role": "assistant", "tool_calls": ["RIGHT"]})"})
    EXPECT_EQ(score(none).out, "invalid unreadable-solution\n") << none;
  for (const char* several :
       {R"(["WRONG", "RIGHT"])", R"([[{"content": "WRONG"}], [{"content": "RIGHT"}]])",
        R"({"choices": [{"message": {"content": "RIGHT"}}, {"message": {"content": "WRONG"}}]})"}) {
    const Result result = score(several);
    EXPECT_EQ(result.out, "malformed\n") << several;
    EXPECT_THAT(result.err, HasSubstr("several replies")) << several;
  }
}

TEST_F(Score, ANegativeIndexCountsFromTheEnd) {
  std::string records;
  for (int i = 0; i < 50; ++i)
    records += fmt::format(R"({{"puzzle": "{}", "n": [7, {}], "turns": ["{}", "no", "{}"]}})"
                           "\n",
                           open_4, i, repeat_4, grid_4);
  const std::string score = "gridsieve score --report verdicts --solution-field turns.";
  EXPECT_THAT(out(score + "-1", records), StartsWith("valid"));
  EXPECT_THAT(out(score + "-3", records), StartsWith("invalid repeat"));
  expect_error(score + "-4", "no record has the field", records);
  EXPECT_EQ(run("gridsieve check --id-field n.-1 --report jsonl | jq .id", records).out,
            out("seq 0 49"));
}

TEST_F(Score, AfterDemandsItsText) {
  const std::string none = "invalid unreadable-solution\n";
  EXPECT_EQ(scored("END " + repeat_4 + " END " + grid_4, "--after END"), "valid\n");
  EXPECT_EQ(scored("END " + grid_4 + " END no", "--after END"), none);
  EXPECT_EQ(scored(grid_4, "--after END"), none);
  EXPECT_EQ(scored("<think>END " + grid_4, "--after END"), none);
  EXPECT_EQ(scored("<think>so</think>" + grid_4, "--after '</think>'"), "valid\n");
  EXPECT_EQ(scored("Analysis: " + grid_4), "valid\n");
  EXPECT_EQ(scored("<answer>" + grid_4, "--within answer"), "valid\n");
}

TEST_F(Score, ALaterGridOfAnySortHidesARightDraft) {
  for (const char* last :
       {"<0101/1010/0101/1010>",
        "First row: 0101\\nSecond row: 1010\\nThird row: 0101\\nLast row: 1010",
        "Row 1 is 0101\\nRow 2 is 1010\\nRow 3 is 0101\\nRow 4 is 1010",
        "第一行：0101\\n第二行：1010\\n第三行：0101\\n第四行：1010",
        "[['sun', 'moon', 'sun', 'moon'], ['moon', 'sun', 'moon', 'sun']]",
        "| Sun | Moon | Sun | Moon |\\n|---|---|---|---|\\n| Moon | Sun | Moon | Sun |",
        "0101 (ok)\\n1010 (ok)\\n0011 (ok)\\n1100 (or rather 0101/1010/0101/1010)"})
    EXPECT_THAT(scored(grid_4 + "\\n\\nFinal:\\n" + last), StartsWith("invalid")) << last;
}

TEST_F(Score, WhatIsSaidAboutAnAnswerDoesNotHideIt) {
  for (const char* sightings :
       {"Row 1 is ok\\nRow 2 is ok", "Zeros: 2 2 2 2\\nOnes: 2 2 2 2",
        "Row 1: 2 zeros, 2 ones\\nRow 2: 2 zeros, 2 ones", "Spalte 1: 0101\\nSpalte 2: 1001",
        "第1列：0101\\n第2列：1001", "C1: 0101 ✓\\nC2: 1001 ✓",
        "1. 2 ones in each row\\n2. 2 zeros in each column", "每行都满足要求\\n每列也满足要求",
        ("| Row | Zeros | Ones | OK |\\n|---|---|---|---|\\n"
         "| 1 | 2 | 2 | ✓ |\\n| 2 | 2 | 2 | ✓ |\\n| 3 | 2 | 2 | ✓ |")})
    EXPECT_EQ(scored("Attempt 2: 4x4\\n0101\\n1010\\n0011\\n1100\\n\\n" + std::string(sightings)),
              "valid\n")
        << sightings;
}

TEST_F(Score, AWrongSizeIsNamedBesideTheRightOne) {
  const std::string words = "the puzzle is 4x4, but its solution is 6x6";
  EXPECT_THAT(out(score_ + "--report findings", record(open_4, grid_6)), HasSubstr(words));
  EXPECT_THAT(run("gridsieve check", open_4 + " " + grid_6).out, HasSubstr(words));
}

TEST_F(Score, RepliesInAnotherOrderAreJoinedByTheirIds) {
  const auto named = [&](int id, const std::string& output) {
    return record(open_4, output, fmt::format(R"(, "custom_id": "r{}")", id));
  };
  write("puzzles", named(1, "") + named(2, "") + named(3, ""));
  write("mixed", named(1, grid_4) + named(3, repeat_4) + named(2, grid_4));
  write("short", named(3, grid_4) + named(1, grid_4));
  const std::string score = score_ + "puzzles --strict --report verdicts --solutions ";
  EXPECT_EQ(out(score + "mixed"), "valid\nvalid\ninvalid repeat row 2\n");
  expect_error(score + "short", "puzzles:2: short has no solution left with the id 'r2'");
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
            "size  records  right  share  repeat  no-answer    low   high\n"
            "4x4         3      2  66.7%       1          0  20.8%  93.9%\n"
            "6x6         2      1  50.0%       0          1   9.5%  90.5%\n"
            "all         5      3  60.0%       1          1  23.1%  88.2%\n");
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
  out("gridsieve filter --require solvable --solution-field output -o mixed" + where);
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
  EXPECT_EQ(run(score_ + "--solutions replies --where task=a --report verdicts", puzzles).out,
            "valid\nmalformed\ninvalid repeat row 2\n");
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
