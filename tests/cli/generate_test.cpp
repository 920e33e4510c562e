#include "support/program_test.hpp"

namespace gridsieve {
namespace {

using Generate = ProgramTest;

TEST_F(Generate, ARecordDependsOnlyOnTheSeedAndItsNumber) {
  for (const std::string what :
       {"--size 10 --faulty 0.5", "--size 20 --faulty 0.5", "--size 8 --minimal",
        "--size 10 --puzzles", "--size 8 --difficulty easy..hard"}) {
    const std::string first = out("gridsieve generate --count 30 --threads 1 --isa scalar " + what);
    EXPECT_EQ(out("gridsieve generate --count 500 --threads 4 --to jsonl " + what +
                  " | gridsieve convert --to lines | sed -n 1,30p"),
              first);
    EXPECT_NE(out("gridsieve generate --count 30 --seed 1 " + what), first);
  }
}

TEST_F(Generate, DifferentRequestsShareNoSolution) {
  out("for what in '' --puzzles --minimal --allow-repeats "
      "--difficulty={easy,medium,hard,easy..hard,pairs..repeat}; do "
      "gridsieve generate -q --size 12 --count 20 $what; done > all; "
      "for size in 10x12 12x10; do gridsieve generate --size $size --count 20; done >> all");
  EXPECT_EQ(split(out("gridsieve dedupe --by solution all")).size(), 220U);
  EXPECT_EQ(split(out("for most in 14 15; do gridsieve generate --kind nurikabe --puzzles --size 7 "
                      "--count 10 "
                      "--max-clue $most; done | gridsieve dedupe --kind nurikabe"))
                .size(),
            20U);
}

TEST_F(Generate, ARangeIsDealtEvenlyOverWhatItNames) {
  const auto counts = [&](const std::string& what, const std::string& key,
                          const std::string& rules = "") {
    return out("gridsieve generate -q --count 120 " + what + rules +
               " | gridsieve check --report jsonl --facts difficulty" + rules +
               " | jq -sc 'group_by(." + key + ") | map([.[0]." + key +
               ", length] | join(\" \")) | join(\", \")'");
  };
  EXPECT_EQ(counts("--size 10 --difficulty easy..hard", "level"),
            "\"easy 40, hard 40, medium 40\"\n");
  EXPECT_EQ(counts("--size 8 --difficulty hard..expert", "level"), "\"expert 60, hard 60\"\n");
  EXPECT_EQ(counts("--size 10 --difficulty easy..last-one", "difficulty"),
            "\"count 30, last-one 30, pairs 30, twin 30\"\n");
  // What the rules or the size lack is left out.
  EXPECT_EQ(counts("--size 10 --difficulty count..last-one", "difficulty", " --allow-repeats"),
            "\"count 60, last-one 60\"\n");
  EXPECT_EQ(counts("--size 6 --difficulty last-one..repeat", "difficulty"),
            "\"last-one 60, repeat 60\"\n");
}

TEST_F(Generate, GridsAreVaried) {
  EXPECT_GE(split(out("gridsieve generate --size 10 --count 10000 | gridsieve dedupe")).size(),
            9990U);
}

TEST_F(Generate, ReachesTheLargestSizes) {
  EXPECT_EQ(out("gridsieve generate --size 64 --count 2 | gridsieve check --report verdicts"),
            "valid\nvalid\n");
  EXPECT_EQ(out("gridsieve generate --size 30x40 --puzzles | gridsieve check --report verdicts "
                "--max-steps 0"),
            "valid\n");
}

TEST_F(Generate, FaultsCoverEveryReason) {
  const auto reasons = [&](const std::string& kind) {
    return out("gridsieve generate --size 10 --count 300 --faulty 1 --kind " + kind +
               " | gridsieve check --report summary --kind " + kind +
               " | jq -c '[.valid, (.reasons | keys[])]'");
  };
  EXPECT_EQ(reasons("binario"), "[0,\"balance\",\"repeat\",\"run\"]\n");
  EXPECT_EQ(reasons("nurikabe"),
            "[0,\"island-size\",\"many-clues\",\"no-clue\",\"pool\",\"split-sea\"]\n");
  EXPECT_EQ(reasons("path"), "[0,\"no-path\"]\n");
}

TEST_F(Generate, WhatCannotBeMadeIsAClearError) {
  expect_error("gridsieve generate --size 4x8", "only 6");
  expect_error("gridsieve generate --size 5", "--allow-odd");
  expect_error("gridsieve generate --count 3", "--size");
  expect_error("gridsieve generate --size 6 --faulty 2", "--faulty");
  expect_error("gridsieve generate --size 6 --puzzles --to masks", "blank");
  expect_error("gridsieve generate --size 14 --minimal --max-steps 1", "--max-steps");
  EXPECT_EQ(verdicts(out("gridsieve generate --size 4x8 --allow-repeats"), "--allow-repeats"),
            "valid\n");
}

}  // namespace
}  // namespace gridsieve
