// What someone meets in the first ten minutes.
#include "run/ops/check.hpp"
#include "run/pipeline/byte_source.hpp"
#include "support/program_test.hpp"

namespace gridsieve {
namespace {

using FirstUse = ProgramTest;

TEST_F(FirstUse, OneCauseGivesOneMessageAndACount) {
  out("gridsieve generate --size 6 --count 300 |"
      "sed '2~6s/0/2/; 5~6s/0/9/; 3~30s/1/7/; 6~30s/.$//' > set");
  for (const std::string command : {"check", "filter -o /dev/null", "check --chunk-size 100"}) {
    const Result result = run("gridsieve " + command + " -q set");
    EXPECT_THAT(split(result.out + result.err),
                ElementsAre(StartsWith("set:2: character"), StartsWith("set:6: 35 cells"),
                            HasSubstr("109 more malformed records like set:2: set:3, set:5, set:8"),
                            HasSubstr("9 more malformed records like set:6: set:36,")))
        << command;
  }
  const Result all = run("gridsieve check -q --all set");
  EXPECT_EQ(split(all.out + all.err).size(), 120U);
}

TEST_F(FirstUse, FilesThatNeedTheSameCureGetItOnce) {
  out("for n in $(seq 12); do gridsieve generate --size 6 --seed $n | tr 01 SM > $n.txt; done");
  const Result result = run("gridsieve filter -q *.txt gone-{1,2,3}");
  EXPECT_THAT(split(result.err), testing::SizeIs(testing::Lt(6)));
  EXPECT_THAT(result.err, HasSubstr("2 more inputs like gone-1: gone-2, gone-3."));
  EXPECT_THAT(result.err, HasSubstr("--symbols"));
}

TEST_F(FirstUse, AMistypedNameGetsTheNearest) {
  expect_error("gridsieve chekc set", "Did you mean check?");
  expect_error("gridsieve deduplicate", "Did you mean dedupe?");
  expect_error("gridsieve hidden-cell slove", "Did you mean solve?");
  expect_error("gridsieve check set --reprot=summary", "Did you mean --report?");
  expect_error("gridsieve convert --too csv", "Did you mean --to?");
  expect_error("gridsieve check --allow_repeats", "Did you mean --allow-repeats?");
  EXPECT_THAT(run("gridsieve check --zebra").err, Not(HasSubstr("Did you mean")));
}

TEST_F(FirstUse, OnATerminalItSaysThatItIsWaiting) {
  write("typed.py", R"(import os, pty, subprocess, sys
ours, theirs = pty.openpty()
os.write(ours, b"0101/1010/0011/1100\n\x04")
subprocess.run(sys.argv[1:], stdin=theirs))");
  write("set", grid_4);
  EXPECT_THAT(run("python3 typed.py gridsieve check").err, StartsWith("note: waiting for records"));
  EXPECT_THAT(run("python3 typed.py gridsieve check set").err, StartsWith("1 record"));
  EXPECT_THAT(run("gridsieve check", grid_4).err, StartsWith("1 record"));
}

TEST_F(FirstUse, ProgressOnADocumentKeepsPaceWithItsRecords) {
  struct Watcher : Observer {
    void advance(std::uint64_t units, std::uint64_t records) override {
      steps.emplace_back(steps.back().first + units, steps.back().second + records);
    }
    std::vector<std::pair<double, double>> steps{{0, 0}};
  } watcher;
  const std::string path = split(out(
      "gridsieve generate --size 10 --count 20000 --to json -o set.json; realpath set.json"))[0];
  ByteSource source = ByteSource::files({path});
  std::string unused;
  check(Config({.run = {.threads = 1}}), source, {}, Destination::memory(unused), watcher);
  EXPECT_GT(watcher.steps.size(), 5U);
  for (const auto& [units, records] : watcher.steps)
    EXPECT_NEAR(units / static_cast<double>(source.size()), records / 20000, 0.05);
}

TEST_F(FirstUse, AFileOfMixedGenresIsAdvisedToTakeOne) {
  const std::string other =
      R"({"pid": "sudoku", "link": "https://puzz.link/p?sudoku/4/4/1h2j3h4i"})";
  const std::string ours =
      R"({"pid": "nurikabe", "link": "https://puzz.link/p?nurikabe/4/2/2h.j"})";
  const std::string advice = "--where pid=nurikabe --kind nurikabe --puzzle-field link";
  for (const std::string others : {"1", "5000"}) {
    out("{ yes '" + other + "' | head -n " + others + " || true; echo '" + ours + "'; } > set");
    expect_error("gridsieve check set", "Pass " + advice);
    EXPECT_EQ(verdicts("", "set " + advice), "invalid many-solutions\n");
  }
}

TEST_F(FirstUse, AKindWithoutGradesSaysSo) {
  const Result result = run("gridsieve check -q --kind nurikabe --facts difficulty", "2../.../3..");
  EXPECT_EQ(result.status, 0);
  EXPECT_THAT(result.err, HasSubstr("a nurikabe grid has no difficulty"));
  EXPECT_EQ(run("gridsieve audit --kind nurikabe", "2../.../3..").err, "");
}

TEST_F(FirstUse, SplitWarnsOfAGroupThatSkewsAPart) {
  out("gridsieve generate --size 10 --count 1000 > set");
  const std::string split = " | gridsieve split -q --into a=1 --into b=1";
  EXPECT_EQ(run("cat set set" + split).err, "");
  EXPECT_THAT(run("{ cat set; for n in $(seq 400); do sed -n 7p set; done; }" + split).err,
              HasSubstr("at least 400 of the "));
}

}  // namespace
}  // namespace gridsieve
