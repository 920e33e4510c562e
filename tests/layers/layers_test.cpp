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
  const std::string engine = "parallel io records spelling formats kinds dedupe pipeline ops";
};

TEST_F(Layers, OnlyAKindNamesItsSolver) {
  EXPECT_EQ(
      grep("binario::|nurikabe::|#include \"binario/", "dedupe pipeline ops report cli python"),
      "");
  EXPECT_NE(grep("binario::Search", "kinds"), "");
}

TEST_F(Layers, TheEngineSpellsNoFlagAndUsesNoFrontEnd) {
  EXPECT_EQ(grep("\"[^\"]*--[a-z]|#include \"(cli|report|hidden_cell|python)/", engine), "");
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
