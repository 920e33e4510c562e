// csv, json and jsonl.
#include "support/program_test.hpp"

namespace gridsieve {
namespace {

using Fields = ProgramTest;

std::string in_json(const std::string& text) { return '"' + text + '"'; }

TEST_F(Fields, GradingPassesEveryRightAnswerAndNoOther) {
  const std::vector<std::pair<std::string, std::string>> answers{
      {in_json(grid_4), "valid"},
      {R"([[0,1,0,1],[1,0,1,0],[0,1,1,0],[1,0,0,1]])", "valid"},
      {R"(["0101","1010","0110","1001"])", "valid"},
      {R"("0 1 0 1\n1 0 1 0\n0 1 1 0\n1 0 0 1")", "valid"},
      {R"("0101101001101001")", "valid"},
      {"null", "invalid unreadable-solution"},
      {R"("")", "invalid unreadable-solution"},
      {"[]", "invalid unreadable-solution"},
      {"1", "invalid unreadable-solution"},
      {R"("I cannot solve this")", "invalid unreadable-solution"},
      {in_json(open_4), "invalid blank cell 2 1"},
      {in_json(grid_6), "invalid size"},
      {R"("0101/1010/1100/0011")", "invalid given cell 2 0"}};
  std::string input = R"({"puzzle":)" + in_json(open_4) + "}\n";
  std::string expected = "invalid unreadable-solution\n";
  for (const auto& [answer, verdict] : answers) {
    input.append(R"({"puzzle":)")
        .append(in_json(open_4))
        .append(R"(,"reply":)")
        .append(answer)
        .append("}\n");
    expected.append(verdict).append("\n");
  }
  const std::string flags = "--solution-field reply --require solvable";
  EXPECT_EQ(verdicts(input, flags), expected);
  for (const std::string format : {"jsonl", "csv"}) {
    EXPECT_EQ(verdicts(out("gridsieve convert --solution-field reply --to " + format, input),
                       "--require solvable"),
              expected);
  }
}

TEST_F(Fields, ASolutionIsReadAloneOnlyIfNoOtherFieldHoldsAGrid) {
  EXPECT_EQ(verdicts(R"({"answer":)" + in_json(grid_4) + "}\n"), "valid\n");
  expect_error("gridsieve check", "start, answer",
               R"({"start":)" + in_json(open_4) + R"(,"answer":)" + in_json(grid_4) + "}\n");
  expect_error("gridsieve check", "Grids are at board",
               R"({"question":"Fill it in","board":)" + in_json(grid_4) + "}\n");
  expect_error("gridsieve check", "Grids are at quiz", "id,quiz\n1," + grid_6 + "\n");
}

TEST_F(Fields, AGridMayBeSpeltInAnyTextFormat) {
  for (const char* grid :
       {R"("6x6u:aBAdHBIbaabd")", R"("0a11c0g1a1h1a000a0c")",
        R"("6\n0.11..\n.0....\n...1.1\n......\n..1.00\n0.0...")",
        R"("[\"0.11..\",\".0....\",\"...1.1\",\"......\",\"..1.00\",\"0.0...\"]")"}) {
    EXPECT_EQ(out("gridsieve convert --to lines", std::string(R"({"Puzzle":)") + grid + "}\n"),
              puzzle_6 + '\n');
  }
  EXPECT_EQ(verdicts(R"({"puzzle":"4 0 1 0 1 1 0 1 0 0 0 1 1 1 1 0 0"})"), "valid\n");
  EXPECT_EQ(verdicts(R"({"puzzle":"4x4:aAaAAaAaaAaAAaAaa"})"), "valid\n")
      << "without u, repeats are allowed";
}

TEST_F(Fields, ADocumentIsOneRecordOrAList) {
  EXPECT_EQ(verdicts("[\n[0,1,0,1],\n[1,0,1,0],\n[0,0,1,1],\n[1,1,0,0]\n]"), "valid\n");
  EXPECT_EQ(verdicts("[" + in_json(grid_4) + "," + in_json(repeat_4) + "]"),
            "valid\ninvalid repeat row 2\n");
  const std::string document =
      "[{\"grid\": " + in_json(repeat_4) + "},\n {\"grid\": " + in_json(grid_4) + ", \"n\": [1]}]";
  EXPECT_EQ(out("gridsieve filter", document), "{\"grid\":" + in_json(grid_4) + ",\"n\":[1]}\n");
  expect_error("gridsieve check", "not one JSON document", document.substr(0, document.size() - 1));
  expect_error("gridsieve check --records nowhere", "nowhere", document);
}

TEST_F(Fields, ADamagedFirstRecordDoesNotSpoilTheFile) {
  EXPECT_EQ(verdicts("{\"grid\": \"01\n{\"grid\": " + in_json(grid_4) + "}\n"),
            "malformed\nvalid\n");
  EXPECT_EQ(verdicts("id,grid\n1\n2," + grid_4 + "\n"), "malformed\nvalid\n");
  EXPECT_EQ(verdicts(grid_6.substr(1) + "\n" + grid_6 + "\n"), "malformed\nvalid\n");
  EXPECT_EQ(verdicts("6x6u:aBAd\n6x6u:aBAdHBIbaabd\n"), "malformed\nvalid\n");
}

TEST_F(Fields, ATableKeepsItsHeaderAndItsQuotedLineBreaks) {
  const std::string header = "id;grid\r\n";
  const std::string good = "\"a \"\"b\"\"; c\";\"" + block_6 + "\"\r\n#2;" + grid_4 + "\r\n";
  const std::string bad = "3;" + repeat_4 + "\r\n";
  EXPECT_EQ(out("gridsieve filter --rejects bad", "Title\r\n" + header + good + ";\r\n" + bad),
            header + good);
  EXPECT_EQ(read("bad"), header + bad);
  EXPECT_EQ(out("gridsieve check --report jsonl --id-field id | jq -r '[.line, .id] | join(\" \")'",
                header + good),
            "2 a \"b\"; c\n9 #2\n");
  write("other.csv", "grid,id\n" + grid_4 + ",1\n");
  expect_error("gridsieve filter other.csv -", "header", header + good);
}

TEST_F(Fields, NoRecordPassesForACommentOrABlankLine) {
  EXPECT_EQ(
      verdicts("id,grid\n1," + grid_4 + "\n# a note, in passing\n#2,4x4u:aAaAAaAaaAaAAaAaa\n"),
      "valid\ninvalid repeat row 2\n");
  EXPECT_EQ(verdicts("[" + in_json(grid_4) + ", \"\"]"), "valid\nmalformed\n");
}

TEST_F(Fields, AJsonlRecordIsExactlyOneLine) {
  const std::string grid = in_json(grid_4);
  const std::string good = R"({"grid":)" + grid + "}";
  for (const auto& [lines, expected] : std::vector<std::pair<std::string, std::string>>{
           {good + good, "malformed\n"},
           {good + " 1", "malformed\n"},
           {good + "\r" + good, "malformed\n"},
           {"{\"grid\":\n" + grid + "}", "malformed\nmalformed\n"},
           {R"({"grid":")" + grid_4 + "\n\"}", "malformed\nmalformed\n"},
           {R"({"id":"\q","grid":)" + grid + "}", "malformed\n"},
           {"{\"id\":\"\xff\",\"grid\":" + grid + "}", "malformed\n"},
           {"\n " + good + " \r", "valid\n"}}) {
    EXPECT_EQ(verdicts(good + "\n" + lines + "\n" + good), "valid\n" + expected + "valid\n")
        << lines;
  }
}

TEST_F(Fields, HostileLabelsStayText) {
  const std::string label = R"(=cmd|\"<b>&\u001b[2J\u202e\n,x)";
  write("a\x1b.jsonl", R"({"grid":)" + in_json(repeat_4) + R"(,"id":")" + label + "\"}\n");
  const std::string id = out("jq -r .id a*.jsonl");
  EXPECT_EQ(out("gridsieve check a*.jsonl --id-field id --report jsonl | jq -r .id"), id);
  EXPECT_THAT(out("gridsieve convert a*.jsonl --id-field id --to csv | tee table"),
              HasSubstr(",\"'=cmd"));
  EXPECT_EQ(out("gridsieve convert table --id-field id --to jsonl | jq -r .id"), id);
  for (const std::string command : {"check", "show", "show --svg", "convert --to lines"}) {
    EXPECT_THAT(run("gridsieve " + command + " a*.jsonl --id-field id 2>&1").out,
                testing::AllOf(Not(HasSubstr("\x1b")), HasSubstr("2")))
        << command;
  }
  EXPECT_THAT(out("gridsieve show --svg a*.jsonl --id-field id | python3 -c 'import sys, "
                  "xml.etree.ElementTree as E; print(E.parse(sys.stdin).getroot()[0].text)'"),
              HasSubstr("\"<b>&"));
}

TEST_F(Fields, AnIdentifierIsNotWrittenAsASolution) {
  EXPECT_EQ(verdicts(out("gridsieve convert --to lines --id-field id",
                         R"({"id":10011010,"grid":)" + in_json(grid_4) + "}\n")),
            "valid\n");
}

}  // namespace
}  // namespace gridsieve
