#include "support/program_test.hpp"

namespace gridsieve {
namespace {

class RoundTrip : public ProgramTest {
 protected:
  // Writes `records` in each format, and reads them back by detection, except for masks.
  void expect_same(const std::string& records, const std::string& formats,
                   const std::string& flags = "") const {
    for (const std::string& format : split(formats, ' ')) {
      out(std::string("gridsieve convert -o file --to ").append(format).append(" ").append(flags),
          records);
      const std::string back = format == "masks" ? " --format masks" : "";
      EXPECT_EQ(
          run(std::string("gridsieve convert --to lines file ").append(flags).append(back)).out,
          records)
          << format << " " << flags;
    }
  }
  std::string generate(const std::string& flags) const {
    return out("gridsieve generate --count 12 " + flags);
  }
};

TEST_F(RoundTrip, BinarioGrids) {
  for (const std::string size : {"4", "6", "10", "16", "18", "36", "64"}) {
    expect_same(generate("--faulty 0.5 --size " + size),
                "lines blocks classic csv jsonl json unruly npy");
  }
  for (const std::string size : {"6x4", "8x20", "20x8", "7x7", "12x34"}) {
    const std::string flags = "--allow-odd --size " + size;
    expect_same(generate(flags), "lines blocks csv jsonl json unruly npy", "--allow-odd");
    expect_same(generate(flags), "masks task", flags);
  }
}

TEST_F(RoundTrip, BinarioPuzzlesAndPairs) {
  for (const std::string size : {"4", "6", "14", "20"}) {
    const std::string pairs = generate("--puzzles --size " + size);
    expect_same(pairs, "lines csv jsonl json task");
    expect_same(out("gridsieve convert --to lines --only puzzle", pairs),
                "lines blocks classic csv jsonl json unruly task npy");
  }
  expect_same(std::string(100, '.') + "\n", "unruly task");
  expect_same(grid_6 + " easy 7\n" + grid_4 + " -1\n", "lines csv jsonl json", "--id-field id");
}

TEST_F(RoundTrip, Nurikabe) {
  const std::string kind = "--kind nurikabe";
  for (const std::string size : {"1x1", "1x7", "5x1", "2x2", "6", "10x17", "64"}) {
    expect_same(generate("--kind nurikabe --faulty 0.3 --size " + size),
                "lines blocks csv jsonl json pzprv3", kind);
  }
  expect_same("..1.3/...../...../...../6.3..\n12,.,.,./.,.,.,./.,.,.,./.,.,.,.\n",
              "classic puzzlink", kind);
  expect_same("2..?/.... ..#./###.\n", "puzzlink csv jsonl", kind);
}

TEST_F(RoundTrip, Paths) {
  for (const std::string size : {"1x1", "2x2", "1x9", "9x1", "10x2", "11", "36", "33x64"}) {
    const std::string records = generate("--kind path --faulty 0.5 --size " + size);
    expect_same(records, "lines blocks csv jsonl json npy", "--kind path");
    expect_same(records, "masks", "--kind path --size " + size);
  }
  expect_same(generate("--kind path --size 5"), "classic", "--kind path");
}

TEST_F(RoundTrip, WhatAFormatCannotHoldFailsAndNamesTheRecord) {
  const std::string first = grid_4 + "\n";
  expect_error("gridsieve convert --to masks", "-:2: record 2", first + open_4);
  expect_error("gridsieve convert --to npy -o a.npy", "-:2: record 2", first + grid_6);
  expect_error("gridsieve convert --to npy -o a.npy --chunk-size 20", "-:2: record 2",
               first + grid_6);
  expect_error("gridsieve convert --to classic", "record 2", first + "001011/010101/101100/110010");
  expect_error("gridsieve convert --to blocks", "--only puzzle", puzzle_6 + " " + grid_6);
  expect_error("gridsieve convert --to puzzlink", "does not hold binario", first);
  EXPECT_EQ(out("ls"), "");
}

TEST_F(RoundTrip, TheRepeatRuleIsKeptOrNoted) {
  EXPECT_THAT(out("gridsieve convert --to unruly --allow-repeats | tee id", repeat_4),
              StartsWith("4x4:"));
  EXPECT_EQ(verdicts(read("id")), "valid\n");
  EXPECT_THAT(run("gridsieve convert --to lines id").err, HasSubstr("--allow-repeats"));
}

TEST_F(RoundTrip, CompressionWithManyMembers) {
  const std::string records = out("gridsieve generate --size 10 --count 4000 | tee plain");
  out("gridsieve filter plain -o a.gz; gridsieve filter plain -o a.zst");
  EXPECT_EQ(out("gzip -dc a.gz"), records);
  EXPECT_EQ(out("zstd -dc a.zst"), records);
  for (const std::string packed :
       {"gzip <plain; cat a.gz", "zstd <plain; cat a.zst", "pzstd -qc plain; cat a.zst"}) {
    EXPECT_EQ(out("(" + packed + ") | gridsieve filter"), records + records) << packed;
  }
}

TEST_F(RoundTrip, ADamagedStreamIsAnErrorAfterTheWholeRecords) {
  const std::string records = out("gridsieve generate --size 10 --count 4000 | tee plain");
  for (const std::string pack : {"gzip", "zstd"}) {
    out(pack + " <plain >packed");
    for (const std::string damage : {"head -c -2000 packed", "cat packed; echo trailing rubbish"}) {
      const Result result = run("(" + damage + ") | gridsieve filter");
      EXPECT_EQ(result.status, 2);
      EXPECT_THAT(result.err, HasSubstr(pack + " stream is"));
      EXPECT_GT(result.out.size(), records.size() / 2);
      EXPECT_TRUE(records.starts_with(result.out));
    }
  }
  // A pair that breaks off after its puzzle must not pass as a puzzle.
  EXPECT_EQ(
      run("gzip | head -c -8 | gridsieve check --report verdicts", grid_6 + "\n" + puzzle_6).out,
      "valid\nmalformed\n");
}

TEST_F(RoundTrip, MasksAreLittleEndianRowsWithNoStrayBit) {
  const std::string grid("\x0A\0\x05\0\x0C\0\x03\0", 8);
  EXPECT_EQ(out("gridsieve convert --to masks", grid_4), grid);
  EXPECT_EQ(verdicts(grid + "\x1A" + grid.substr(1) + grid + "\x0A", "--format masks --size 4"),
            "valid\nmalformed\nvalid\nmalformed\n");
  expect_error("gridsieve check --format masks", "--size", grid);
}

}  // namespace
}  // namespace gridsieve
