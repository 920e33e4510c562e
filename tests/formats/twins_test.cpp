// What one way of reading accepts, the others accept too.
#include <array>
#include <tuple>
#include "support/program_test.hpp"

namespace gridsieve {
namespace {

using Twins = ProgramTest;

TEST_F(Twins, CheckAndScoreReadTheSameTables) {
  const std::vector<std::string> rows{"0|1|0|1", "1|0|1|0", "0|0|1|1", "1|1|0|0"};
  using Labels = std::array<std::string, 4>;
  for (const std::string top :
       {"| |1|2|3|4|\n|---|---|---|---|---|\n", "|row|A|B|C|D|\n|:-:|:-:|:-:|:-:|:-:|\n",
        "| |1|2|3|4|\n|-|-|-|-|-|\n"}) {
    for (const Labels& labels : {Labels{"a", "b", "c", "d"},
                                 {"A", "B", "C", "D"},
                                 {"0", "1", "2", "3"},
                                 {"1.", "2.", "3.", "4."},
                                 {"**a**", "**b**", "**c**", "**d**"}}) {
      for (const std::string bar : {"|", "│", "║"}) {
        std::string table = top;
        for (std::size_t r = 0; r < rows.size(); ++r)
          table += "|" + labels[r] + "|" + rows[r] + "|\n";
        write("table", table);
        std::ignore = out("sed -i 's/|/" + bar + "/g' table; jq -Rsc '{puzzle: \"" + open_4 +
                          "\", reply: .}' table >reply");
        EXPECT_EQ(out("gridsieve convert -q table --to lines"), grid_4 + "\n") << table << bar;
        EXPECT_EQ(out("gridsieve score reply --solution-field reply --report verdicts"), "valid\n")
            << table << bar;
      }
    }
  }
}

TEST_F(Twins, SingleDashesAreARuleOnlyUnderAHeader) {
  const std::string convert = "gridsieve convert -q --to lines";
  const std::string dashes = "|-|-|-|-|\n";
  const std::string rest = "|0|0|1|1|\n|1|1|0|0|\n";
  EXPECT_EQ(out(convert, "|a|b|c|d|\n" + dashes + "|0|1|0|1|\n" + dashes + rest),
            "0101/..../0011/1100\n");
  EXPECT_EQ(out(convert, "|0|1|0|1|\n" + dashes + rest), "0101/..../0011/1100\n");
  EXPECT_EQ(out(convert, "Monday | tricky\n" + dashes + "|0|1|0|1|\n" + rest),
            "..../0101/0011/1100\n");
  EXPECT_EQ(verdicts("|0|1|q|z|\n" + dashes + rest, "--format blocks"), "malformed\n");
}

TEST_F(Twins, NumbersInJsonAreThoseOfAnArray) {
  const std::string convert = "gridsieve convert -q --kind nurikabe --to lines ";
  EXPECT_EQ(out(convert, R"({"puzzle": [[2, -1, -2], [-2.0, -2, -2], [-3, -4, null]]})"),
            "2.#/###/?..\n");
  EXPECT_EQ(out(convert + "--in-play", R"({"puzzle": [[2, -4], [-2, -1]]})"), "2+/#.\n");
  expect_error(convert, "both 0 and -1", R"({"puzzle": [[2, 0], [-1, -1]]})");
  expect_error(convert, "'-5' is not a cell", R"({"puzzle": [[2, 0], [-5, -2]]})");
  EXPECT_EQ(out("gridsieve score --kind nurikabe --solution-field reply --report verdicts",
                R"({"puzzle": "2../.../...", "reply": [[2, -1, -2], [-2, -2, -2], [-2, -2, -2]]})"
                "\n"
                R"({"puzzle": "2./..", "reply": "So: [[2, -1], [-2, -2]]"})"),
            "invalid pool cell 1 0\nvalid\n");
}

TEST_F(Twins, LoneCarriageReturnsEndLinesWhetherOrNotTheFormatIsGiven) {
  write("grids", grid_4 + "\n" + repeat_4 + "\n");
  for (const std::string format :
       {"lines", "blocks", "classic", "csv", "jsonl", "json", "unruly"}) {
    const std::string text = out("gridsieve convert -q grids --to " + format + " | tr '\\n' '\\r'");
    for (const std::string& flags : {std::string(), "--format " + format})
      EXPECT_EQ(verdicts(text, flags), "valid\ninvalid repeat row 2\n") << format << flags;
  }
}

}  // namespace
}  // namespace gridsieve
