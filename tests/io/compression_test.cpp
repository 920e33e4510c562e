#include "support/program_test.hpp"

namespace gridsieve {
namespace {

class Compression : public ProgramTest {
 protected:
  void SetUp() override { out("gridsieve generate --size 14 --count 12000 > plain"); }
};

TEST_F(Compression, OutputIsTheSameForAnyThreadsAndOtherProgramsReadIt) {
  for (const auto& [suffix, unpack] : {std::pair{".gz", "gzip"}, std::pair{".zst", "zstd"}}) {
    EXPECT_EQ(
        run(std::string("s=") + suffix +
            "; gridsieve filter plain --threads 1 -o a$s; cat plain | gridsieve filter --threads 5 "
            "--chunk-size 7777 -o b$s; cmp a$s b$s && " +
            unpack + " -dc a$s | cmp - plain && gridsieve filter a$s --threads 3 | cmp - plain")
            .status,
        0)
        << suffix;
    EXPECT_EQ(out(std::string("gridsieve generate --size 4 --count 0 -o none") + suffix + "; " +
                  unpack + " -dc none" + suffix),
              "");
  }
}

TEST_F(Compression, FramesOfEveryOriginAndSizeAreReadInOrder) {
  out("for i in $(seq 8); do cat plain; done > long; gridsieve filter plain -o ours.zst; pzstd -q "
      "-1 -p 2 long -o pzstd.zst; zstd -q < long > stream.zst");
  for (const std::string threads : {"1", "4"}) {
    EXPECT_EQ(run("cat ours.zst pzstd.zst stream.zst ours.zst > all.zst; gridsieve filter all.zst "
                  "--threads " +
                  threads + " | cmp - <(cat plain long long plain)")
                  .status,
              0);
  }
}

TEST_F(Compression, AFaultComesAfterTheFramesBeforeIt) {
  out("gridsieve filter plain -o a.zst; head -c -20000 a.zst > cut.zst; (head -c -20000 a.zst; "
      "head -c 100 /dev/zero; tail -c 19900 a.zst) > bad.zst");
  for (const auto& [name, fault] :
       {std::pair{"cut.zst", "truncated"}, std::pair{"bad.zst", "corrupt"}}) {
    const Result result = run(std::string("gridsieve filter --threads 3 ") + name);
    EXPECT_EQ(result.status, 2);
    EXPECT_THAT(result.err, HasSubstr(fault));
    EXPECT_TRUE(result.out.starts_with(read("plain").substr(0, 1'800'000))) << name;
  }
}

TEST_F(Compression, AGzipHeaderMayArriveByteByByte) {
  write("drip.py",
        "import os, sys, time\nfor byte in sys.stdin.buffer.read():\n    os.write(1, "
        "bytes([byte]))\n    time.sleep(0.001)\n");
  EXPECT_EQ(out("head -n 2 plain > a-long-name; gzip a-long-name; cat a-long-name.gz "
                "a-long-name.gz | python3 drip.py | gridsieve check --report verdicts | uniq -c"),
            "      4 valid\n");
}

TEST_F(Compression, ManySmallFilesKeepTheirOrderWithFewDescriptors) {
  out("split -l 40 -a 3 plain part; gzip partaa?; zstd -q --rm partab?");
  EXPECT_EQ(run("ulimit -n 64; gridsieve filter part* --threads 64 | cmp - plain").status, 0);
}

}  // namespace
}  // namespace gridsieve
