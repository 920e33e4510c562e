#include "fuzz/properties.hpp"
#include "support/program_test.hpp"

namespace gridsieve {
namespace {

namespace fs = std::filesystem;

// Small inputs that reached new code or broke something, each named FORMATS-WHAT after its target.
TEST(FuzzFindings, KeepEveryProperty) {
  int replayed = 0;
  for (const auto& input : fs::directory_iterator(source_dir() / "tests/fuzz/inputs")) {
    const std::string name = input.path().filename().string();
    EXPECT_EQ(broken_property(read_file(input.path()), name.substr(0, name.find('-'))), "") << name;
    ++replayed;
  }
  EXPECT_GT(replayed, 0);
}

TEST(FuzzSeeds, KeepEveryPropertyAsReplies) {
  for (const std::string& reply :
       split(Shell().out("jq -j '.output, \"\\u0001\"' \"$SOURCE\"/tests/cases/answers*.jsonl"),
             '\x01')) {
    for (const char* choices : {"0003", "01:3", "0000", "0001", "0002"})
      EXPECT_EQ(broken_property(choices + reply, "replies"), "") << reply;
  }
}

TEST(FuzzSeeds, KeepEveryPropertyInEveryFormatAndKind) {
  for (const char* folder : {"tests/cases/forms", "tests/cases/files", "data/formats"}) {
    for (const auto& sample : fs::directory_iterator(source_dir() / folder)) {
      for (char choice = 0; choice < static_cast<char>(format_and_kind_choices()); ++choice) {
        const std::string choices{choice, choice, static_cast<char>(choice % 2 * 2), choice};
        EXPECT_EQ(broken_property(choices + read_file(sample.path())), "")
            << sample.path() << " " << int{choice};
      }
    }
  }
}

TEST(FuzzSeeds, KeepEveryPropertyInTheFormatsOfTheMarkingKinds) {
  constexpr int formats_and_kinds = 8 * 6;
  for (const auto& sample : fs::directory_iterator(source_dir() / "tests/cases/standard")) {
    for (int choice = 0; choice < formats_and_kinds; ++choice) {
      const std::string choices{static_cast<char>(choice / 6), static_cast<char>(choice % 6), 0, 5};
      EXPECT_EQ(broken_property(choices + read_file(sample.path()), "standard"), "")
          << sample.path() << " " << choice;
    }
  }
}

}  // namespace
}  // namespace gridsieve
