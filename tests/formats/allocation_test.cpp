// Once a parser has read one chunk, well-formed records cost it no allocation.
#include <gtest/gtest.h>

#include "read/formats/detect/detect.hpp"
#include "run/judging/kind_table.hpp"
#include "run/pipeline/config.hpp"
#include "support/allocations.hpp"
#include "system/io/lookahead.hpp"

namespace gridsieve {
namespace {

struct Corpus {
  std::string kind;
  std::string format;
  std::vector<std::string> records;
  std::string head;
  std::string words;
};

struct Parsed {
  int allocations;
  std::size_t readable;
};

Parsed parse(Reader& reader, Parser& parser, std::string text, Records& records) {
  const std::size_t size = text.size();
  text.append(read_slack, '\0');
  Borders borders;
  reader.cut({text.data(), size}, true, borders);
  const int before = allocations;
  records.reset({text.data(), size});
  parser.parse(borders, records);
  return {allocations - before, records.count() - records.malformed_count()};
}

std::string repeated(const std::vector<std::string>& records, int times) {
  std::string text;
  for (int i = 0; i < times; ++i) {
    for (const std::string& record : records) text += record + '\n';
  }
  return text;
}

void expect_no_allocation(const Corpus& corpus) {
  constexpr int times = 600;  // the fast path tries to learn from one record in 512
  for (const bool general_reader_only : {false, true}) {
    const Config config(
        {.read = {.format = &format_named(corpus.format),
                  .kind = *std::ranges::find(all_kinds(), corpus.kind, &KindTraits::name),
                  .kind_given = true,
                  .general_reader_only = general_reader_only},
         .words = corpus.words});
    const std::string first = repeated(corpus.records, 2 * times);
    const std::string whole = corpus.head + first;
    Lookahead stream(std::make_shared<MemoryStream>(SharedBytes{whole}));
    Opening opening;
    const auto reader = open_reader(stream, config->read, opening);
    const auto parser = reader->make_parser();
    Records records;
    EXPECT_GT(parse(*reader, *parser, first, records).allocations, 0);
    const Parsed second = parse(*reader, *parser, repeated(corpus.records, times), records);
    EXPECT_EQ(second.readable, times * corpus.records.size()) << corpus.records[0];
    EXPECT_EQ(second.allocations, 0) << corpus.records[0];
  }
}

TEST(Reading, LinesAllocatesNothing) {
  for (const Corpus& corpus : std::vector<Corpus>{
           {"binario",
            "lines",
            {"0.1./1..0/..../...1 0110/1010/0101/1001 easy",
             "001101101010010101110010101100010011"}},
           {"tango",
            "lines",
            {"0.1./1..0/..../...1:.=./.../x../...:x.../..../...= 0110/1010/0101/1001",
             "0.1./1..0/..../...1"}},
           {"nurikabe", "lines", {"2.2/.../... .#./.#./###", "12,.,.,./.,.,.,./.,.,.,./.,.,.,."}},
           {"path", "lines", {"110/011", "1/1"}},
           {"hitori", "lines", {"112/231/312 100/000/000", "10,1,2/2,3,1 #,1,2/2,3,1"}},
           {"star-battle",
            "lines",
            {"AABB/ACBB/CCDD/CCDD 0100/0001/1000/0010", "AAB/CCB:2 A*B/CCB"}},
           {"akari", "lines", {".2./.#. 101/000", ".2../.#.. L2L./.#.. p17"}},
           {"nonogram", "lines", {"1,1/3:2/1/2 101/111", "0/1:1/0 ../#."}},
           {"kakurasu", "lines", {"1/3:3/? 10/11", "10/0/0/0:1/1/1/1"}},
           {"tents", "lines", {".T./...:1/0:1/0/0 100/000", "T./..:?/0:0/1 TA/.."}},
           {"akari", "lines", {"o,w,o/o,2,o lamp,w,o/o,2,o"}, "", "o,w,lamp"}})
    expect_no_allocation(corpus);
}

TEST(Reading, GameIdsAndLinksAllocatesNothing) {
  const auto link = [](const std::string& query) { return "https://puzz.link/p?" + query; };
  for (const Corpus& corpus : std::vector<Corpus>{
           {"binario", "unruly", {"6x6u:aBAdHBIbaabd", "4x4:aBn"}},
           {"binario", "task", {"0a11c0g1a1h1a000a0c"}},
           {"nurikabe", "puzzlink", {link("nurikabe/3/3/2g2l"), link("nurikabe/5/4/-10y")}},
           {"hitori", "puzzlink", {link("hitori/3/2/112-1a.1"), link("hitori/2/2/1221")}},
           {"akari", "puzzlink", {link("akari/3/2/g2h.g")}},
           {"star-battle", "puzzlink", {link("starbattle/4/4/1/2hgpho")}},
           {"nonogram", "puzzlink", {link("nonogram/4/3/1g1g1g1g4gj")}},
           {"kakurasu", "puzzlink", {link("box/3/2/3v-1012")}},
           {"tents", "puzzlink", {link("tents/3/2/1g010i4")}}})
    expect_no_allocation(corpus);
}

TEST(Reading, FieldsAllocatesNothing) {
  const std::string others =
      R"(, "id": "0f8fad5b-d9cb-469f-a165-70867728950e", "level": "hard", "seed": 7})";
  for (
      Corpus corpus : std::vector<Corpus>{
          {"binario",
           "jsonl",
           {R"({"puzzle": [[0, null, 1, null], [1, 0, 0, 1], [0, 1, 1, 0], [1, 0, 0, 1]])"}},
          {"tango",
           "jsonl",
           {R"({"puzzle": "0.1./1..0/..../...1", "constraints": [[[0, 1], [0, 2], "x"], {"from": 0, "to": 4, "type": "diff"}])"}},
          {"nurikabe",
           "jsonl",
           {R"({"puzzle": [[2, 0, 2], [0, 0, 0]], "solution": [".#.", ".#."])"}},
          {"hitori",
           "jsonl",
           {R"({"grid": [[10, 1], [2, 1]], "solution": [[false, true], [false, false]])"}},
          {"star-battle",
           "jsonl",
           {R"({"regions": [[0, 0], [1, 1]], "num_stars": 1, "answer": "10/01")"}},
          {"akari",
           "jsonl",
           {R"({"puzzle": [[-1, 2, -1], [-1, -2, -1]], "solution": [["L", "2", "L"], [".", "#", "."]])"}},
          {"nonogram",
           "jsonl",
           {R"({"puzzle": {"row_constraints": [[1, 1], [3]], "column_constraints": [[2], [1], [2]]}, "solution": [[1, 0, 1], [1, 1, 1]])"}},
          {"kakurasu",
           "jsonl",
           {R"({"row_sums": [1, 3], "col_sums": [3, null], "solution": [1, 0, 1, 1])"}},
          {"tents",
           "jsonl",
           {R"({"grid": [[".", "T"], [".", "."]], "rows": [1, 0], "cols": [1, 0])"}}}) {
    corpus.records[0] += others;
    expect_no_allocation(corpus);
  }
  expect_no_allocation({"tents",
                        "csv",
                        {R"(7,.T./...,"[1, 0]","[1, 0, 0]",100/000)"},
                        "id,puzzle,rows,columns,solution\n"});
}

TEST(Reading, BlocksAllocatesNothing) {
  for (const Corpus& corpus : std::vector<Corpus>{
           {"binario",
            "blocks",
            {"0 . 1 .\n1 . . 0\n. . . .\n. . . 1\n", "Grid 7\n0.1.\n1..0\n....\n...1\n"}},
           {"nurikabe", "blocks", {"2 3\n2.2\n...\n"}},
           {"hitori", "blocks", {"2 3\n10 1 2\n2 3 1\n"}},
           {"nonogram", "blocks", {"2 3\n2\n1\n2\n1 1\n3\n"}},
           {"tents", "blocks", {"2 3\n1 0 0\n1 0\n- x -\n- - -\n"}}})
    expect_no_allocation(corpus);
}

}  // namespace
}  // namespace gridsieve
