#include "support/program_test.hpp"

namespace gridsieve {
namespace {

using Solve = ProgramTest;

const std::string impossible = "01.1/..../01.1/....";

TEST_F(Solve, PrintsALineForEachPuzzle) {
  EXPECT_EQ(out("gridsieve solve", puzzle_6 + " label\n"), puzzle_6 + " " + grid_6 + "\n");
  const Result result = run("gridsieve solve --max-steps 0", impossible + "\n" + open_4 + "\n");
  EXPECT_EQ(result.out, impossible + " no-solution\n" + open_4 + " undecided\n");
  EXPECT_EQ(result.status, 1);
}

TEST_F(Solve, CountsAndListsUpToALimit) {
  const std::string puzzles =
      "..../..../..../....\n" + open_4 + "\n" + impossible + "\n" + puzzle_6 + "\n";
  EXPECT_EQ(run("gridsieve solve --count", puzzles).out, "72\n2\n0\n1\n");
  EXPECT_EQ(run("gridsieve solve --count --limit 7", puzzles).out, "7\n2\n0\n1\n");
  EXPECT_EQ(
      out("gridsieve solve --all | gridsieve check --report verdicts --require complete | uniq -c",
          puzzles),
      "     75 valid\n");
  EXPECT_THAT(split(run("gridsieve solve --all --limit 6", puzzles).out),
              testing::AllOf(testing::SizeIs(9), testing::Contains(grid_6)));
  expect_error("gridsieve solve --limit 3", "--count");
  expect_error("gridsieve solve --kind path", "nothing to solve");
}

TEST_F(Solve, AllStreams) {
  EXPECT_EQ(out("gridsieve solve --all | head -n 1000 | sort -u | wc -l", std::string(400, '.')),
            "1000\n");
}

TEST_F(Solve, FreshUnrulyPuzzlesAreValidWithNoFlag) {
  for (const std::string parameters : {"6x6u", "10x10", "8x12udn", "14x8dn"}) {
    EXPECT_EQ(out("sgt-unruly --generate 10 " + parameters +
                  " | gridsieve check --report verdicts | uniq -c"),
              "     10 valid\n");
  }
}

using Company = ProgramTest;

// A chunk of one byte holds one record, which is then proved alone.
TEST_F(Company, ChangesNoVerdictSolutionOrGrade) {
  out("for size in 6 10 8x12; do for what in --minimal '--difficulty easy..hard'; do "
      "gridsieve generate --size $size --count 90 $what; done; done | "
      "sed '1~4s/[01]/./3; 2~7s/[.]/1/4; 1~2s/ .*//; 6~10s/.$/./' | shuf --random-source <(yes) > "
      "input");
  for (const std::string command :
       {"check --report jsonl --facts difficulty,solution-key", "check --report verdicts", "solve",
        "solve --to jsonl", "check --report jsonl --facts difficulty --require solvable",
        "solve --count --limit 3", "dedupe --by solution",
        "filter --difficulty medium..hard --shard 1/2"}) {
    for (const char* flags : {"", " --max-steps 40", " --allow-repeats --max-steps 0"}) {
      const std::string whole =
          std::string("gridsieve ").append(command).append(flags).append(" input");
      const std::string alone = run(whole + " --chunk-size 1 --threads 1").out;
      EXPECT_GT(alone.size(), 1000U);
      EXPECT_TRUE(run(whole).out == alone) << whole;
      EXPECT_TRUE(run(whole + " --isa scalar --threads 3").out == alone) << whole;
    }
  }
}

}  // namespace
}  // namespace gridsieve
