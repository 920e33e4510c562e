// What goes wrong around the program.
#include <csignal>

#include "support/program_test.hpp"

namespace gridsieve {
namespace {

class Faults : public ProgramTest {
 protected:
  void SetUp() override {
    out("gridsieve generate --size 6 --count 100 > few; for i in {1..1000}; do echo few; done | "
        "xargs cat > many; echo old > old");
  }
  void expect_untouched() const { EXPECT_EQ(out("cat old; ls -A"), "old\nfew\nmany\nold\n"); }
};

TEST_F(Faults, AFullDiskIsAnError) {
  for (const std::string command : {"filter few", "check few --report summary", "generate --size 6",
                                    "info", "--help", "convert --to json few", "show few"}) {
    expect_error("gridsieve " + command + " > /dev/full", "No space left");
  }
  expect_error("gridsieve filter few -o /dev/full", "No space left");
  expect_error("gridsieve filter few --invert -o old --rejects /dev/full", "No space left");
  expect_error("ulimit -f 100; gridsieve filter many -o old", "File too large");
  expect_error("gridsieve filter few -o nowhere/out", "nowhere/out");
  expect_error("gridsieve filter few >&-", "cannot write");
  expect_untouched();
}

TEST_F(Faults, AClosedPipeEndsTheRunQuietlyAndNotWithSuccess) {
  for (const std::string before : {"", "trap '' PIPE;"}) {
    const Result result =
        run(before + "gridsieve filter many --rejects old | true; exit ${PIPESTATUS[0]}");
    EXPECT_NE(result.status, 0);
    EXPECT_EQ(result.err, "");
    expect_untouched();
  }
}

TEST_F(Faults, ASignalLeavesTheOldFile) {
  for (const int signal : {SIGINT, SIGTERM, SIGKILL}) {
    // Without job control, bash would start the job with SIGINT ignored.
    const Result result = run(
        "set -m; mkfifo ../in$$; gridsieve filter -o old ../in$$ & exec 3> ../in$$; cat many >&3\n"
        "until [[ $(cat .gridsieve*) ]]; do sleep 0.01; done; kill -" +
        std::to_string(signal) + " $!; trap '' INT; wait $!");
    EXPECT_EQ(result.status, 128 + signal);
    if (signal == SIGKILL) out("rm .gridsieve*");
    expect_untouched();
  }
}

TEST_F(Faults, AFileThatShrinksIsAnError) {
  // The reader of the pipe holds the program back until the file has been cut.
  const Result result =
      run("gridsieve filter --threads 1 --chunk-size 9999 many | (read -r; truncate -s 3000010 "
          "many; wc -l); exit ${PIPESTATUS[0]}");
  EXPECT_EQ(result.status, 2);
  EXPECT_THAT(result.err, HasSubstr("many: the file shrank"));
  EXPECT_EQ(result.out, "81080\n");
}

TEST_F(Faults, AMissingFileOrAnEmptyFolderDoesNotStopTheRest) {
  const Result result = run(
      "mkdir empty; gridsieve filter few missing empty few; status=$?; rmdir empty; exit $status");
  EXPECT_EQ(result.status, 2);
  EXPECT_EQ(result.out, read("few") + read("few"));
  EXPECT_THAT(result.err, testing::AllOf(HasSubstr("missing: cannot be opened"),
                                         HasSubstr("empty: the folder has no file")));
  expect_error("gridsieve filter few missing -o old", "left as it was");
  expect_untouched();
}

}  // namespace
}  // namespace gridsieve
