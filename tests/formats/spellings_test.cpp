// What people and their tools write, beyond the table of cases.
#include "support/program_test.hpp"

namespace gridsieve {
namespace {

class Spellings : public ProgramTest {
 protected:
  void expect_read(const std::string& input, const std::string& records,
                   const std::string& flags = "") const {
    for (const char* chunks : {"", " --chunk-size 7"})
      EXPECT_EQ(out("gridsieve convert --strict --to lines " + flags + chunks, input),
                records + "\n")
          << input;
    // What `filter` passes on can be read again.
    EXPECT_EQ(
        out("gridsieve dedupe --up-to exact " + flags + " | gridsieve convert --to lines " + flags,
            input),
        records + "\n")
        << input;
  }
  [[nodiscard]] std::string python(const std::string& code) const {
    return out("/usr/bin/python3",
               "import json, sys, numpy as np\nn = float('nan')\ng = [[n, 1, 1, 0], [1, 0, 0, 1], "
               "[0, 0, 1, 1], [1, 1, 0, 0]]\n" +
                   code);
  }
  const std::string g_ = ".110/1001/0011/1100";
  const std::string islands_ = "--kind nurikabe";
};

TEST_F(Spellings, AStrayByteAmongRunsOfBlanksIsNamed) {
  const std::string link = "https://puzz.link/p?";
  // Without the stray, each is a whole grid.
  expect_error("gridsieve check --format unruly",
               "character 9: no game ID of binario has this character", "6x6u:aBA.dHBIbaabd\n");
  expect_error("gridsieve check --format task", "character 3: a task has only",
               "0a711c0g1a1h1a000a0c\n");
  expect_error("gridsieve check", "a URL's body has hex clues", link + "nurikabe/3/3/2g:2l\n");
  expect_error("gridsieve check", "a Hitori link has numbers", link + "hitori/2/2/12:21\n");
  expect_error("gridsieve check", "an Akari link has 0 to e", link + "akari/3/2/g2fh.g\n");
  expect_error("gridsieve check", "a Tents link has 0 to h", link + "tents/3/2/1g010i_4\n");
}

TEST_F(Spellings, BytesOfALongCharacterDoNotCountAsCellsOfASolution) {
  EXPECT_EQ(verdicts("3/3/2:2/3/3 ★★★/★\n", "--kind nonogram"), "invalid unreadable-solution\n");
}

TEST_F(Spellings, CountAndSizeLines) {
  const std::string block_4 = "0101\n1010\n0011\n1100\n";
  expect_read("6\n" + puzzle_6 + "\n4\n0101101000111100\n4x6\n001011010101101100110010\n",
              puzzle_6 + "\n" + grid_4 + "\n001011/010101/101100/110010");
  expect_read("2\n6\n" + puzzle_6 + "\n6\n" + grid_6 + "\n", puzzle_6 + "\n" + grid_6);
  expect_read("2\n6\n" + block_6 + "4 x 4\n" + block_4, grid_6 + "\n" + grid_4);
  expect_read("2\n\n" + block_6 + "\n" + block_4, grid_6 + "\n" + grid_4);
  expect_read("1\n6x6u:aBAdHBIbaabd\n", puzzle_6);
  expect_read("2\n2.2/.../...\n3../...\n", "2.2/.../...\n3../...", islands_);
  expect_read("2\n2x4\n2.2.\n....\n\n3×2\n3.\n..\n..\n", "2.2./....\n3./../..", islands_);
  expect_read("2\n2 4\n2.2.\n....\n1 3\n3..\n", "2.2./....\n3../", islands_);
  expect_error("(echo 36; gridsieve generate --size 6 --count 36) | gridsieve check --strict",
               "--format lines");
  expect_read("1x1\nxxx\n", "1#1/###", islands_);
  expect_error("gridsieve check", "is 3, but it has 1 record", "3\n6\n" + block_6);
  expect_error("gridsieve check", "size line", puzzle_6 + "\n8\n" + grid_6 + "\n");
}

TEST_F(Spellings, Drawings) {
  const std::string rule = "+---+---+---+---+\n";
  const std::vector<std::string> rows{"|   | 1 | 1 | 0 |\n", "| 1 | 0 | 0 | 1 |\n",
                                      "| 0 | 0 | 1 | 1 |\n", "| 1 | 1 | 0 | 0 |\n"};
  const std::string below = rows[1] + rows[2] + rows[3];
  const std::string markdown = "|:-:|:-:|:-:|:-:|\n";
  expect_read("Puzzle one\n4 4\n" + rule + rows[0] + rule + rows[1] + rule + rows[2] + rule +
                  rows[3] + rule,
              g_);
  expect_read(rule + rows[0] + below + rule + rule + "| 0 | 1 | 1 | 0 |\n" + below + rule,
              g_ + "\n0110/1001/0011/1100");
  expect_read(rows[0] + markdown + below, g_);
  expect_read("| | | | |\n" + markdown + rows[0] + below, g_);
  expect_read("Some title\n| col1 | col2 | col3 | col4 |\n" + markdown + rows[0] + below, g_);
  expect_read("|  | 0 | 1 | 2 | 3 |\n|--|--|--|--|--|\n| 0 " + rows[0] + "| 1 " + rows[1] + "| 2 " +
                  rows[2] + "| 3 " + rows[3],
              g_);
  expect_read("┌───┬────┐\n│   │ 12 │\n├───┼────┤\n│ # │    │\n└───┴────┘\n", ".,12/#,.", islands_);
  expect_read("+----+\n|2  1|\n|    |\n+----+\n", "2..1/....", islands_ + " --symbols '# '");
  expect_read("----\n|2..1|\n|----|\n", "..../2..1/....", islands_);
  expect_error("gridsieve check --kind nurikabe", "not closed", "+---+\n|2.2|\n|...|\n");
  expect_error("gridsieve check --kind nurikabe", "blank line",
               "+---+\n|2.2|\n|...|\n+---+\n|2.2|\n|...|\n+---+\n");
}

TEST_F(Spellings, WhatPythonAndNumpyPrint) {
  for (const char* code :
       {"print(g)", "print(np.array(g))", "print(repr(np.array(g, dtype='float32')))",
        "print({'puzzle': tuple(map(tuple, g)), 'ok': True})",
        "print(json.dumps({'puzzle': str(np.array(g))}))",
        "print(json.dumps({'puzzle': repr(np.array(g, dtype='float32'))}))",
        "print(json.dumps([{'x': -1e999, 'puzzle': g, 'y': 10 ** 30, 'z': '\\udc00'}], indent=2))",
        "np.savetxt(sys.stdout, g)", "np.savetxt(sys.stdout, g, fmt='%.1f', delimiter=',')",
        "print('\\n'.join(' '.join(str(None if c is n else c == 1) for c in r) for r in g))"}) {
    expect_read(python(code), g_);
  }
  expect_read(python("np.savetxt(sys.stdout, np.reshape(g, (1, 16)))"), g_, "--size 4");
  expect_read(python("print(np.array(g))\nprint(np.fliplr(g))"), g_ + "\n011./1001/1100/0011");
  expect_error("gridsieve check --kind nurikabe", "header=False", ",0,1,2,3\n0,2,,,\n");
  expect_read("2.0,,\n,,12.0\n", "2,.,./.,.,12", islands_);
  expect_read("1.00\n0..1\n.01.\n1..0\n", "1.00/0..1/.01./1..0");
  for (const std::string cell : {"0.5", "1e999", "Infinity", "256.0", "1 1"})
    EXPECT_EQ(verdicts("{\"puzzle\": [[" + cell + ",1,1,0],[1,0,0,1],[0,0,1,1],[1,1,0,0]]}\n"),
              "malformed\n")
        << cell;
}

TEST_F(Spellings, DataFrames) {
  const std::string pair = puzzle_6 + " " + grid_6;
  const std::string names = "p, s = '" + puzzle_6 + "', '" + grid_6 + "'\n";
  for (const char* table :
       {"{'solution': {i: s for i in r}, 'puzzle': {i: p for i in r}}",
        "{'puzzle': [p for i in r], 'solution': [s for i in r]}",
        "{'columns': ['puzzle', 'solution'], 'index': list(r), 'data': [[p, s] for i in r]}"}) {
    for (const std::string count : {"2", "3000"}) {
      if (count == "3000" && std::string_view(table).starts_with("{'puzzle': [")) continue;
      const std::string text = python(std::string(names)
                                          .append("r = range(5, 5 + ")
                                          .append(count)
                                          .append(")\nprint(json.dumps(")
                                          .append(table)
                                          .append("))"));
      EXPECT_EQ(out("gridsieve convert --to lines | uniq -c | xargs", text),
                std::string(count).append(" ").append(pair).append("\n"))
          << table;
    }
  }
}

TEST_F(Spellings, Arrays) {
  const auto saved = [&](const std::string& array) {
    return python("import io\nf = io.BytesIO()\nnp.save(f, " + array +
                  ")\nsys.stdout.buffer.write(f.getvalue())");
  };
  for (const std::string type : {"<f2", "<f4", "<f8", ">f8"}) {
    EXPECT_EQ(out("gridsieve convert --to lines | uniq -c | xargs",
                  saved("np.array([g] * 50, dtype='" + type + "')")),
              "50 " + g_ + "\n");
    EXPECT_EQ(verdicts(saved("np.array([g, np.multiply(g, 0.5), np.multiply(g, 257), "
                             "np.multiply(g, np.inf)], dtype='" +
                             type + "')")),
              "valid\nmalformed\nmalformed\nmalformed\n");
  }
  EXPECT_EQ(verdicts(saved("np.reshape([g] * 3, (3, 16))")), "valid\nvalid\nvalid\n");
  std::string reordered = saved("np.array([g])");
  const std::string header = "{'descr': '<f8', 'fortran_order': False, 'shape': (1, 4, 4), }";
  reordered.replace(reordered.find(header), header.size(),
                    "{'shape': (1, 4, 4), 'fortran_order': False, 'descr': '<f8'}  ");
  EXPECT_EQ(verdicts(reordered), "valid\n");
}

TEST_F(Spellings, Links) {
  expect_read("http://pzv.jp/p.html?nurikabe_play/3/1/=001%001g\n", "4097,8193,./", islands_);
  expect_error("gridsieve check", "other rules", "http://pzv.jp/p.html?nurikabe/v:/2/1/1g\n");
  expect_read("{\"url\": \"https:\\/\\/puzz.link\\/p?nurikabe\\/4\\/2\\/2h.j\"}\n", "2..?/....");
  expect_read("[\n{\"url\": \"https://puzz.link/p?nurikabe/4/2/2h.j\"}\n]\n", "2..?/....");
  for (const std::string trailer : {"TrialData(1)\n. #\n", "https://puzz.link/p?nurikabe/2/1/1g\n"})
    expect_read("pzprv3\nnurikabe\n1\n2\n1 #\n" + trailer, "1#/");
  expect_error("gridsieve check", "sudoku", "id,url\n1,https://puzz.link/p?sudoku/2/1/1g\n");
  EXPECT_EQ(out("gridsieve convert --kind takuzu --to unruly", "{\"puzzle\": \"6:aBAdHBIbaabd\"}"),
            "6x6:aBAdHBIbaabd\n");
}

TEST_F(Spellings, AGridOfThreeColumnsIsNoList) {
  expect_read("2 0 0\n0 0 3\n0 1 0\n", "2../..3/.1.", islands_);
  expect_read("2 3\n1 2 3\n4 5 6\n", "123/456", islands_);
  expect_read("1 2 3\n4 5 6\n", "123/456", islands_ + " --format blocks");
  expect_error("gridsieve check --kind nurikabe", "list", "row,column,clue\n1,2,3\n4,5,6\n");
  expect_error("gridsieve check --kind nurikabe", "--origin", "0 0 3\n");
  expect_read("0 0 3\n", "..3/", islands_ + " --size 1x3");
}

TEST_F(Spellings, RemarksAboveATableOfNurikabe) {
  expect_read("# Exported: 2022-02-25\n# Source: a book\npuzzle,id\n2.2/.../...,7\n", "2.2/.../...",
              islands_);
}

TEST_F(Spellings, BytesAfterGzipAreTrailingGarbage) {
  expect_error("(gzip; echo more) | gridsieve check", "trailing garbage", grid_6 + "\n");
}

}  // namespace
}  // namespace gridsieve
