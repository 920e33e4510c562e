// The fast path on corpora as Python and jq save them.
#include <cstdlib>
#include "core/board/random.hpp"
#include "fuzz/properties.hpp"
#include "kinds/binario/kind.hpp"
#include "kinds/nurikabe/kind.hpp"
#include "kinds/path/kind.hpp"
#include "run/judging/kind_table.hpp"
#include "support/in_memory.hpp"
#include "support/program_test.hpp"
#include "system/io/text.hpp"

namespace gridsieve {
namespace {

struct Corpus {
  std::string name;
  std::string command;
  Kind kind = binario::kind;
  std::string symbols;

  friend void PrintTo(const Corpus& corpus, std::ostream* out) { *out << corpus.name; }
};

std::string saved(const std::string& spelling) {
  return "python3 $SOURCE/bench/shuffled.py " + spelling + " 400";
}

std::string with_extra(const std::string& extra) {
  return "python3 -B $SOURCE/bench/extras.py " + extra + " 400";
}

std::string made(const std::string& flags) {
  return "for side in 4 6 9x4 10 18; do gridsieve generate -q --count 80 --faulty 0.2 --size "
         "$side " +
         flags + " || true; done 2>/dev/null | shuf --random-source=<(yes)";
}

std::vector<Corpus> corpora() {
  std::vector<Corpus> all;
  for (std::string spelling : {"lines", "blocks", "csv", "csv-quoted", "packed", "spaced", "nested",
                               "compact", "minus-one", "underscore", "prompt", "in-string"}) {
    const std::string command = saved(spelling);
    std::erase(spelling, '-');
    all.push_back({spelling, command});
  }
  for (std::string extra :
       {"chinese",     "greek-raw", "russian-csv", "wide",      "nan",   "floats", "objects",
        "objects-csv", "keys-csv",  "third",       "third-csv", "inner", "reals",  "truths",
        "empties",     "python",    "quoted-csv",  "numbered",  "named", "hex"}) {
    const std::string command = with_extra(extra);
    std::erase(extra, '-');
    all.push_back({extra, command});
  }
  const std::string nurikabe = made("--kind nurikabe");
  all.insert(
      all.end(),
      {{"tango", made("--kind tango"), tango::kind},
       {"tangojson",
        made("--kind tango") + " | gridsieve convert --kind tango --to jsonl | sed 's,/,\\\\/,g'",
        tango::kind},
       {"crlf", saved("lines") + " | sed 's/$/\\r/'"},
       {"circles", with_extra("circles"), binario::kind, "○●."},
       {"circleblocks", saved("blocks") + " | sed '/Grid/!{s/0/○/g; s/1/●/g}'", binario::kind,
        "○●."},
       {"numpy",
        saved("nested") +
            " | /usr/bin/python3 -c \"import sys, json, numpy; [print(json.dumps({'puzzle': "
            "str(numpy.array(json.loads(line)['puzzle'], float))})) for line in sys.stdin]\""},
       {"labelled", saved("csv") + " | tail -n +2 | awk -F, '{print $2, $3, $4, \"set/\" $1}'"},
       {"letters", saved("lines") + " | tr 01 ox"},
       {"emptysolutions",
        saved("csv") + " | awk -F, -v OFS=, 'NR > 1 && NR % 3 == 0 {$3 = \"\"} 1'"},
       {"solutionsalone", saved("packed") + " | jq -c 'del(.puzzle)'"},
       {"otherfields", saved("packed") + " | jq -c '.meta = {shape: [6, 6], score: -0.25, tags: "
                                         "[\"easy\", \"été\"], seen: (.level == \"easy\")}'"},
       {"rowstrings", saved("spaced") + " | jq -c '.puzzle |= split(\"\\n\") | del(.solution)'"},
       {"twotitles", with_extra("named") + " | sed '/(/s/$/\\n# set one\\nDifficulty: 3/'"},
       {"escapedids", saved("packed") + " | jq -ac '.id += \"é\"'"},
       {"gaps", saved("blocks") + " | sed 's/Grid.*//'"},
       {"comments", saved("blocks") + " | sed 's/Grid/\\n# grid/'"},
       {"headers", saved("blocks") + " | awk '/Grid/ {getline; print length($0)} 1'"},
       {"classic", saved("lines") + " | gridsieve convert --to classic"},
       {"nurikabe", nurikabe, nurikabe::kind},
       {"nurikabeblocks", nurikabe + " | gridsieve convert --kind nurikabe --to blocks",
        nurikabe::kind},
       {"nurikabetable", nurikabe + " | gridsieve convert --kind nurikabe --to csv",
        nurikabe::kind},
       {"pathblocks", made("--kind path") + " | gridsieve convert --kind path --to blocks",
        path::kind}});
  return all;
}

class FastPath : public ProgramTest, public testing::WithParamInterface<Corpus> {};

std::string records_in(std::string_view text, Settings settings, std::size_t& taken_fast) {
  const Reporter cells{.edit = [&](const Chunk& chunk, Page& page) {
    taken_fast += chunk.records.fast_count;
    chunk.records.for_each([&](const Record& record) {
      page.text.append(std::to_string(record.line()))
          .append(to_string(record.verdict()))
          .append(record.id().text)
          .append(record.bytes());
    });
    return true;
  }};
  settings.judge.level = Level::consistent;
  settings.run.threads = 1;
  ByteSource source = ByteSource::memory(text);
  Observer silent;
  std::string report;
  check(Config(settings), source, cells, Destination::memory(report), silent);
  return report;
}

TEST_P(FastPath, TakesMostRecordsAndAgreesWithTheGeneralReaderOnDamagedText) {
  const std::string text = out(GetParam().command);
  Settings settings{.read = {.kind = GetParam().kind, .kind_given = true, .id_field = "id"},
                    .symbols = GetParam().symbols};
  if (!contains(line_at(text, 0), ',') || GetParam().kind != binario::kind)
    settings.read.id_field.clear();
  std::size_t taken_fast = 0;
  const std::string fast = records_in(text, settings, taken_fast);
  EXPECT_GT(taken_fast, 280U);
  settings.read.general_reader_only = settings.read.cell_by_cell = true;
  EXPECT_TRUE(fast == records_in(text, settings, taken_fast));

  const int rounds = std::getenv("GRIDSIEVE_EXHAUSTIVE") != nullptr ? 100 : 15;
  const std::vector<std::string> strays{"",        "\n",
                                        "\r",      " ",
                                        "\t",      ",",
                                        "\"",      "\\",
                                        "#",       "0",
                                        "1",       "7",
                                        ".",       "-",
                                        "n",       "x",
                                        "/",       "]",
                                        "{",       ":",
                                        "'",       "\xC3",
                                        "\xFF",    "null",
                                        "\\u0030", std::string(36, '1')};
  for (int round = 0; round < rounds; ++round) {
    Random random(1, round);
    std::string damaged = text.substr(0, 60'000);
    for (int left = 25; left > 0; --left) {
      damaged.replace(500 + random.below(static_cast<int>(damaged.size()) - 500), random.below(2),
                      strays[random.below(static_cast<int>(strays.size()))]);
    }
    const std::size_t kinds = all_kinds().size();
    const std::size_t fields =
        round % 2 == 0 ? 0 : first_choice_of_fields / kinds + 1 + random.below(24);
    const std::string choices{
        '\0',
        static_cast<char>(fields * kinds +
                          (std::ranges::find(all_kinds(), GetParam().kind) - all_kinds().begin())),
        !GetParam().symbols.empty() ? '\xA0'
        : round % 3 == 0            ? '\0'
                                    : '\x40',
        static_cast<char>(round % 7 == 0 ? round | 1 : 2 * round)};
    ASSERT_EQ(broken_property(choices + damaged), "") << "round " << round;
  }
}

INSTANTIATE_TEST_SUITE_P(On, FastPath, testing::ValuesIn(corpora()),
                         [](const auto& each) { return each.param.name; });

// Those that start with 1 are numbers too large for 64 bits, and so are read as text.
TEST(CellsWithoutQuotes, AreNoExampleForThoseThatStartWithZero) {
  const auto rows = [](char first) {
    std::string text;
    for (int r = 0; r < 4; ++r)
      text.append(r == 0 ? "[" : ", ").append(1, first).append("10011001100110011001100");
    return text + "]";
  };
  const std::string cells = "10011001100110011001100110011001100";
  for (const auto& [before, after] :
       {std::pair{"", "\n"}, {"{\"puzzle\": ", "}\n"}, {"{\"puzzle\": \"", "\"}\n"}}) {
    for (const bool is_list : {false, true}) {
      std::string text = {'\0', '\0', '\0', '\4'};
      for (const char first : std::string("1110101"))
        text.append(before).append(is_list ? rows(first) : first + cells).append(after);
      EXPECT_EQ(broken_property(text, "jsonl"), "") << text;
    }
  }
}

TEST(AFlatListBesideALoneSolution, IsReadInThatOnesSize) {
  std::string text = {'\0', '\0', '\0', '\4'};
  for (int record = 0; record < 6; ++record) {
    text += R"({"solution": "100100/001111/011111/000101", "other": )";
    text += record == 4 ? "[0,0,1,1,0,0,1,1,0,0,1,1,0,0,1,1,0,0,1,1,0,0,1,1]}\n" : "1}\n";
  }
  EXPECT_EQ(broken_property(text, "jsonl"), "");
}

using Replies = ProgramTest;

TEST_F(Replies, AreScoredOnTheFastPathAsByTheGeneralReader) {
  const std::string text =
      out("python3 $SOURCE/bench/replies.py make 200 | jq -c 'if .puzzle[0:1] == \"0\" then "
          ".output = [{role: \"assistant\", content: .output}] elif .puzzle[0:1] == \"1\" then "
          ".output |= .[:-100] else . end'");
  Settings settings{.read = {.solution_field = "output", .has_replies = true}};
  std::size_t taken_fast = 0;
  const std::string fast = records_in(text, settings, taken_fast);
  EXPECT_GT(taken_fast, 180U);
  settings.read.general_reader_only = settings.read.cell_by_cell = true;
  EXPECT_TRUE(fast == records_in(text, settings, taken_fast));
}

using Documents = ProgramTest;

TEST_F(Documents, ReadInPiecesGiveWhatTheyGiveAtOnce) {
  out(saved("spaced") +
      " > lines; cat lines lines lines | jq -s . > list; jq '{about: [1, 2], sets: {train: .}, "
      "other: .}' list > nested; jq '{train: (to_entries | map(.key |= tostring) | from_entries)}' "
      "list > keyed");
  out("sed -i 's/\"hard\"/[-0, 1e2, 0.50, \"\\\\u00e9\\\\\\/\"]/' list keyed");
  for (const auto& [name, path] :
       {std::pair{"list", ""}, {"nested", "sets.train"}, {"nested", "other"}, {"keyed", "train"}}) {
    std::string text = read(name);
    for (const char* stray : {"", ",", "]", "\""}) {
      text.insert(text.find('\n', text.size() / 3), stray);
      Settings settings{.read = {.records_path = path}};
      std::size_t taken_fast = 0;
      const std::string in_pieces = records_in(text, settings, taken_fast);
      EXPECT_EQ(taken_fast > 1000, *stray == '\0') << name << stray;
      settings.read.general_reader_only = settings.read.cell_by_cell = true;
      EXPECT_TRUE(in_pieces == records_in(text, settings, taken_fast)) << name << stray;
    }
  }
}

}  // namespace
}  // namespace gridsieve
