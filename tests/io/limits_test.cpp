// Hostile input, with little memory.
#include "support/program_test.hpp"

namespace gridsieve {
namespace {

class Limits : public ProgramTest {
 protected:
  static std::string limited(const std::string& arguments) {
    return "(ulimit -v 400000; timeout 120 gridsieve " + arguments + " --threads 2)";
  }

  void expect_short_error(const std::string& source, const std::string& words,
                          const std::string& arguments = "check") const {
    const Result result = run(source + " | " + limited(arguments));
    EXPECT_EQ(result.status, 2) << source;
    EXPECT_THAT(result.out + result.err, HasSubstr(words)) << source;
    EXPECT_LT(result.out.size() + result.err.size(), 10'000U) << source;
  }
};

TEST_F(Limits, TwoGigabytesWithNoNewline) {
  expect_short_error("head -c 2G /dev/zero", "longer than 16 MiB");
}

TEST_F(Limits, ACompressionBomb) {
  out("head -c 500M /dev/zero | zstd > bomb");
  expect_short_error("cat bomb bomb bomb bomb", "longer than 16 MiB");
  expect_short_error("(echo '[' | zstd; cat bomb bomb bomb)", "memory");
}

TEST_F(Limits, ADocumentOverAGibibyte) {
  expect_error("echo '[' > big; truncate -s 1025M big; " + limited("check big"), "jsonl");
}

TEST_F(Limits, AHeaderThatClaimsABillionRows) {
  expect_short_error("printf '1000000000 4\\n0101\\n1010\\n0011\\n1100\\n'", "-:1:");
  expect_short_error("echo 1000000000 0 1", "from 4 to 64", "classic binario");
  expect_short_error("echo 1000000000 0 1", "cut off", "classic nurikabe");
  expect_short_error("echo 1000000000x1000000000:aa", "from 4 to 64");
  expect_short_error("echo 'x?nurikabe/1000000000/1000000000/g'", "from 1 to 64");
  expect_short_error("printf 'pzprv3\\nnurikabe\\n1000000000\\n4\\n'", "from 1 to 64");
  expect_short_error(
      "gridsieve generate --size 4 --to npy -o a.npy; sed 's/(1, 4, 4), }         /(1000000000, 4, "
      "4), }/' a.npy",
      "promises 1000000000");
}

TEST_F(Limits, DeepJson) {
  expect_short_error("(yes '[' | head -n 100000; yes ']' | head -n 100000)", "1,024 levels");
  expect_short_error(
      "(yes '{\"a\":' | head -n 100000; echo 1; yes '}' | head -n 100000) | tr -d '\\n'",
      "1,024 levels");
}

TEST_F(Limits, RandomBytes) {
  out("python3 -c 'import random, sys; random.seed(1); "
      "sys.stdout.buffer.write(random.randbytes(20_000_000))' > noise");
  for (const std::string flags : {"", "--format blocks", "--format classic", "--format jsonl",
                                  "--format masks --size 14", "--kind nurikabe"}) {
    expect_short_error("cat noise", "malformed", "check " + flags);
  }
}

TEST_F(Limits, AMillionMalformedLines) {
  expect_short_error("yes 2 | head -n 1000000", "1,000,000 malformed", "check --format lines");
  expect_short_error("yes 'not a grid' | head -n 1000000", "1,000,000 malformed", "filter");
}

TEST_F(Limits, ARecordTooLongToHoldStillReachesTheRejects) {
  out("(echo " + grid_6 + "; head -c 40M /dev/zero | tr '\\0' 1; echo; echo " + repeat_4 +
      "; echo " + grid_4 + ") > set");
  EXPECT_EQ(run(limited("filter set --rejects rejects")).out, grid_6 + "\n" + grid_4 + "\n");
  EXPECT_EQ(run("sed -n 2,3p set | cmp - rejects").status, 0);
  EXPECT_EQ(out("gridsieve check set --report jsonl | jq -c '[.line, .verdict]' | paste -s"),
            "[1,\"valid\"]\t[2,\"malformed\"]\t[3,\"invalid\"]\t[4,\"valid\"]\n");
}

TEST_F(Limits, LinesThatSpanManyChunksAreKeptWhole) {
  const auto line_with = [](const std::string& grid) {
    return R"(printf '{"grid": ")" + grid + R"(", "note": "%0999999d"}' 0)";
  };
  out("(" + line_with(grid_6) + "; echo; " + line_with(repeat_4) + "; echo; " + line_with(grid_4) +
      ") > set.jsonl");
  for (const std::string bytes : {"100", "40000", "262144"}) {
    EXPECT_EQ(out("gridsieve filter set.jsonl --rejects rejects --chunk-size " + bytes +
                  " | jq -c '[.grid, (.note | length)]'"),
              "[\"" + grid_6 + "\",999999]\n[\"" + grid_4 + "\",999999]\n");
    EXPECT_EQ(run("sed -n 2p set.jsonl | cmp - rejects").status, 0) << bytes;
  }
}

TEST_F(Limits, AFileOver4GiB) {
  out("echo " + grid_6 + " > big; truncate -s 4100M big; printf '\\n" + repeat_4 + "\\n' >> big");
  EXPECT_THAT(run(limited("check big")).out, HasSubstr("big:3: row 2 repeats row 0"));
}

TEST_F(Limits, MemoryIsFlatAndManyThreadsDoNotAbort) {
  EXPECT_THAT(out("yes " + grid_6 +
                  " | head -n 30000000 | (ulimit -v 400000; gridsieve check --threads 64 --report "
                  "summary)"),
              HasSubstr("\"valid\":30000000"));
}

TEST_F(Limits, AThreadTakesAtMostTwoMegabytes) {
  out("python3 $SOURCE/bench/shuffled.py packed 2000 > pool; for i in $(seq 200); do cat pool; "
      "done > jsonl; yes x | head -c 6M > malformed");
  const auto peak_kb = [&](const std::string& arguments, int threads) {
    return std::stoi(split(run("/usr/bin/time -qf %M gridsieve " + arguments + " --threads " +
                               std::to_string(threads) + " > /dev/null")
                               .err)
                         .back());
  };
  for (const std::string arguments :
       {"check jsonl --require consistent", "filter jsonl --require consistent",
        "check malformed --format lines"})
    EXPECT_LT(peak_kb(arguments, 64) - peak_kb(arguments, 2), 62 * 2000) << arguments;
  EXPECT_LT(peak_kb("check malformed --format lines", 16), 50'000);
}

TEST_F(Limits, DedupeSaysWhenMemoryRunsOut) {
  expect_error("gridsieve generate --kind path --size 64 --count 2000000 --to masks | " +
                   limited("dedupe --kind path --size 64 --format masks -o out"),
               "out of memory");
  EXPECT_EQ(out("ls -A"), "");
}

}  // namespace
}  // namespace gridsieve
