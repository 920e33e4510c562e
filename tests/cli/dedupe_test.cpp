#include "support/program_test.hpp"

namespace gridsieve {
namespace {

using Dedupe = ProgramTest;

TEST_F(Dedupe, CountsTheClassesOfSmallGrids) {
  EXPECT_EQ(out("gridsieve solve --all | gridsieve dedupe | wc -l", "..../..../..../...."), "10\n");
  EXPECT_EQ(out("gridsieve solve --all | gridsieve dedupe | wc -l", std::string(36, '.')), "321\n");
  EXPECT_EQ(out("gridsieve solve --all | sed p | gridsieve dedupe --up-to exact | wc -l",
                std::string(36, '.')),
            "4140\n");
}

TEST_F(Dedupe, DropsTurnedMirroredAndSwappedLeaks) {
  write("train", "# train\n00.011/010101/101100/1100..\n");
  const std::string leaks =
      "110.00/101010/001101/..0011\n11.100/101010/010011/0011..\n1100/101"
      "0/010./0110/.001/.011\n";
  const std::string other = "001011/010101/101100/1100..\n";
  const Result result =
      run("gridsieve dedupe --against train --rejects rejects", leaks + other + other);
  EXPECT_EQ(result.out, other);
  EXPECT_EQ(read("rejects"), leaks + other);
  EXPECT_THAT(result.err, testing::AllOf(HasSubstr("-:3: leaked: it matches train:2"),
                                         HasSubstr("1 distinct, 1 repeat, 3 leaks"),
                                         HasSubstr("2 times: first -:4, last -:5")));
  EXPECT_EQ(out("gridsieve dedupe --against train --up-to exact", leaks), leaks);
}

TEST_F(Dedupe, AFaultInTheReferenceStopsTheRun) {
  write("train", grid_4 + "\n0101/10\n");
  expect_error("gridsieve dedupe --against train -o out", "train:2:", grid_6);
  expect_error("gridsieve dedupe --against missing -o out", "missing", grid_6);
  EXPECT_EQ(out("ls -A"), "train\n");
}

TEST_F(Dedupe, AMalformedRecordGoesToTheRejects) {
  const std::string damaged = "0101/10\n";
  for (const std::string by : {"puzzle", "solution"}) {
    const Result result =
        run("gridsieve dedupe --rejects bad --by " + by, grid_4 + "\n" + damaged + grid_6 + "\n");
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.out, grid_4 + "\n" + grid_6 + "\n");
    EXPECT_EQ(read("bad"), damaged);
  }
}

TEST_F(Dedupe, ComparesByPuzzleOrBySolution) {
  const std::string first = puzzle_6 + " " + grid_6 + "\n";
  const std::string records = first + "." + grid_6.substr(1) + " " + grid_6 + "\n" + grid_6 +
                              "\n.." + grid_6.substr(2) + "\n";
  EXPECT_EQ(out("gridsieve dedupe", records + puzzle_6), records);
  EXPECT_EQ(out("gridsieve dedupe --by solution", records + open_4), first + open_4 + "\n");
}

TEST_F(Dedupe, UsesOnlyTheSymmetriesOfTheKind) {
  EXPECT_EQ(out("gridsieve dedupe --kind path", "110/011\n10/11/01\n011/110\n001/100\n"),
            "110/011\n011/110\n001/100\n");
  EXPECT_EQ(out("gridsieve dedupe --kind nurikabe", "2.#1/\n1#.2/\n2/./#/1\n1.#2/\n"),
            "2.#1/\n1.#2/\n");
}

}  // namespace
}  // namespace gridsieve
