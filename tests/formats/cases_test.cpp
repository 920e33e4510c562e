// Each row of the tables in tests/cases is a test of its own.
#include <fmt/format.h>
#include "support/program_test.hpp"

namespace gridsieve {
namespace {

using Row = std::vector<std::string>;

auto rows_of(const std::string& table) {
  std::vector<Row> rows;
  for (const std::string& line : split(read_file(source_dir() / "tests/cases" / table)))
    rows.push_back(split(line + '\t', '\t'));
  return testing::ValuesIn(rows.begin() + 1, rows.end());
}

class Case : public ProgramTest, public testing::WithParamInterface<Row> {};
using BinarioCase = Case;
using NurikabeCase = Case;
using TangoCase = Case;
using MarkingCase = Case;
using FormCase = Case;
using DoubtCase = Case;

class FileCase : public Case {
 protected:
  // The same with CRLF, and in small chunks.
  void expect_read_or_named(const std::string& folder) const {
    const Row& row = GetParam();
    for (const char* copy : {"cat", "sed 's/$/\\r/'"}) {
      const std::string input = row[0].ends_with(".nin") ? "input.nin " : "input ";
      out(fmt::format("{} \"$SOURCE\"/tests/cases/{}/{} > {}", copy, folder, row[0], input));
      const Result result = run("gridsieve convert -q --to lines " + input + row[1]);
      if (row[3].empty()) {
        EXPECT_EQ(split(result.out), split(row[2], ';')) << row[0];
        EXPECT_EQ(result.err, "") << row[0];
        EXPECT_EQ(result.status, 0) << row[0];
        continue;
      }
      EXPECT_THAT(result.err, HasSubstr(row[3])) << row[0];
      expect_error("gridsieve check -q --strict --chunk-size 16 " + input + row[1], row[3]);
    }
  }
};
using MisreadCase = FileCase;
using TangoFileCase = FileCase;
using MarkingFileCase = FileCase;
using StandardCase = FileCase;

TEST_P(BinarioCase, HasItsVerdict) {
  const Row& row = GetParam();
  EXPECT_EQ(verdicts(row[0] + '\n', "--format lines " + row[1]), row[2] + '\n') << row[3];
}

TEST_P(NurikabeCase, HasItsVerdict) {
  const Row& row = GetParam();
  EXPECT_EQ(verdicts(row[0] + '\n', "--kind nurikabe " + row[1]), row[2] + '\n') << row[3];
}

TEST_P(TangoCase, HasItsVerdictAndGrade) {
  const Row& row = GetParam();
  EXPECT_EQ(verdicts(row[0] + '\n', "--kind tango"), row[1] + '\n');
  if (row[2].empty()) return;
  EXPECT_EQ(
      out("gridsieve check --kind tango --report jsonl --facts difficulty | jq -r .difficulty",
          row[0] + '\n'),
      row[2] + '\n');
}

TEST_P(MarkingCase, HasItsVerdict) {
  const Row& row = GetParam();
  EXPECT_EQ(verdicts(row[1] + '\n', "--kind " + row[0]), row[2] + '\n');
}

TEST_P(FormCase, IsReadOrRefused) {
  const Row& row = GetParam();
  const std::string command =
      "gridsieve convert --to lines " + row[1] + " \"$SOURCE\"/tests/cases/forms/" + row[0];
  if (row[3].empty()) {
    EXPECT_EQ(split(out(command)), split(row[2], ';'));
  } else {
    expect_error(command, row[3]);
  }
}

TEST_P(DoubtCase, HasItsVerdictsAndNamesWhatSettlesIt) {
  const Row& row = GetParam();
  for (const char* copy : {"cat", "sed 's/$/\\r/'"}) {
    out(fmt::format("{} \"$SOURCE\"/tests/cases/doubts/{} > input", copy, row[0]));
    const Result result = run("set -f; gridsieve " + row[1] + " input -q --report verdicts");
    EXPECT_EQ(split(result.out), split(row[2], ';')) << row[0];
    EXPECT_THAT(result.err, HasSubstr(row[3])) << row[0];
  }
}

TEST_P(FileCase, IsReadOrNamed) { expect_read_or_named("files"); }
TEST_P(MisreadCase, IsReadOrNamed) { expect_read_or_named("misreads"); }
TEST_P(TangoFileCase, IsReadOrNamed) { expect_read_or_named("tango-files"); }
TEST_P(MarkingFileCase, IsReadOrNamed) { expect_read_or_named("kinds-files"); }
TEST_P(StandardCase, IsReadOrNamed) { expect_read_or_named("standard"); }

INSTANTIATE_TEST_SUITE_P(Table, StandardCase, rows_of("standard.tsv"));
INSTANTIATE_TEST_SUITE_P(Table, MarkingCase, rows_of("kinds.tsv"));
INSTANTIATE_TEST_SUITE_P(Table, MarkingFileCase, rows_of("kinds-files.tsv"));
INSTANTIATE_TEST_SUITE_P(Table, TangoCase, rows_of("tango.tsv"));
INSTANTIATE_TEST_SUITE_P(Table, TangoFileCase, rows_of("tango-files.tsv"));
INSTANTIATE_TEST_SUITE_P(Table, MisreadCase, rows_of("misreads.tsv"));
INSTANTIATE_TEST_SUITE_P(Table, FileCase, rows_of("files.tsv"));
INSTANTIATE_TEST_SUITE_P(Table, BinarioCase, rows_of("binario.tsv"));
INSTANTIATE_TEST_SUITE_P(Table, NurikabeCase, rows_of("nurikabe.tsv"));
INSTANTIATE_TEST_SUITE_P(Table, DoubtCase, rows_of("doubts.tsv"));
INSTANTIATE_TEST_SUITE_P(Table, FormCase, rows_of("forms.tsv"));

}  // namespace
}  // namespace gridsieve
