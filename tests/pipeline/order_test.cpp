#include "support/program_test.hpp"

namespace gridsieve {
namespace {

class Pipeline : public ProgramTest {
 protected:
  // Grids of two sizes, puzzles and damage, in one format.
  void make_corpus(const std::string& format) const {
    out("(gridsieve generate --size 14 --count 400 --faulty 0.5; gridsieve generate --size 8 "
        "--count 40 --minimal | cut -d' ' -f1\n"
        " gridsieve generate --size 6 --count 2000 --faulty 0.1) | gridsieve convert --to " +
        format + " | sed '77s/1/2/; 300d; 1200s/0//' > corpus");
  }
};

TEST_F(Pipeline, OutputDoesNotDependOnThreadsChunksBackEndOrPipes) {
  for (const std::string format : {"lines", "blocks", "classic", "csv", "jsonl"}) {
    make_corpus(format);
    const auto output = [&](const std::string& source, const std::string& flags) {
      return run(source + " gridsieve check --report jsonl " + flags + "\n" + source +
                 " gridsieve filter --rejects rejects " + flags + "; cat rejects")
          .out;
    };
    const std::string expected = output("<corpus", "--threads 1 --isa scalar");
    ASSERT_THAT(expected, testing::AllOf(HasSubstr(R"("record":2400)"), HasSubstr("malformed")));
    for (const std::string flags :
         {"--threads 2", "--threads 7 --chunk-size 1000", "--threads 3 --chunk-size 61"}) {
      EXPECT_TRUE(output("<corpus", flags) == expected) << format << " " << flags;
      EXPECT_TRUE(output("dd if=corpus bs=333 status=none |", flags) == expected)
          << format << " from a pipe " << flags;
    }
    for (const std::string& isa :
         split(out("gridsieve info | sed -n 's/available: //p' | tr ' ' '\\n'"))) {
      EXPECT_TRUE(output("<corpus", "--isa " + isa) == expected) << format << " " << isa;
    }
  }
}

TEST_F(Pipeline, LinesCountInEachFileAndRecordsThroughTheRun) {
  write("a", "# one\n" + grid_4 + "\n\n" + grid_4);
  write("b", "6\n" + block_6);
  EXPECT_EQ(
      out("gridsieve check a - b --report jsonl | jq -r '[.file, .line, .record] | join(\" \")'",
          grid_6),
      "a 2 1\na 4 2\n- 1 3\nb 1 4\n");
}

TEST_F(Pipeline, AProgramCanWriteARecordAndWaitForItsVerdict) {
  for (const std::string format : {"lines", "blocks", "classic", "csv", "jsonl", "unruly"}) {
    for (const std::string threads : {"1", "3"}) {
      out("gridsieve convert -o first --to " + format + "; grep -v '^puzzle,' first > next",
          puzzle_6);
      EXPECT_EQ(out("coproc gridsieve check --report verdicts --threads " + threads +
                    "\n"
                    "for record in first next next; do cat $record >&${COPROC[1]}; read -r -t 60 "
                    "verdict <&${COPROC[0]}; echo $verdict; done"),
                "valid\nvalid\nvalid\n")
          << format;
    }
  }
}

TEST_F(Pipeline, ShardsHoldExactlyTheRecordsOfTheWholeRun) {
  make_corpus("lines");
  out("sed -i '1i A title' corpus");
  for (const std::string command : {"check --report jsonl corpus corpus", "filter corpus",
                                    "solve corpus", "generate --size 8 --count 100 --faulty 0.5"}) {
    const std::string whole = out("gridsieve " + command + " | sort");
    ASSERT_GT(whole.size(), 1000U);
    EXPECT_TRUE(out("for i in 0 1 2; do gridsieve " + command +
                    " --shard $i/3 || true; done | sort") == whole)
        << command;
  }
  const std::string add_up =
      " | jq -sc '[.[] | del(.seconds, .threads) | paths(numbers) as $p | [$p, getpath($p)]] | "
      "group_by(.[0]) | map([.[0][0], (map(.[1]) | add)])'";
  EXPECT_EQ(
      out("for i in 0 1 2; do gridsieve check corpus --report summary --shard $i/3 || true; done" +
          add_up),
      out("gridsieve check corpus --report summary" + add_up));
  EXPECT_EQ(run("gridsieve check --shard 5/9", grid_4).status, 0);
  expect_error("gridsieve dedupe --shard 0/1", "--shard");
}

TEST_F(Pipeline, DedupeKeepsTheFirstWhateverTheThreads) {
  out("gridsieve generate --size 6 --count 5000 > grids");
  EXPECT_EQ(out("gridsieve dedupe --up-to exact --threads 5 --chunk-size 500 grids"),
            out("awk '!seen[$0]++' grids"));
}

}  // namespace
}  // namespace gridsieve
