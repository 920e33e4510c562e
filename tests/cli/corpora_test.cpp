// Other people's data, which is not part of the project. GRIDSIEVE_SHARED says where it is.
#include <cstdlib>

#include "reference/nurikabe.hpp"
#include "support/program_test.hpp"

namespace gridsieve {
namespace {

class Corpora : public ProgramTest {
 protected:
  void SetUp() override {
    if (std::getenv("GRIDSIEVE_SHARED") == nullptr) GTEST_SKIP() << "GRIDSIEVE_SHARED is not set";
    out("ln -s \"$GRIDSIEVE_SHARED\"/corpora/* .");
  }
  std::string counts(const std::string& arguments) const {
    // None of them deserves a warning.
    return out("gridsieve check --report summary " + arguments +
               " | jq -c 'select(.warnings == 0) | [.records, .valid, .reasons]'");
  }
};

TEST_F(Corpora, TheExercisesGetTheirAnswers) {
  for (const std::string kind : {"binario", "nurikabe"}) {
    const std::string table = "tail -n +2 classic/" + kind + ".tsv | cut -f";
    EXPECT_EQ(out(table + "1 | gridsieve classic " + kind), out(table + "2"));
  }
  EXPECT_EQ(verdicts(out("tail -n +2 classic/binario.tsv | cut -f1")),
            out("tail -n +2 classic/binario.tsv | cut -f3"));
}

TEST_F(Corpora, UnrulyIdsSolveToTheirSolutions) {
  EXPECT_EQ(counts("unruly/*udn.solutions"), "[1020,1020,{}]\n");
  EXPECT_EQ(counts("unruly/10x10dn.solutions"), "[200,92,{\"repeat\":108}]\n");
  EXPECT_EQ(counts("unruly/*.ids"), "[1220,1220,{}]\n");
  EXPECT_EQ(out("gridsieve solve unruly/*.ids | cut -d' ' -f2"), out("cat unruly/*.solutions"));
}

TEST_F(Corpora, BinaryPuzzlesAreUniqueOnlyWithTheRepeatRule) {
  EXPECT_EQ(counts("binarypuzzle/puzzles.txt"), "[2000,2000,{}]\n");
  EXPECT_EQ(counts("binarypuzzle/puzzles.txt --allow-repeats"),
            "[2000,1701,{\"many-solutions\":299}]\n");
  EXPECT_EQ(out("cut -d' ' -f1 binarypuzzle/puzzles.txt | gridsieve solve"),
            out("cut -d' ' -f1,2 binarypuzzle/puzzles.txt"));
}

TEST_F(Corpora, InternBootcampHasManySolutionsAndRepeats) {
  const std::string arguments =
      "internbootcamp/binairo.jsonl --puzzle-field ground_truth.puzzle --solution-field "
      "ground_truth.solution";
  EXPECT_EQ(counts(arguments), "[64,28,{\"many-solutions\":36}]\n");
  expect_error("gridsieve check internbootcamp/binairo.jsonl",
               "ground_truth.puzzle, ground_truth.solution");
  EXPECT_THAT(run("gridsieve dedupe --by solution --up-to exact " + arguments).err,
              HasSubstr("35 times"));
}

TEST_F(Corpora, RepairMendsEveryAmbiguousPuzzle) {
  const std::string fields =
      " --puzzle-field ground_truth.puzzle --solution-field ground_truth.solution";
  const std::string said = run("gridsieve repair internbootcamp/binairo.jsonl -o out" + fields).err;
  EXPECT_THAT(said, HasSubstr("added 1 given to 27 puzzles, 2 givens to 9 puzzles\n"));
  EXPECT_EQ(out("paste <(jq -c .prompt internbootcamp/binairo.jsonl) <(jq -c .prompt out) | awk "
                "-F'\\t' '$1 != $2' | wc -l"),
            "36\n");
  out("gridsieve repair internbootcamp/binairo.jsonl --puzzle-field ground_truth.puzzle | cmp - "
      "out");
  EXPECT_EQ(counts("out" + fields), "[64,64,{}]\n");
  EXPECT_THAT(run("gridsieve repair binarypuzzle/puzzles.txt --allow-repeats -o out").err,
              HasSubstr("299 mended"));
  EXPECT_EQ(counts("out --allow-repeats"), "[2000,2000,{}]\n");
}

TEST_F(Corpora, TheSitesLevelsMatchOurs) {
  EXPECT_EQ(out("gridsieve check binarypuzzle/puzzles.txt --facts difficulty --report jsonl | jq "
                "-r '(.id | split(\"/\")[0]) + \" \" + .level' | sort | uniq -c | xargs"),
            "500 Easy easy 500 Hard hard 37 Medium easy 463 Medium medium 500 VeryHard hard\n");
}

TEST_F(Corpora, PublishedNurikabePuzzlesAreUniqueAndSolveToTheirSolutions) {
  EXPECT_EQ(counts("nurikabe/puzzles.txt --require unique"), "[12,12,{}]\n");
  EXPECT_EQ(out("cut -d' ' -f1 nurikabe/puzzles.txt | gridsieve solve | cut -d' ' -f2 | sed "
                "'s/[0-9]\\+,/.,/g; s/,[0-9]\\+/,./g; s/[0-9]/./g; s/,//g'"),
            out("cut -d' ' -f2 nurikabe/puzzles.txt"));
}

TEST_F(Corpora, EveryChangedCellOfANurikabeGetsTheReferencesVerdict) {
  EXPECT_EQ(counts("nurikabe/puzzles.txt"), "[12,12,{}]\n");
  std::string changed;
  std::string expected;
  for (const std::string& record :
       split(out("gridsieve convert --to lines nurikabe/puzzles.txt"))) {
    const std::vector<std::string> fields = split(record, ' ');
    const reference::NurikabePuzzle puzzle = reference::nurikabe_puzzle(fields[0]);
    reference::Nurikabe grid{puzzle.rows, puzzle.columns, {}, puzzle.clues};
    for (std::size_t at = 0; at < fields[1].size(); ++at) {
      std::string solution = fields[1];
      if (solution[at] == '/') continue;
      solution[at] = solution[at] == '#' ? '.' : '#';
      changed.append(fields[0]).append(" ").append(solution).append("\n");
      std::erase(solution, '/');
      grid.black.clear();
      for (const char cell : solution) grid.black.push_back(cell == '#' ? 1 : 0);
      expected.append(reference::nurikabe_verdict(grid)).append("\n");
    }
  }
  EXPECT_GT(split(expected).size(), 3000U);
  EXPECT_TRUE(verdicts(changed, "--kind nurikabe") == expected);
}

}  // namespace
}  // namespace gridsieve
