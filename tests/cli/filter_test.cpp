#include "support/program_test.hpp"

namespace gridsieve {
namespace {

using Filter = ProgramTest;

const std::string good = "  " + grid_4 + " label \r\n";
const std::string bad = repeat_4 + "\n";
const std::string broken = "0101/10\n";

TEST_F(Filter, PassesRecordsByteForByteAndRejectsLoseNothing) {
  const Result result = run("gridsieve filter --rejects rejects", good + bad + broken + grid_6);
  EXPECT_EQ(result.out, good + grid_6 + "\n");
  EXPECT_EQ(read("rejects"), bad + broken);
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("-:3: "));
  EXPECT_EQ(run("gridsieve filter --invert --rejects rejects", good + bad + broken).out, bad);
  EXPECT_EQ(read("rejects"), good + broken);
}

TEST_F(Filter, KeepsBlocksApart) {
  EXPECT_EQ(out("gridsieve filter", "Grid 1\n" + block_6 + "6\n" + block_6),
            block_6 + "\n6\n" + block_6 + "\n");
}

TEST_F(Filter, IsAGeneratorsFilterStage) {
  EXPECT_EQ(out("gridsieve generate --size 14 --count 2000 --faulty 0.5 | gridsieve filter | tee "
                "good | gridsieve check --report verdicts | uniq"),
            "valid\n");
  EXPECT_NEAR(static_cast<double>(split(read("good")).size()), 1000, 100);
}

TEST_F(Filter, MayReplaceItsInputUnlessRecordsWouldBeLost) {
  write("set", good + bad);
  out("chmod 640 set; ln -s set link; gridsieve filter set -o link");
  EXPECT_EQ(read("set"), good);
  EXPECT_EQ(out("stat -c %a set; readlink link"), "640\nset\n");
  write("set", good + broken);
  expect_error("gridsieve filter set -o ./set", "--rejects");
  expect_error("gridsieve filter -o set < set", "--rejects");
  expect_error("gridsieve filter set -o out --rejects ./out", "same file");
  EXPECT_EQ(read("set"), good + broken);
  EXPECT_EQ(run("gridsieve filter set -o set --rejects rejects").status, 2);
  EXPECT_EQ(read("set") + "|" + read("rejects"), good + "|" + broken);
  EXPECT_EQ(out("ls -A"), "link\nrejects\nset\n");
}

TEST_F(Filter, EscapesRecordsOnlyOnATerminal) {
  write("set", grid_4 + " \x1b[2J\n");
  EXPECT_THAT(out("script -qec 'gridsieve filter -q set' /dev/null"),
              StartsWith(grid_4 + " \\x1b[2J"));
  EXPECT_EQ(out("gridsieve filter set"), read("set"));
}

}  // namespace
}  // namespace gridsieve
