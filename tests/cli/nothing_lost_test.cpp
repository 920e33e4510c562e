#include <unistd.h>
#include "support/program_test.hpp"

namespace gridsieve {
namespace {

class NothingLost : public ProgramTest {
 protected:
  [[nodiscard]] std::string files() const { return out("ls -A | paste -sd' '"); }
};

TEST_F(NothingLost, NoCommandDestroysAnInputUnderAnyName) {
  const std::string original = "March\n# from the first run\n" + puzzle_6 + " " + grid_6 +
                               " one\n" + repeat_4 + " two\n" + grid_4 + " three\n" + grid_4 +
                               " four\n";
  const std::vector<std::string> rewriting{"filter a -o OUT --rejects r",
                                           "filter a -o r --rejects OUT",
                                           "dedupe a -o OUT --rejects r",
                                           "convert --to unruly --only puzzle a -o OUT",
                                           "solve a -o OUT",
                                           "filter -o OUT --rejects r < a",
                                           "filter b a -o OUT --rejects r"};
  const std::vector<std::string> refused{"check a -o OUT",
                                         "check -o OUT < a",
                                         "check b a --report jsonl -o OUT",
                                         "show a -o OUT",
                                         "solve --count a -o OUT",
                                         "solve --all a -o OUT",
                                         "classic binario a -o OUT",
                                         "classic nurikabe a -o OUT",
                                         "dedupe b --against a -o OUT",
                                         "dedupe b --against a --rejects OUT",
                                         "dedupe a --against a -o OUT",
                                         "filter a --shard 0/4 -o OUT --rejects r",
                                         "convert --to jsonl a --shard 1/2 -o OUT",
                                         "solve a --shard 0/1 -o OUT",
                                         "filter b -o OUT --rejects a"};
  for (const std::string name : {"a", "./a", "folder/../a", "$PWD/a", "soft", "hard",
                                 "/dev/fd/7 7>>a", "- >>a", "/dev/stdout >>a"}) {
    for (const auto* commands : {&rewriting, &refused}) {
      for (std::string command : *commands) {
        command.replace(command.find("OUT"), 3, name);
        write("original", original);
        const Result result =
            run("rm -rf a* b r soft hard* folder; cp original a; echo " + grid_6 +
                " > b; mkdir folder; ln -s a soft; ln a hard; gridsieve " + command);
        if (commands == &refused || name.ends_with(">>a")) {
          EXPECT_EQ(result.status, 2) << command;
          EXPECT_THAT(result.err, testing::AnyOf(HasSubstr("both read and written"),
                                                 HasSubstr("the same file")))
              << command;
          EXPECT_EQ(out("cat a soft hard; ls r 2>/dev/null || true"),
                    original + original + original)
              << command;
        } else {
          EXPECT_LT(result.status, 2) << command << result.err;
          EXPECT_THAT(result.err, HasSubstr(".orig")) << command;
          EXPECT_EQ(read(name == "hard" ? "hard.orig" : "a.orig"), original) << command;
        }
      }
    }
  }
}

TEST_F(NothingLost, TheOldFileStaysExactlyWhenMoreThanRecordsWouldGo) {
  const std::string pair = puzzle_6 + " " + grid_6;
  const std::string rows =
      "id,puzzle,level\n" + out("for i in $(seq 50); do echo $i," + grid_6 + ",; done");
  struct Case {
    std::string text;
    std::string command;
    bool keeps;
  };
  for (const auto& [text, command, keeps] : std::vector<Case>{
           {grid_6 + " easy\n" + repeat_4 + "\n", "filter", false},
           {grid_6 + " easy\n", "convert --to jsonl", false},
           {grid_6 + " easy\n", "convert --to blocks", true},
           {grid_6 + " # checked\n", "convert --to lines", true},
           {"Grid 1\n" + block_6, "filter", true},
           {R"({"train": [")" + grid_6 + R"("], "licence": "MIT"})", "filter --records train",
            true},
           {R"([{"puzzle": ")" + grid_6 + R"(", "n": 1}])", "filter", false},
           {rows + "51," + grid_6 + ",hard\n", "convert --to csv --id-field id", true},
           {rows, "convert --to csv --id-field id", false},
           {rows, "dedupe", false},
           {pair + "\n", "solve", false},
           {pair + "\n", "convert --to lines --only puzzle", true},
           {puzzle_6 + " " + std::string(36, '1') + "\n", "solve", true},
           {"4x4:AaAaaAaAAAaaaaAAa\n", "solve", true},
           {"4x4:AaAaaAaAAAaaaaAAa\n", "convert --to unruly", false}}) {
    write("a", text);
    out("rm -f a.orig; gridsieve " + command + " a -o a");
    EXPECT_EQ(files(), keeps ? "a a.orig\n" : "a\n") << command << " on " << text;
    EXPECT_EQ(keeps ? read("a.orig") : text, text);
  }
}

TEST_F(NothingLost, NurikabeReadAsBinarioKeepsItsRecordsThatLookLikeComments) {
  const std::string text = "#2./###/1#1\n2.#/###/1#1\n";
  write("n", text);
  write("n.orig", "older");
  EXPECT_EQ(run("gridsieve filter n -o n --rejects r").status, 2);
  EXPECT_EQ(read("n.orig") + read("n.orig.2"), "older" + text);
}

TEST_F(NothingLost, StrictReplacesNothingAfterAWarning) {
  const std::string text = grid_6 + "\n#" + std::string(36, '1') + "\n";
  write("a", text);
  expect_error("gridsieve filter --strict -q a -o a", "left as it was");
  EXPECT_EQ(files() + read("a"), "a\n" + text);
}

TEST_F(NothingLost, ANameThatPromisesAnotherContainerIsRefused) {
  for (const std::string name : {"a.xz", "a.ZIP", "a.tar.gz", "a.parquet"})
    expect_error("gridsieve generate --size 4 -o " + name, "does not make");
  EXPECT_EQ(files(), "\n");
}

TEST_F(NothingLost, ALoopOfLinksIsLeftAlone) {
  expect_error("ln -s b a; ln -s a b; gridsieve generate --size 4 -o a", "symbolic links");
  EXPECT_EQ(out("readlink a b"), "b\na\n");
}

TEST_F(NothingLost, NoSignalLeavesATemporaryFile) {
  for (const std::string signal : {"XCPU", "USR1", "USR2", "ALRM", "VTALRM", "RTMIN"}) {
    EXPECT_EQ(out("mkfifo in; exec 7<>in; gridsieve filter in -o kept & until ls -A | grep -q tmp; "
                  "do sleep 0.01; done; kill -" +
                  signal + " $!; wait $! || rm in; ls -A"),
              "")
        << signal;
  }
}

// Root is above permissions and limits, so it runs these as nobody.
class AsAUser : public NothingLost {
 protected:
  void SetUp() override { out("chmod 777 . ..; cp $(command -v gridsieve) program"); }
  static std::string program() {
    return geteuid() == 0 ? "setpriv --reuid 65534 --regid 65534 --clear-groups " : "";
  }
};

TEST_F(AsAUser, AReadOnlyFolderIsBlamed) {
  expect_error("mkdir shut; echo old > shut/a; chmod 666 shut/a; chmod 555 shut; " + program() +
                   "./program generate --size 4 -o shut/a",
               "folder shut");
  EXPECT_EQ(out("chmod 755 shut; cat shut/a"), "old\n");
}

TEST_F(AsAUser, LimitsOnThreadsOnlyMakeThemFewer) {
  out("gridsieve generate --size 14 --count 20000 > a");
  EXPECT_EQ(out("ASAN_OPTIONS=detect_leaks=0 " + program() +
                "prlimit --nproc=2 ./program filter -q --threads 8 a -o b.gz; zcat b.gz | cmp - a; "
                "ls -A"),
            "a\nb.gz\nprogram\n");
}

TEST_F(NothingLost, AReplacedFileKeepsItsOwnerAndGroup) {
  if (geteuid() != 0) GTEST_SKIP() << "only root can give a file away";
  EXPECT_EQ(
      out("echo " + grid_6 +
          " > a; chown 123:456 a; chmod 640 a; gridsieve filter a -o a; stat -c '%u %g %a' a"),
      "123 456 640\n");
}

using InPlace = ProgramTest;

TEST_F(InPlace, TheRejectsNeverTakeTheNameOfTheOldFile) {
  const std::string old = "My puzzles\n" + grid_4 + "\n" + repeat_4 + "\n";
  for (const std::string rejects : {"f.orig", "./f.orig", "link"}) {
    out("rm -f f.orig* link; ln -s f.orig link");
    write("f", old);
    EXPECT_THAT(run("gridsieve filter f -o f --rejects " + rejects).err,
                HasSubstr("kept as f.orig.2"));
    EXPECT_EQ(read("f.orig.2"), old);
    EXPECT_EQ(read("f.orig"), repeat_4 + "\n");
  }
}

// The second input is a FIFO, so the run cannot end before the change is made.
TEST_F(InPlace, AnInputThatHasChangedIsNotReplaced) {
  const std::string later = grid_6 + "\n";
  write("later", later);
  for (const std::string change : {"cat later >> f", "cp later new; mv new f"}) {
    write("f", grid_4 + "\n" + repeat_4 + "\n");
    expect_error("rm -f pipe; mkfifo pipe; gridsieve filter f pipe -o f & { " + change + "; echo " +
                     grid_4 + "; } > pipe; wait $!",
                 "changed while it was read");
    EXPECT_THAT(read("f"), testing::EndsWith(later));
  }
}

using Keyed = ProgramTest;

TEST_F(Keyed, RecordsKeepTheirKeysOrANoteSaysThatTheyDoNot) {
  write("keyed", R"({"first": {"n": 1, "puzzle": ")" + grid_4 +
                     R"("}, "second": {"n": 2, "puzzle": ")" + repeat_4 + "\"}}");
  const std::string input = " keyed --records .";
  EXPECT_EQ(out("gridsieve convert --to jsonl" + input + " | jq -r .id"), "first\nsecond\n");
  EXPECT_EQ(out("gridsieve convert --to csv" + input + " | cut -d, -f3"), "id\nfirst\nsecond\n");
  EXPECT_EQ(run("gridsieve convert --to json" + input).err, "");
  for (const std::string command : {"filter", "dedupe", "split --into a=1 --into b=1", "solve",
                                    "convert --to lines", "convert --to csv --id-field n"})
    EXPECT_THAT(run(std::string("gridsieve ").append(command).append(input)).err,
                HasSubstr("without their keys"))
        << command;
}

TEST_F(Keyed, AnOutputNamedJsonIsSaidToBeJsonLines) {
  const std::string document = "[{\"puzzle\": \"" + grid_4 + "\"}]";
  for (const std::string command :
       {"filter -o x.json", "dedupe -o x.JSON.gz", "split --into a=1 --into x.json=1"})
    EXPECT_THAT(run("gridsieve " + command, document).err, HasSubstr("gets JSON Lines")) << command;
  EXPECT_THAT(run("gridsieve filter -o x.jsonl", document).err, Not(HasSubstr("JSON Lines")));
}

}  // namespace
}  // namespace gridsieve
