// Inputs sewn from whole lines reach the framers' corners sooner than changed bytes do.
#include <cstdlib>

#include "core/board/random.hpp"
#include "fuzz/properties.hpp"
#include "support/program_test.hpp"

namespace gridsieve {
namespace {

void expect_properties(const std::string& formats, const std::vector<std::string>& patches) {
  const int rounds = std::getenv("GRIDSIEVE_EXHAUSTIVE") != nullptr ? 2000 : 200;
  for (int round = 0; round < rounds; ++round) {
    Random random(0, round);
    std::string input;
    for (int choice = 0; choice < 4; ++choice)
      input += static_cast<char>(random.below(choice == 2 ? 8 : 60));
    // Runs of one patch are what the fast paths take.
    for (int left = random.below(12); left > 0; --left) {
      const std::string& patch = patches[random.below(static_cast<int>(patches.size()))];
      for (int times = random.chance(0.3) ? random.below(20) : 1; times > 0; --times)
        input += patch;
    }
    ASSERT_EQ(broken_property(input, formats), "") << testing::PrintToString(input);
  }
}

TEST(Patchwork, OfBlocks) {
  const std::string four = "0101\n1010\n0011\n1100\n";
  expect_properties("blocks,blocks,detect",
                    {four,     four + "\n",    "4\n" + four, "4 4\n" + four + "\n",
                     block_6,  block_6 + "\n", "0101\n",     "01.1\n",
                     "011\n",  "0 1 0 1\n",    "\n",         "\r\n",
                     " \n",    "4\n",          "6 4\n",      "1 1\n",
                     "11\n",   "2 2\n",        "1\n",        "Grid 1\n",
                     "oops\n", "# note\n",     "1100",       "\t\t\t\n"});
}

TEST(Patchwork, OfClassicGrids) {
  const std::string cells = "0 1 0 1 1 0 1 0 0 0 1 1 1 1 0 0";
  expect_properties(
      "classic,classic,detect",
      {"4 " + cells + "\n", "4\n" + cells + " \r\n\r\n", "4 " + cells + " ", cells + "\n", "4 ",
       "4\n", "0 ", "1\n", "-1 ", "\n", "  ", "# note\n", "x ", "2 20 1 20 20\n", "10 "});
}

TEST(Patchwork, OfLines) {
  expect_properties(
      "lines,csv,detect",
      {grid_6 + "\n", grid_6 + " easy\n", puzzle_6 + "\r\n", puzzle_6 + " " + grid_6 + "\n",
       puzzle_6 + "," + grid_6 + ",a\n", grid_4 + "\n", grid_4 + " " + grid_4 + "\n", open_4 + "\n",
       "\"" + grid_6 + "\" b\n", grid_6, " ", "\"", "\n", ",,\n", "# note\n",
       "puzzle,solution,id\n", "grid\n"});
}

TEST(Patchwork, OfShortRowsOfDigitsAndDots) {
  std::vector<std::string> patches{"{\"puzzle\": \"2x./xx./...\"}\n", "\n"};
  for (const std::string row : {"0110", "1.01", "10.0", "1.00", "0.00", "110.", "-1.0"}) {
    const std::string rows = "[\"" + row + R"(", "0110", "010.", "10.."])";
    patches.insert(patches.end(), {rows + "\n", "{\"puzzle\": " + rows + "}\n"});
  }
  expect_properties("jsonl,jsonl,detect", patches);
}

TEST(Patchwork, OfBlackCellsInTwoSpellings) {
  expect_properties("lines,detect",
                    {"2.x1/xxxx/1x2./xxxx\n", "2.#1/####/1#2./####\n", "2..1/.x../1.2./....\n",
                     "2..1/.#../1.2./....\n", "2..1/..../1.2./....\n", "2.x1/####/1#2./####\n",
                     "2..1/..../1.2./.... 2.x1/xxxx/1x2./xxxx\n"});
}

TEST(Patchwork, OfTango) {
  const std::string signs = ":.=./.../x../...:x.../..../...=";
  const std::string start = R"({"puzzle": "0.1./1..0/..../...1)";
  expect_properties(
      "tango", {open_4 + signs + "\n", grid_4 + signs + "\n", open_4 + signs + " " + grid_4 + "\n",
                open_4 + "\n", open_4 + ":.=./.../x../...\n", start + signs + "\"}\n",
                start + signs + R"(", "edges": [[0, 4, "="]]})" + "\n",
                start + R"(", "edges": [[0, 1, "x"]]})" + "\n"});
  expect_properties("tango", {"0 .=. .\nx\n. . . .\n\n.=. . .\n- - - x\n. . . 1\n", "0 1x0 .\n",
                              ". . . .\n", "x - = -\n", "\n", "4\n", "6 4\n", "0101\n", "1 2 0\n",
                              "Day 1\n", "+-+-+-+\n", "# note\n"});
}

TEST(Patchwork, OfMarkingKinds) {
  expect_properties("marking", {"112/231", "AB/CD", ".2./.#.", ".T./...", ":1/0:1/0/0",
                                "1,1/2:2/1/1", "1/3:3/?", ":2", " 100/000", " 101/110", " L2L/.#.",
                                "\n", "\n", "\n", "https://puzz.link/p?akari/3/2/g2h.g\n"});
  expect_properties("marking", {"2 3\n", "2 2\n", "4 4 1\n", "1 0 0\n", "1 0\n", "- x -\n",
                                "- - -\n", "1\n", "1 1\n", "A A B B\n", "3 -\n", "\n", "Title\n"});
}

TEST(Patchwork, OfMarkingKindsInLists) {
  std::vector<std::string> patches;
  for (const std::string cell : {"0", "1", "5", "12", "119", "-1", "-2", "null", "true", "1.0",
                                 "2.5", "\".\"", "\"x\"", "\" \"", "[]"}) {
    const std::string grid = "[[" + cell + ", -1], [-1, -1]]";
    patches.push_back("{\"grid\": " + grid +
                      R"(, "rows": [1, 0], "cols": [1, 0]})"
                      "\n");
    patches.push_back(R"({"rows": [[1, )" + cell + R"(], [1, 0]], "cols": [)" + cell + ", 1]}\n");
    patches.push_back(R"({"puzzle": "../..", "solution": [[1, 0], [0, )" + cell + "]]}\n");
  }
  expect_properties("marking", patches);
}

TEST(Patchwork, OfReplies) {
  expect_properties("replies", {"0 1 1 0\n",
                                "1001",
                                " (ok)\n",
                                "Row 2: ",
                                "\n",
                                "<think>",
                                "</think>",
                                "[THINK]",
                                "analysis",
                                "assistantfinal",
                                "<answer>",
                                "</answer>",
                                "<|im_end|>",
                                "| a | b |\n",
                                "|---|\n",
                                "Sun Moon Sun Moon\n",
                                "[[0, 1, 1, 0], ",
                                "✓",
                                "第1行：",
                                "It is ",
                                "```"});
}

}  // namespace
}  // namespace gridsieve
