#include "support/program_test.hpp"

namespace gridsieve {
namespace {

class NurikabeProofs : public ProgramTest {
 protected:
  [[nodiscard]] std::vector<std::string> judged(const std::string& input,
                                                const std::string& flags) const {
    return split(verdicts(input, "--kind nurikabe " + flags));
  }
};

TEST_F(NurikabeProofs, EveryCaseGetsItsVerdict) {
  const std::string column = "tail -n +2 \"$SOURCE/tests/cases/nurikabe-puzzles.tsv\" | cut -f ";
  EXPECT_EQ(
      run(column + "1 | gridsieve check --kind nurikabe --require unique --report verdicts").out,
      out(column + "2"));
}

TEST_F(NurikabeProofs, PuzzlesPairsAndFinishedGridsAreProvedAlike) {
  const std::string records =
      "1../.../...\n.../.2./...\n.../.2./... ###/#../###\n###/#2./###\n2#2/.#./###\n22./.../...\n";
  const std::string many = "invalid many-solutions";
  const std::string touch = "invalid clues-touch cell 0 0";
  EXPECT_THAT(judged(records, ""),
              ElementsAre("invalid no-solution", many, many, "valid", "valid", touch));
  EXPECT_THAT(judged(records, "--require consistent"),
              ElementsAre("valid", "valid", "valid", "valid", "valid", touch));
  EXPECT_THAT(judged(records, "--require solvable"),
              ElementsAre("invalid no-solution", "valid", "valid", "valid", "valid", touch));
  EXPECT_THAT(judged(records, "--require unique"),
              ElementsAre("invalid no-solution", many, many, many, "valid", touch));
  EXPECT_THAT(judged(".../.2./...", "--require unique --max-steps 0"), ElementsAre("undecided"));
}

TEST_F(NurikabeProofs, TheSummarySaysWhenUniquenessWasNotChecked) {
  EXPECT_THAT(run("gridsieve check --kind nurikabe", ".../.2./...").err,
              HasSubstr("--require unique"));
  EXPECT_THAT(run("gridsieve check --kind nurikabe --require unique", "2.2/.../...").err,
              Not(HasSubstr("not checked")));
}

TEST_F(NurikabeProofs, SolveCountsAndLists) {
  const std::string puzzles = "2.2/.../...\n1../.../...\n###/#2./###\n";
  EXPECT_THAT(run("gridsieve solve --kind nurikabe", puzzles).out,
              StartsWith("2.2/.../... 2#2/.#./###\n1../.../... no-solution\n.../.2./... #"));
  EXPECT_EQ(run("gridsieve solve --kind nurikabe --count", puzzles).out, "1\n0\n4\n");
  EXPECT_EQ(run("gridsieve solve --kind nurikabe --count --limit 3 --shard 0/2", puzzles).out,
            "1\n3\n");
  EXPECT_EQ(out("gridsieve solve --kind nurikabe --all --limit 500 | sort -u | gridsieve filter "
                "--kind nurikabe | wc -l",
                "?..../...../...../....?"),
            "500\n");
}

TEST_F(NurikabeProofs, ShowDrawsTwoSolutions) {
  for (const std::string record : {".../.2./...", "###/#2./###"})
    EXPECT_THAT(run("gridsieve show --kind nurikabe --require unique", record).out,
                HasSubstr("another"));
}

TEST_F(NurikabeProofs, DedupeSolvesBarePuzzles) {
  EXPECT_EQ(out("gridsieve dedupe --kind nurikabe --by solution",
                "2#2/.#./###\n2../.../2..\n.../.2./...\n.../.2./...\n"),
            "2#2/.#./###\n.../.2./...\n.../.2./...\n");
}

TEST_F(NurikabeProofs, APositionInPlayKeepsItsKnownCells) {
  const std::string positions =
      ".#./.2./...\n.../.2+/...\n.../+2+/...\n5../.##/.##\n.../.2+/... #.#/#.#/###\n###/#2+/###\n";
  EXPECT_THAT(judged(positions, "--in-play"),
              ElementsAre("valid", "valid", "invalid no-solution", "invalid pool cell 1 1",
                          "invalid given cell 1 2", "valid"));
  EXPECT_THAT(judged("###/#2./###\n###/#2+/###\n", "--in-play --require complete"),
              ElementsAre("invalid blank cell 1 2", "valid"));
  EXPECT_EQ(run("gridsieve solve --kind nurikabe --in-play --count", positions).out,
            "3\n1\n0\n0\n1\n1\n");
  EXPECT_EQ(out("gridsieve solve --kind nurikabe --in-play", ".../.2+/..."),
            ".../.2+/... ###/#2./###\n");
  EXPECT_EQ(out("gridsieve dedupe --kind nurikabe --in-play",
                ".../.2+/...\n.../.2./...\n.+./.2./...\n.../.2#/...\n"),
            ".../.2+/...\n.../.2./...\n.../.2#/...\n");
  expect_error("gridsieve check --kind nurikabe", "--in-play", ".../.2+/...");
  expect_error("gridsieve check --in-play", "--kind nurikabe", grid_4);
}

TEST_F(NurikabeProofs, APositionIsConvertedWholeOrRefused) {
  const std::string convert = "gridsieve convert --kind nurikabe --in-play --to ";
  for (const std::string position : {"+#./.2+/...\n", "+../.2./...\n"}) {
    for (const char* format : {"lines", "blocks", "csv", "jsonl", "json", "pzprv3"})
      EXPECT_EQ(
          out(std::string(convert).append(format).append(" | ").append(convert).append("lines"),
              position),
          position)
          << format;
    for (const char* format : {"classic", "puzzlink"})
      expect_error(convert + format, "white", position);
  }
}

TEST_F(NurikabeProofs, GeneratedPairsAreUniqueAndDependOnTheSeedAlone) {
  const std::string generate =
      "gridsieve generate --kind nurikabe --puzzles --size 7x9 --count 40 ";
  EXPECT_EQ(out(generate + "--max-clue 5 | gridsieve check --kind nurikabe --pairs --max-clue 5 "
                           "--require unique --report verdicts | uniq -c"),
            "     40 valid\n");
  EXPECT_EQ(out(generate + "--threads 1 | sed -n 2~3p"), out(generate + "--threads 3 --shard 1/3"));
  expect_error(generate + "--max-clue 1", "--max-clue");
  expect_error(generate + "--minimal", "--kind binario");
  expect_error("gridsieve generate --kind nurikabe --puzzles --size 2", "--size");
}

}  // namespace
}  // namespace gridsieve
