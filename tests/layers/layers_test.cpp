// The seams of the program, as its sources show them.
#include "support/program_test.hpp"

namespace gridsieve {
namespace {

class Layers : public ProgramTest {
 protected:
  // The matches in these folders of src/.
  [[nodiscard]] std::string grep(const std::string& pattern, const std::string& folders) const {
    return out("cd \"$SOURCE/src\"; grep -rnE -- '" + pattern + "' " + folders + " || [ $? = 1 ]");
  }
  const std::string engine = "system read run";
};

TEST_F(Layers, AFolderUsesOnlyThoseBeforeIt) {
  const std::vector<std::string> order = split(FOLDER_ORDER, ' ');
  // A folder that is not listed is a part of the one that holds it.
  const auto rank_of = [&](const std::string& path) {
    const auto holds_it = [&](const std::string& folder) { return path.starts_with(folder + '/'); };
    return order.rend() - std::find_if(order.rbegin(), order.rend(), holds_it);
  };
  const std::vector<std::string> includes = split(grep("^#include \"", "*/"));
  EXPECT_GT(includes.size(), 500U);
  for (const std::string& line : includes) {
    EXPECT_GT(rank_of(line), 0) << line << ": list its folder in src/CMakeLists.txt";
    EXPECT_LE(rank_of(line.substr(line.find('"') + 1)), rank_of(line)) << line;
  }
}

TEST_F(Layers, TheArchitecturePageListsTheFoldersInThatOrder) {
  EXPECT_EQ(out("sed -n '/^| Layer/,/^$/p' \"$SOURCE/docs/architecture.md\" | cut -d'|' -f3 | tail "
                "-n +3 | grep -oE '[a-z_/]+/' | sed 's,/$,,' | xargs"),
            FOLDER_ORDER "\n");
}

TEST_F(Layers, OnlyItsOwnFormatsNameAKind) {
  const std::vector<std::string> lines =
      split(grep("(binario|nurikabe|path)::(kind|traits)|kind->name [=!]=", engine + " front"));
  EXPECT_GT(lines.size(), 10U);
  for (const std::string& line : lines)
    EXPECT_THAT(line, testing::ContainsRegex(
                          "^run/judging/|^[a-z/]*/"
                          "(task|game_|puzzlink|pzprv3)[a-z_]*\\.cpp|read_"
                          "options.hpp.* Kind kind = |^front/(python/module.cpp|hidden_cell/)"));
}

// It has a `Setting` for each, which advice can try and which is escaped in one place.
TEST_F(Layers, AReaderSpellsNoOption) {
  const std::string spelt = "OPTION|marked_option";
  EXPECT_EQ(grep(spelt, "read | grep -v ^read/spelling/setting.cpp"), "");
  EXPECT_NE(grep(spelt, "run/ops"), "");
}

TEST_F(Layers, OnlyAKindNamesItsSolver) {
  EXPECT_EQ(grep("(binario|nurikabe)::[^k]|#include \"kinds/binario/",
                 "run/dedupe run/pipeline run/advice run/ops front"),
            "");
  EXPECT_NE(grep("binario::Search", "run/judging"), "");
}

TEST_F(Layers, TheEngineSpellsNoFlagAndUsesNoFrontEnd) {
  EXPECT_EQ(grep("\"[^\"]*--[a-z]|#include \"front/", engine), "");
}

TEST_F(Layers, EveryOptionThatAMessageNamesIsAFlag) {
  const std::string help =
      out("for command in check score split filter dedupe convert solve generate; do gridsieve "
          "$command "
          "--help; done");
  const std::vector<std::string> options =
      split(out("grep -rhoE 'OPTION(_SET)?\\([a-z_]+' \"$SOURCE/src\" --exclude option_names.hpp | "
                "cut -d'(' -f2 | tr _ - | sort -u"));
  EXPECT_GT(options.size(), 15U);
  for (const std::string& option : options) EXPECT_THAT(help, HasSubstr("--" + option + " "));
}

}  // namespace
}  // namespace gridsieve
