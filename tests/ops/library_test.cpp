// The engine as a library. This program links neither the command line nor the reports.
#include <gmock/gmock.h>
#include <future>
#include <set>
#include <sstream>
#include "run/ops/dedupe.hpp"
#include "run/ops/filter.hpp"
#include "run/ops/generate.hpp"
#include "support/in_memory.hpp"
#include "system/io/option_names.hpp"

namespace gridsieve {
namespace {

struct Results {
  std::string verdicts, passed, rejected, distinct;
  friend bool operator==(const Results&, const Results&) = default;
};

std::string corpus() {
  std::string text;
  Observer silent;
  generate(Config({.read = {.size = Size{6, 6}}}),
           {.what = {.faulty = 0.3}, .count = 20'000, .to = Destination::memory(text)}, silent);
  return text + "not a grid\n";
}

Results run_all(const std::string& input, int threads) {
  const Settings settings{.run = {.threads = threads, .chunk_bytes = 2000}};
  Listener listener;
  Results results;
  check_in_memory(input, settings, results.verdicts, listener);
  ByteSource to_filter = ByteSource::memory(input);
  filter(Config(settings), to_filter,
         {.to = {Destination::memory(results.passed), Destination::memory(results.rejected)}},
         listener);
  ByteSource to_dedupe = ByteSource::memory(input);
  dedupe(Config(settings), to_dedupe, {.exact = true}, {Destination::memory(results.distinct)},
         listener);
  EXPECT_THAT(listener.others,
              testing::AllOf(testing::SizeIs(3), testing::Each(testing::StartsWith("-:20001: "))));
  return results;
}

TEST(Operations, RunFromMemoryToMemorySideBySideAndPrintNothing) {
  const std::string input = corpus();
  testing::internal::CaptureStdout();
  testing::internal::CaptureStderr();
  auto on_two = std::async(std::launch::async, run_all, input, 2);
  auto on_five = std::async(std::launch::async, run_all, input, 5);
  const Results results = on_two.get();
  const bool are_equal = results == on_five.get();
  EXPECT_EQ(testing::internal::GetCapturedStderr() + testing::internal::GetCapturedStdout(), "");
  EXPECT_TRUE(are_equal);

  Results expected{.verdicts = results.verdicts};
  std::istringstream lines(input);
  std::istringstream verdicts(results.verdicts);
  std::set<std::string> seen;
  for (std::string line, verdict; std::getline(lines, line) && std::getline(verdicts, verdict);) {
    (verdict == "valid" ? expected.passed : expected.rejected) += line + '\n';
    if (verdict != "malformed" && seen.insert(line).second) expected.distinct += line + '\n';
  }
  EXPECT_TRUE(results == expected);
  EXPECT_NEAR(static_cast<double>(results.passed.size()) / static_cast<double>(input.size()), 0.7,
              0.02);
}

TEST(Operations, GiveTheSameOnSixtyFourThreads) {
  const std::string input = corpus();
  EXPECT_TRUE(run_all(input, 64) == run_all(input, 1));
}

TEST(Operations, LeaveTheSpellingOfOptionsToTheirCaller) {
  Listener listener;
  listener.advice = true;
  std::string verdicts;
  check_in_memory("0..../...../...../...../.....\n", {}, verdicts, listener);
  ASSERT_EQ(listener.others.size(), 1U);
  EXPECT_THAT(listener.others[0], testing::Not(testing::HasSubstr("--")));
  const auto as_keyword = [](std::string_view name, std::string_view) {
    return std::string(name) + "=True";
  };
  EXPECT_THAT(spell_options(listener.others[0], as_keyword),
              testing::HasSubstr("Pass allow_odd=True "));
}

}  // namespace
}  // namespace gridsieve
