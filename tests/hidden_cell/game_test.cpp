#include <cstdlib>

#include "front/hidden_cell/score.hpp"
#include "support/program_test.hpp"

namespace gridsieve::hidden_cell {
namespace {

class EveryStrategy : public testing::TestWithParam<std::size_t> {};

TEST_P(EveryStrategy, FindsEveryCellWithinItsWorstCase) {
  constexpr std::array sizes{10, 30, 50, 64};
  constexpr std::array<std::array<std::uint64_t, 4>, 5> worst{
      {{16, 56, 96, 124}, {11, 33, 54, 68}, {9, 29, 49, 63}, {9, 13, 14, 15}, {7, 10, 12, 13}}};
  const bool exhaustive = std::getenv("GRIDSIEVE_EXHAUSTIVE") != nullptr;
  for (int n = smallest_board; n <= max_side; ++n) {
    const auto* const next = std::lower_bound(sizes.begin(), sizes.end(), n);
    if (n > 20 && n != *next && !exhaustive) continue;
    const Score score = play_every_cell(strategies[GetParam()], n);
    EXPECT_EQ(score.solved, static_cast<std::uint64_t>((n - 2) * (n - 2))) << n;
    EXPECT_LE(score.max_queries, worst[GetParam()][next - sizes.begin()]) << n;
  }
}

INSTANTIATE_TEST_SUITE_P(HiddenCell, EveryStrategy,
                         testing::Range<std::size_t>(0, strategies.size()));

class Judge : public ProgramTest {
 protected:
  // Each player starts a second process in a session of its own, which must not outlive the judge.
  void expect_fault(const std::string& player, const std::string& words,
                    const std::string& flags = "--cell 1,2 --size 4 --timeout 2") const {
    write("player", "echo $$ > pids; setsid sleep 300 >&- <&- 2>&- & echo $! >> pids\n" + player);
    const Result result = run("gridsieve hidden-cell judge " + flags + " -- bash player");
    EXPECT_EQ(result.status, 1) << player;
    EXPECT_THAT(result.err, testing::AllOf(HasSubstr(words), HasSubstr("hidden cell 1,")))
        << player;
    EXPECT_THAT(result.out, StartsWith("{\"cases\":"));
    EXPECT_EQ(run("ps -o pid= -p $(paste -sd, pids)").out, "") << player;
  }
};

TEST_F(Judge, OurPlayerNeedsTwelveQueriesAtFifty) {
  EXPECT_THAT(out("gridsieve hidden-cell judge --all --size 50 -- gridsieve hidden-cell solve"),
              StartsWith(R"({"cases":2304,"solved":2304,"max_queries":12,)"));
  EXPECT_THAT(out("gridsieve hidden-cell compare --size 10"),
              testing::ContainsRegex("lanes +7 +[0-9.]+ +6\n"));
}

TEST_F(Judge, RunsAPlayerInAnotherLanguage) {
  write("player.py", R"py(
def ask(rows):
    print("?", *rows, sep="\n", flush=True)
    return input() == "1"
for _ in range(int(input())):
    n = int(input())
    a = next(k for k in range(1, n) if ask(["0" * n if r == k else "1" * n for r in range(n)]))
    b = next(k for k in range(1, n) if ask(["1" * k + "0" + "1" * (n - k - 1)] * n))
    print("!", f"{a} {b}", sep="\n", flush=True)
    input()
)py");
  EXPECT_EQ(out("gridsieve hidden-cell judge --all --size 6 --timeout 60 --transcript log -- "
                "python3 player.py"),
            "{\"cases\":16,\"solved\":16,\"max_queries\":8,\"mean_queries\":5.000}\n");
  EXPECT_THAT(read("log"), StartsWith("< 16\n< 6\n> ?\n> 111111\n> 000000\n"));
}

TEST_F(Judge, SurvivesPlayersThatBreakTheProtocol) {
  expect_fault("echo '! 2 2'; cat", "wrong answer 2,2");
  expect_fault("echo '? 1111 111'; cat >/dev/null", "short matrix");
  expect_fault("echo '? 1111 1111 !'; cat >/dev/null", "short matrix");
  expect_fault("echo '? 1111 1121'; cat >/dev/null", "non-binary");
  expect_fault("yes '? 1111 1111 1111 1111'", "limit of 120");
  expect_fault("yes", "babbles");
  expect_fault("cat /dev/zero", "without end");
  expect_fault("yes ''", "without end");
  expect_fault("exit 0", "exited with status 0");
  expect_fault("kill -SEGV $$", "crashed");
  expect_fault("echo '! 1 2 more'", "babbles");
}

TEST_F(Judge, SurvivesPlayersThatStall) {
  expect_fault(
      "exec env -u PYTHONUNBUFFERED python3 -c 'import time; print(\"! 1 2\"); time.sleep(300)'",
      "flush");
  expect_fault("echo '? 1111'; sleep 300", "row 1 of a 4-row matrix");
  expect_fault("yes '! 1 1'", "does not read", "--size 3 --cases 10000000 --timeout 2");
}

TEST_F(Judge, BadUsageAndBadInputAreErrors) {
  expect_error("gridsieve hidden-cell judge -- ./missing", "cannot run");
  expect_error("gridsieve hidden-cell judge", "name the player");
  expect_error("gridsieve hidden-cell judge --cell 0,3 -- true", "--cell");
  expect_error("gridsieve hidden-cell solve", "from 3 to 64", "1\n65\n");
  expect_error("gridsieve hidden-cell solve", "the input ends", "1\n10\n1\n");
  EXPECT_EQ(run("gridsieve hidden-cell solve", "1\n10\n-1\n").status, 1);
}

}  // namespace
}  // namespace gridsieve::hidden_cell
