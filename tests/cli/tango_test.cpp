// Tango through the program.
#include <fmt/format.h>

#include "gridsieve/generator.hpp"
#include "gridsieve/text.hpp"
#include "reference/sat.hpp"
#include "support/program_test.hpp"
#include "support/tango_puzzles.hpp"

namespace gridsieve::tango {
namespace {

using TangoProgram = ProgramTest;

const std::string puzzle_4 = "0.../..../..../...1:.=./.../=../...:x.../..../...x";
const std::string solution_4 = "0110/1001/1100/0011";

TEST_F(TangoProgram, CountsAsCadicalDoes) {
  Random random(27);
  std::string input;
  std::vector<std::string> counts;
  for (int round = 0; round < 150; ++round) {
    const Size size = std::array<Size, 5>{{{6, 6}, {6, 6}, {8, 8}, {7, 10}, {4, 18}}}[round % 5];
    const reference::Tango puzzle =
        random_sample(size, 0.12 + round % 4 * 0.04, round % 3, random).puzzle;
    input += puzzle.line() + '\n';
    counts.push_back(std::to_string(reference::count_with_sat(puzzle, 12)));
  }
  EXPECT_THAT(counts, testing::IsSupersetOf({"0", "1", "2", "12"}));
  EXPECT_EQ(split(run("gridsieve solve --kind tango --allow-odd --count --limit 12", input).out),
            counts);
}

TEST_F(TangoProgram, GivesThePlainVerdictsOnEveryBackEnd) {
  Random random(28);
  std::string input;
  std::string expected;
  for (int round = 0; round < 1500; ++round) {
    // Long runs of one size and form, and then a shuffle.
    const int sort = round < 900 ? round / 100 : random.below(18);
    const Size size =
        std::array<Size, 6>{{{6, 6}, {17, 8}, {4, 33}, {16, 16}, {4, 4}, {10, 6}}}[sort / 3];
    auto [puzzle, solution] = random_sample(size, 0.3, round % 100 < 60 ? 0 : round % 3, random);
    if (sort % 3 == 0) puzzle.cells = solution;
    input += puzzle.line() + (sort % 3 == 2 ? " " + reference::join(solution, "/") : "") + '\n';
    expected += (sort % 3 == 2 ? reference::tango_verdict(puzzle, solution)
                               : reference::tango_verdict(puzzle)) +
                '\n';
  }
  for (const std::string& isa :
       split(out("gridsieve info | sed -n 's/^available: //p' | tr ' ' '\\n'")))
    EXPECT_TRUE(verdicts(input, "--kind tango --allow-odd --require consistent --isa " + isa) ==
                expected)
        << isa;
}

TEST_F(TangoProgram, MakesMinimalPuzzlesWithAHandfulOfGivensAndSigns) {
  int givens = 0;
  int signs = 0;
  for (std::string line : split(
           out("gridsieve generate --kind tango --size 6 --count 20 --minimal | cut -d' ' -f1"))) {
    EXPECT_EQ(reference::count_with_sat(plain_tango(line), 2), 1) << line;
    for (char& hint : line) {
      if (std::string_view("01=x").find(hint) == std::string_view::npos) continue;
      ++(hint == '0' || hint == '1' ? givens : signs);
      const char kept = std::exchange(hint, '.');
      EXPECT_EQ(reference::count_with_sat(plain_tango(line), 2), 2) << line;
      hint = kept;
    }
  }
  for (const int count : {givens, signs})
    EXPECT_THAT(count / 20, testing::AllOf(testing::Ge(3), testing::Le(9)));
}

TEST_F(TangoProgram, MakesWhatTheLibraryMakes) {
  const std::string generate = "gridsieve generate --kind binairo-plus --size 6x8 --seed 3 ";
  EXPECT_EQ(out(generate), to_text(Generator({6, 8}, {}, 3).grid()) + '\n');
  EXPECT_THAT(out(generate + "--puzzles"),
              StartsWith(to_text(Generator({6, 8}, {}, 3).puzzle()) + ' '));
  EXPECT_EQ(out(generate + "--count 200 --faulty 1 | gridsieve check --kind tango --report summary "
                           "| jq -c '[.valid, (.reasons | keys)]' || true"),
            "[0,[\"balance\",\"run\",\"sign\"]]\n");
}

TEST_F(TangoProgram, WritesItsSignsOrRefuses) {
  out("for size in 4 6 6x10 16; do gridsieve generate --kind tango --size $size --count 20 "
      "--puzzles; done | cut -d' ' -f1 > puzzles");
  for (const std::string format : {"lines", "blocks", "csv", "jsonl", "json"})
    EXPECT_EQ(out("gridsieve convert --kind tango puzzles --to " + format +
                  " | gridsieve convert --kind tango --strict --chunk-size 100 --to lines"),
              read("puzzles"))
        << format;
  for (const std::string format : {"classic", "npy", "masks", "unruly", "task"})
    expect_error("gridsieve convert --kind tango puzzles -o other --to " + format,
                 "does not hold tango");
}

TEST_F(TangoProgram, ReadsSignsThatAreDrawnInAnyWay) {
  for (const std::string drawn :
       {"0 .=. .\nx\n. . . .\n\n.=. . .\n      x\n. . . 1\n",
        "Day 1\n4\n0   . = .   .\n×\n.   .   .   .\n\n. = .   .   .\n            ×\n.   .   .   "
        "1\n",
        "0 . . = . . .\nx . . .\n. . . . . . .\n. . . .\n. = . . . . .\n. . . x\n. . . . . . 1\n",
        "  0 | _ = _ | _\n  X   -   -   -\n  _ | _ | _ | _\n  -   -   -   -\n  _ = _ | _ | _\n  -  "
        " -   -   X\n  _ | _ | _ | 1\n",
        "+---+---+---+---+\n| 0 | . = . | . |\n+-x-+---+---+---+\n| . | . | . | . "
        "|\n+---+---+---+---+\n| . = . | . | . |\n+---+---+---+-x-+\n| . | . | . | 1 "
        "|\n+---+---+---+---+\n"}) {
    const std::string convert = "gridsieve convert -q --strict --kind tango --to lines";
    EXPECT_EQ(out(convert, drawn + "\n" + drawn), puzzle_4 + "\n" + puzzle_4 + "\n") << drawn;
    EXPECT_THAT(verdicts(drawn.substr(0, drawn.size() - 20), "--kind tango"),
                Not(HasSubstr("valid")))
        << drawn;
  }
  expect_error("gridsieve check --kind tango", "which cell this sign is under",
               "0 .=. .\n x\n. . . .\n\n. . . .\n\n. . . 1\n");
  EXPECT_EQ(run("gridsieve convert --kind tango --to lines",
                "0 . . .\n. . . .\n. . . .\n. . . 1\n\n0 . . .\n. . . .\n. . . .\n. . . 1\n")
                .out,
            "0.../..../..../...1:.../.../.../...:..../..../....\n0.../..../..../...1:.../.../.../"
            "...:..../..../....\n");
}

TEST_F(TangoProgram, IgnoresTheSignsOfAnAnswer) {
  for (const auto& [reply, verdict] : std::vector<std::pair<std::string, std::string>>{
           {"0 1=1 0\\nx\\n1 0 0 1\\n\\n1=1 0 0\\n      x\\n0 0 1 1", "valid"},
           {"So:\\n0 = 1 x 1 0\\n= = x\\n1 0 0 1\\n1 × 1 0 0\\nx\\n0 0 1 1\\nDone.", "valid"},
           {"Row 1: **0** 1 = 1 0\\nRow 2: 1 0 0 1\\nRow 3: 1 = 1 0 0\\nRow 4: 0 0 1 1", "valid"},
           {"0 . 1 = 1 . 0\\nx . . .\\n1 . 0 . 0 . 1\\n. . . .\\n1 = 1 . 0 . 0\\n. . . x\\n0 . 0 . "
            "1 . 1",
            "valid"},
           {"o x=x o\\nx\\nx o o x\\n\\nx=x o o\\n      x\\no o x x", "valid"},
           {"| a | b | c | d |\\n|---|---|---|---|\\n| 0 | 1 = 1 | 0 |\\n| 1 | 0 | 0 | 1 |\\n| 1 = "
            "1 | 0 | 0 |\\n| 0 | 0 | 1 | 1 |",
            "valid"},
           {"It is 0110/1001/1100/0011:.=./.../=../...:x.../..../...x", "valid"},
           {"[[0, 1, 1, 0], [1, 0, 0, 1], [1, 1, 0, 0], [0, 0, 1, 1]]", "valid"},
           {"0 1x0 1\\n1 0 1 0\\n1x0 1 0\\n0 1 0 1", "invalid sign cell 0 1"},
           {"0 1 1 0\\n1 0 0 1\\n. . . .\\n0 0 1 1", "invalid blank cell 2 0"},
           {"oxxo\\nxoox\\nxxxx\\nooxx", "invalid balance row 2"}}) {
    EXPECT_EQ(run("gridsieve score --kind tango --solution-field reply --report verdicts",
                  fmt::format(R"({{"puzzle": "{}", "reply": "{}"}})", puzzle_4, reply))
                  .out,
              verdict + '\n')
        << reply;
  }
}

TEST_F(TangoProgram, ComparesSignsInPuzzlesAndNotInSolutions) {
  const reference::Tango turned = plain_tango(puzzle_4).transposed();
  std::string other = puzzle_4;
  other[other.find('=')] = '.';
  write("three", fmt::format("{} {}\n{} {}\n{} {}\n", puzzle_4, solution_4, turned.line(),
                             reference::join(reference::transpose(pieces_of(solution_4, '/')), "/"),
                             other, solution_4));
  EXPECT_EQ(out("gridsieve dedupe -q --kind tango three | wc -l"), "2\n");
  EXPECT_EQ(out("gridsieve dedupe -q --kind tango three --by solution | wc -l"), "1\n");
  EXPECT_EQ(out("gridsieve convert -q --kind tango three --only solution --to lines | head -1"),
            solution_4 + '\n');
  // As the reference defines a key.
  EXPECT_EQ(
      out("gridsieve check --kind tango --report jsonl --facts key | jq -r .key || true",
          "..../..../..../....:x../.../.../...:..../..../....\n"),
      out(R"py(/usr/bin/python3 -c "import xxhash; print(xxhash.xxh3_128_hexdigest(bytes([3 + 192, 3 + 64]) + b'tango\0' + bytes(16) + bytes([0, 0, 1, 0, 0, 0, 1, 0])))")py"));
}

TEST_F(TangoProgram, DrawsAndExplainsABrokenSign) {
  EXPECT_EQ(out("gridsieve show --kind tango", puzzle_4 + " 0101/1010/1010/0101\n"),
            R"(-:1: record 1: invalid sign cell 0 1
in the solution, row 0, column 1 differs from the cell right of it, but the sign between them is =
    0    1    2    3
 0 [0]   1* = 0*   1
    x
 1  1    0    1    0

 2  1  = 0    1    0
                   x
 3  0    1    0   [1]
   [ ] given   * fault

)");
}

}  // namespace
}  // namespace gridsieve::tango
