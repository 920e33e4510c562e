// Runs the `console` blocks of the docs. A line that starts with "$ " is a command, and one with
// "> " continues it. Other lines are its output, standard error included, where "..." stands for
// the rest of a line. A page's blocks share a folder, which holds a copy of data/.
#include "support/program_test.hpp"

namespace gridsieve {
namespace {

struct Example {
  std::string command;
  std::vector<std::string> output;
};

std::vector<Example> examples_in(const std::string& page) {
  std::vector<Example> examples;
  bool inside = false;
  for (const std::string& line : split(read_file(source_dir() / page))) {
    if (line.starts_with("```")) {
      inside = line == "```console";
    } else if (inside && line.starts_with("$ ")) {
      examples.push_back({line.substr(2)});
    } else if (inside && line.starts_with("> ")) {
      examples.back().command.append("\n").append(line, 2);
    } else if (inside) {
      examples.back().output.push_back(line);
    }
  }
  return examples;
}

class Docs : public ProgramTest, public testing::WithParamInterface<std::string> {};

TEST_P(Docs, ExamplesPrintWhatTheySay) {
  out("cp -r \"$SOURCE\"/data .");
  const std::vector<Example> examples = examples_in(GetParam());
  EXPECT_FALSE(examples.empty());
  for (const Example& example : examples) {
    std::vector<std::string> output = split(run("exec 2>&1\n" + example.command).out);
    while (!output.empty() && output.back().empty()) output.pop_back();
    for (std::size_t i = 0; i < std::min(output.size(), example.output.size()); ++i) {
      const std::string& shown = example.output[i];
      if (shown.ends_with(" ...") && output[i].starts_with(shown.substr(0, shown.size() - 3)))
        output[i] = shown;
    }
    EXPECT_EQ(output, example.output) << example.command;
  }
}

INSTANTIATE_TEST_SUITE_P(Page, Docs,
                         testing::Values("README.md", "docs/guide.md", "docs/formats.md",
                                         "docs/puzzle-files.md", "docs/kinds.md", "docs/doubts.md",
                                         "docs/replies.md", "docs/keys.md", "docs/reference.md",
                                         "docs/clusters.md", "docs/hidden-cell.md"));

using Reference = ProgramTest;

TEST_F(Reference, ListsEveryFlag) {
  const std::string reference = read_file(source_dir() / "docs/reference.md");
  const std::vector<std::string> flags =
      split(out("for command in '' audit check score filter repair dedupe split convert solve "
                "generate show info classic\\ "
                "{binario,nurikabe} hidden-cell\\ {solve,judge,compare}; do\n"
                "  gridsieve $command --help; done | grep -oE -- '--[a-z][a-z-]+' | sort -u"));
  EXPECT_GT(flags.size(), 40U);
  for (const std::string& flag : flags)
    EXPECT_TRUE(reference.find('`' + flag) != std::string::npos) << flag;
}

}  // namespace
}  // namespace gridsieve
