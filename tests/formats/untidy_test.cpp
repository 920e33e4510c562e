// Files as people and other programs save them.
#include "support/program_test.hpp"

namespace gridsieve {
namespace {

class Untidy : public ProgramTest, public testing::WithParamInterface<std::string> {
 protected:
  void SetUp() override {
    out("gridsieve generate --size 6 --count 6 --faulty 0.5 --seed 2 > records; echo " + puzzle_6 +
        " >> records\n"
        "tac records | gridsieve convert -o clean --to " +
        GetParam());
    expected_ = run("gridsieve check --report verdicts clean").out;
    ASSERT_THAT(expected_, testing::AllOf(StartsWith("valid"), HasSubstr("invalid"),
                                          Not(HasSubstr("malformed"))));
  }
  void expect_same(const std::string& edit) const {
    EXPECT_EQ(run("(" + edit + ") < clean | gridsieve check --report verdicts").out, expected_)
        << edit;
  }

 private:
  std::string expected_;
};

TEST_P(Untidy, EncodingsAndLineEndsChangeNothing) {
  for (const char* edit :
       {"sed 's/$/\\r/'", "printf '\\xEF\\xBB\\xBF'; cat", "iconv -t UTF-16", "iconv -t UTF-16BE",
        "printf '\\xFE\\xFF'; iconv -t UTF-16BE", "sed 's/$/  /'", "sed 's/^/  /'", "head -c -1",
        "tr '\\n' '\\r'", "echo; cat; echo; echo", "gzip"}) {
    expect_same(edit);
  }
  if (GetParam() != "json") expect_same("echo '# week 12'; cat; echo '# end'");
}

TEST_P(Untidy, SpellingsOfTheFormatChangeNothing) {
  const std::map<std::string, std::vector<std::string>> edits{
      {"lines",
       {"tr 01. OX_", "tr 01. 'wb*'", "sed 's/.*/\"&\"/'", "sed 's/$/;easy,7/'",
        "sed 's/$/,,,/; a ,,,'", "echo Puzzles of March; cat", "sed 's/./& /g'"}},
      {"blocks",
       {"tr 01. ox-", "sed 's/./& /g'", "sed 's/./&,/g; s/,$//; s/[.]//g'",
        "sed 's/./&\\t/g; s/\\t$//; s/[.]//g'", "sed 's/./| & /g; s/ $/ |/'",
        "sed 's/./&;/g; s/;$//; s/[.]/null/g'", "sed 's/./& /g; s/[.]/-1/g'", "sed 's/^./\\t&/'",
        "sed '/^$/d'", "sed '$!s/^$/Next grid/'"}},
      {"csv",
       {"tr , ';'", "tr , '\\t'", "sed '1s/.*/\\U&/'", "echo 'Puzzles, March'; echo; cat",
        "sed '1!a ,,'", "sed 's/[^,]*/\"&\"/g'"}},
      {"jsonl", {"sed 's/puzzle/Board/'", "sed G"}},
      {"json", {"jq .", "jq -c ."}},
      {"classic", {"tr ' ' '\\t'", "tr '\\n' ' '", "sed 's/ /\\n/'"}},
      {"unruly", {"sed 's/u:/udn:/'", "sed 's/.*/\"&\"/'"}},
      {"task", {"sed G"}}};
  for (const std::string& edit : edits.at(GetParam())) expect_same(edit);
}

INSTANTIATE_TEST_SUITE_P(Text, Untidy,
                         testing::Values("lines", "blocks", "classic", "csv", "jsonl", "json",
                                         "unruly", "task"),
                         [](const auto& format) { return format.param; });

}  // namespace
}  // namespace gridsieve
