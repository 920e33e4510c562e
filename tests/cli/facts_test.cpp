#include "core/simd/dispatch.hpp"
#include "gridsieve/generator.hpp"
#include "gridsieve/text.hpp"
#include "support/program_test.hpp"

namespace gridsieve {
namespace {

using Facts = ProgramTest;

TEST_F(Facts, TheReportHasSizesGivensAndGrades) {
  const std::string input = puzzle_6 + "\n" + open_4 + "\n" + grid_4 + "\nnonsense\n";
  EXPECT_EQ(run("gridsieve check --report jsonl --facts difficulty,solution-key | jq -c '[.rows, "
                ".columns, .givens, .level != null, .solution_key != null]'",
                input)
                .out,
            "[6,6,11,true,true]\n[4,4,9,false,false]\n[4,4,16,false,true]\n[null,null,null,false,"
            "false]\n");
  EXPECT_EQ(out("gridsieve generate --size 8 --count 9 --difficulty medium | gridsieve check "
                "--facts difficulty --require consistent --report summary | jq -c .difficulties"),
            "{\"count\":9}\n");
  expect_error("gridsieve check --facts keys", "solution-key");
}

TEST_F(Facts, DifficultyFiltersByARange) {
  out("for d in pairs count twin last-one lookahead; do gridsieve generate --size 8 --count 2 "
      "--difficulty $d; done > graded");
  const auto passed = [&](const std::string& range) {
    return out("gridsieve filter graded --difficulty " + range + " | wc -l");
  };
  EXPECT_EQ(passed("easy"), "2\n");
  EXPECT_EQ(passed("hard"), "4\n");
  EXPECT_EQ(passed("count..expert"), "8\n");
  EXPECT_EQ(out("head -n 1 graded | gridsieve check --difficulty hard --report verdicts || true"),
            "invalid difficulty\n");
  expect_error("gridsieve check --difficulty hard..easy", "easy..hard");
  expect_error("gridsieve check --kind nurikabe --difficulty easy", "--kind binario");
  expect_error("gridsieve generate --size 4 --difficulty expert", "found no 4x4 puzzle");
  expect_error("gridsieve generate --size 20 --difficulty twin --allow-repeats", "found no");
}

TEST_F(Facts, UnrulysGradesMatch) {
  const auto grades = [&](const std::string& parameters) {
    return split(out(
        "sgt-unruly --generate 40 " + parameters +
        " | gridsieve check --facts difficulty --report summary | jq -r '.difficulties | keys[]'"));
  };
  EXPECT_THAT(grades("10x10udt"), ElementsAre("pairs"));
  EXPECT_THAT(grades("10x10ude"),
              testing::AllOf(Not(testing::IsEmpty()), testing::IsSubsetOf({"count", "twin"})));
  EXPECT_THAT(grades("10x10udn"), ElementsAre("last-one"));
}

TEST_F(Facts, StepsAreAnObjectForEachRecord) {
  const Result result =
      run("gridsieve solve --steps", ".110/1001/0011/1100 first\n" + open_4 + "\n");
  EXPECT_EQ(
      result.out,
      R"({"record":1,"id":"first","verdict":"valid","steps":[{"technique":"pairs","row":0,"cells":[[0,0,0]],)"
      R"("message":"In row 0, a blank lies next to two 1s in a row, so column 0 is 0."}]})"
      "\n"
      R"({"record":2,"verdict":"invalid","reason":"many-solutions","steps":[]})"
      "\n");
  EXPECT_EQ(result.status, 1);
  expect_error("gridsieve solve --steps --kind nurikabe", "--kind binario");
}

// The values are from tests/reference/key.py, which follows the reference and shares no code.
TEST_F(Facts, KeysAreWhatTheReferenceDefinesOnEveryBackEnd) {
  for (const std::string kind : {"binario", "nurikabe", "path"}) {
    const std::string generate = "gridsieve generate --count 12 --kind " + kind +
                                 (kind == "binario" ? " --allow-odd --allow-repeats" : "");
    std::string records = out(std::string("for size in 4 5x7 8x6 9 4x17 33x4; do ")
                                  .append(generate)
                                  .append(" --size $size; done"));
    if (kind != "path") records += out(generate + " --size 6 --puzzles | cut -d' ' -f1");
    const std::string expected =
        out("/usr/bin/python3 \"$SOURCE\"/tests/reference/key.py " + kind, records);
    for (const Isa isa : simd::all_isas) {
      if (!available(isa)) continue;
      const std::string flags = std::string(kind)
                                    .append(kind == "binario" ? " --allow-odd" : "")
                                    .append(" --isa ")
                                    .append(name(isa));
      EXPECT_EQ(run("gridsieve check --report jsonl --facts key --kind " + flags + " | jq -r .key",
                    records)
                    .out,
                expected)
          << flags;
    }
  }
}

TEST_F(Facts, KeysNeverChange) {
  const auto key = [&](const std::string& grid, const std::string& flags) {
    return run("gridsieve check --report jsonl --facts key " + flags + " | jq -j .key", grid).out;
  };
  EXPECT_EQ(key(grid_4, ""), "9eb85225c30aaeab0ba117cf726b4e9a");
  EXPECT_EQ(key(puzzle_6, ""), "61cf854857f6fb16985bea31130e6dec");
  EXPECT_EQ(key("12,.,?/#,.,3", "--kind nurikabe"), "c42695bb6ae6916dc0c9e6ca19fb409e");
  EXPECT_EQ(key("2+./#..", "--kind nurikabe --in-play"), "472399b84383ef617619ab658390d541");
  EXPECT_EQ(key("110/011", "--kind path"), "3a2f4a6898ced00f87e939760d78cee1");
}

using Split = ProgramTest;

TEST_F(Split, PartsHoldEveryRecordOnceAndLeakNothingInAnyOrderOrShard) {
  out("gridsieve generate --size 6 --count 400 --puzzles > pairs; cut -d' ' -f1 pairs > bare\n"
      "(cat pairs; rev bare | tr 01 10; cut -d' ' -f2 pairs | rev; echo " +
      open_4 + ") > all");
  const auto into = [](const std::string& end) {
    return std::string(" --into a")
        .append(end)
        .append("=60% --into b")
        .append(end)
        .append("=30% --into c")
        .append(end)
        .append("=10%\n");
  };
  out("gridsieve split all" + into(""));
  EXPECT_TRUE(out("sort a b c") == out("sort all"));
  EXPECT_GT(split(read("a")).size(), split(read("b")).size());
  EXPECT_GT(split(read("c")).size(), 10U);
  for (const std::string pair : {"a b", "a c", "b c"})
    EXPECT_THAT(
        run("set -- " + pair +
            "; grep -v / $1 > one; gridsieve dedupe --by solution --against one $2 -o /dev/null")
            .err,
        HasSubstr(" 0 leaks"));
  out("shuf all | gridsieve split --threads 3 --chunk-size 500" + into("s") +
      "for i in 0 1; do gridsieve split all --shard $i/2" + into("$i") + "done");
  EXPECT_TRUE(out("sort bs") == out("sort b") && out("sort b0 b1") == out("sort b"));
  out("gridsieve split all --seed 1" + into("1"));
  EXPECT_FALSE(read("a1") == read("a"));
}

TEST_F(Split, DealsTheSameInEveryRelease) {
  EXPECT_EQ(out("for seed in 0 1 2 3 4 5 6 7 8 9; do echo " + grid_4 +
                " | gridsieve split --seed $seed --into a=1 --into b=1; wc -l < a; done | xargs"),
            "0 0 0 0 0 0 0 1 1 1\n");
}

TEST_F(Split, KeepsHeadersAndRejectsAndNeverReplacesItsInput) {
  write("set.csv", "puzzle,id\n" + puzzle_6 + ",1\n?,2\n");
  EXPECT_EQ(run("gridsieve split set.csv --into a=1 --into b=1 --rejects bad").status, 2);
  EXPECT_EQ(out("sort a b"), puzzle_6 + ",1\npuzzle,id\npuzzle,id\n");
  EXPECT_EQ(read("bad"), "puzzle,id\n?,2\n");
  expect_error("gridsieve split set.csv --into a=1 --into set.csv=1", "both read and written");
  expect_error("gridsieve split set.csv --into a=1 --into ./a=1", "same file");
  expect_error("gridsieve split set.csv --into a=1", "two parts");
  expect_error("gridsieve split set.csv --into a=0 --into b=1", "--into");
}

using Library = ProgramTest;

TEST_F(Library, MakesAndSpellsWhatTheProgramDoes) {
  binario::Generator grids({6, 8}, {}, 5);
  binario::Generator graded({8, 8}, {}, 5);
  nurikabe::Generator of_islands({9, 9}, {}, 5);
  nurikabe::Generator puzzles({7, 7}, {}, 5);
  std::array<std::string, 4> texts;
  for (int record = 0; record < 5; ++record) {
    texts[0] += to_text(grids.grid()) + "\n";
    texts[1] += to_text(graded.puzzle({binario::Difficulty::twin, binario::Difficulty::repeat},
                                      binario::Spread::levels)) +
                "\n";
    texts[2] += to_text(of_islands.grid()) + "\n";
    texts[3] += to_text(puzzles.puzzle()) + "\n";
  }
  const auto generated = [&](const std::string& flags) {
    return out("gridsieve generate --seed 5 --count 5 " + flags + " | cut -d' ' -f1");
  };
  EXPECT_THAT(texts, ElementsAre(generated("--size 6x8"), generated("--size 8 --difficulty hard"),
                                 generated("--size 9 --kind nurikabe"),
                                 generated("--size 7 --kind nurikabe --puzzles")));
  for (const std::string& text : split(texts[0] + texts[1]))
    EXPECT_EQ(to_text(binario::from_text(text)), text);
  for (const std::string& text : split(texts[2] + "12,/./?\n+#2/\n"))
    EXPECT_EQ(to_text(nurikabe::from_text(text)), text);
}

TEST_F(Library, ReadsCellsAndKnowsEqualGrids) {
  const binario::Puzzle puzzle = binario::from_text(".110\n1001\n0011\n1100\n");
  EXPECT_EQ(puzzle.get(0, 0), std::nullopt);
  EXPECT_EQ(puzzle.get(0, 1), true);
  EXPECT_EQ(puzzle.get(0, 3), false);
  EXPECT_EQ(canonical_form(puzzle), canonical_form(binario::from_text("0011/1100/0110/.001")));
  EXPECT_NE(canonical_form(puzzle), canonical_form(binario::from_text("0.10/1001/0011/1100")));
  const nurikabe::Puzzle position = nurikabe::from_text("2+./#..");
  EXPECT_EQ(position.clue(0, 0), 2);
  EXPECT_THAT((std::array{position.get(0, 1), position.get(0, 2), position.get(1, 0)}),
              ElementsAre(false, std::nullopt, true));
  EXPECT_EQ(canonical_form(position), canonical_form(nurikabe::from_text("2#/+./..")));
  EXPECT_NE(canonical_form(position), canonical_form(nurikabe::from_text("2../#..")));
  for (const char* text : {"", "0101/101", "0121/1010/0011/1100", "010"})
    EXPECT_THROW(static_cast<void>(binario::from_text(text)), std::invalid_argument);
  for (const char* text : {"/", "2./.", "2,70000", "a."})
    EXPECT_THROW(static_cast<void>(nurikabe::from_text(text)), std::invalid_argument);
}

}  // namespace
}  // namespace gridsieve
