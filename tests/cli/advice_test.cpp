#include <regex>
#include "core/board/random.hpp"
#include "support/program_test.hpp"

namespace gridsieve {
namespace {

struct Spelling {
  const char* name;
  const char* make;   // options of `generate`
  const char* write;  // Python that makes the file's text from `puzzles` and `solutions`
  bool keeps_solutions = false;
};

// Each grid is a list of rows, and each row a list of cells as `convert` writes them.
const std::string prelude = R"(import json, sys
pairs = [[[list(r) for r in g.strip('"').split('/') if r] for g in line.split(',')[:2]] for line in list(sys.stdin)[1:]]
puzzles, solutions = zip(*pairs)
def rows(g, old='', new='', between=''): return [between.join(r).translate(str.maketrans(old, new)) for r in g]
def flat(g, *a): return ''.join(rows(g, *a))
def block(g, *a): return '\n'.join(rows(g, *a)) + '\n'
def task(g):
    import re
    return re.sub(r'\.{1,26}', lambda m: chr(96 + len(m[0])), flat(g))
def lines(items): return '\n'.join(items)
def jsonl(items): return lines(map(json.dumps, items))
)";

const char* const binario = "--puzzles --size 8";
const char* const islands = "--kind nurikabe --puzzles --size 7 --max-clue 9";

const std::vector<Spelling> spellings{
    {"TwoIsBlank", binario, "lines(flat(p, '.', '2') for p in puzzles)"},
    {"ZeroIsBlank", binario, "lines(block(p, '01.', '120', ' ') for p in puzzles)"},
    {"OneAndTwo", binario, "lines(block(p, '01.', '12-', ',') for p in puzzles)"},
    {"XIsBlank", binario, "lines(block(p, '.', 'x') for p in puzzles)"},
    {"Letters", binario,
     "lines(flat(p, '01.', 'ABe') + ' ' + flat(s, '01', 'AB') for p, s in pairs)", true},
    {"Circles", binario, "lines(block(p, '01.', '○●·', ' ') for p in puzzles)"},
    {"EscapedCircles", binario, "jsonl({'puzzle': rows(p, '01', '○●')} for p in puzzles)"},
    {"Spaces", binario, "lines(block(p, '.', ' ') for p in puzzles)"},
    {"FlatRectangles", "--puzzles --size 6x10", "lines(flat(p) + ' ' + flat(s) for p, s in pairs)",
     true},
    {"BlockRectangles", "--puzzles --size 6x8", "lines(block(p) for p in puzzles)"},
    {"TaskRectangles", "--puzzles --size 10x6", "lines(task(p) for p in puzzles)"},
    {"SpacedRows", binario, "lines(r + '\\n' for p in puzzles for r in rows(p))"},
    {"FourByFour", "--puzzles --size 4", "lines(flat(p) for p in puzzles)"},
    {"OddSides", "--puzzles --size 7 --allow-odd", "lines(block(p) for p in puzzles)"},
    {"PrintedRows", binario,
     "lines(lines(str([int(c) if c != '.' else None for c in r]) for r in p) + '\\n' for p in "
     "puzzles)"},
    {"OtherFields", binario,
     "jsonl({'a': flat(s), 'prompt': 'Solve this.', 'q': flat(p)} for p, s in pairs)", true},
    {"OtherColumns", binario,
     "lines(['number,start,end'] + ['7,%s,%s' % (flat(p), flat(s)) for p, s in pairs])", true},
    {"FieldAndSymbols", binario, "jsonl({'meta': {'cells': rows(p, '.', '2')}} for p in puzzles)"},
    {"NestedList", binario,
     "json.dumps({'name': 'set', 'data': {'items': [{'puzzle': flat(p)} for p in puzzles]}}, "
     "indent=1)"},
    {"ListAndFields", binario, "json.dumps({'rows': [{'q': p, 'a': s} for p, s in pairs]})", true},
    {"ListOfGrids", binario, "json.dumps({'grids': [flat(p) for p in puzzles]})"},
    {"PandasIndex", binario,
     "json.dumps({str(i): {'puzzle': flat(p)} for i, p in enumerate(puzzles)})"},
    {"PandasColumns", binario,
     "json.dumps({n: dict(enumerate(map(flat, c))) for n, c in (('q', puzzles), ('a', "
     "solutions))})",
     true},
    {"NurikabeLines", islands, "lines('/'.join(rows(p)) for p in puzzles)"},
    {"NurikabeBlocks", islands, "lines(block(p, '.', '0', ' ') for p in puzzles)"},
    {"NurikabeSpaces", islands, "lines(block(p, '.', ' ') for p in puzzles)"},
    {"NurikabeSquares", islands,
     "jsonl({'puzzle': rows(p, '.', '□'), 'solution': rows(s, '#.', '■□')} for p, s in pairs)",
     true},
};

class FollowingAdvice : public ProgramTest, public testing::WithParamInterface<Spelling> {};

TEST_P(FollowingAdvice, ReadsEveryRecordRight) {
  const Spelling& spelling = GetParam();
  Random random(std::string_view(spelling.name).size());
  write("spell.py", prelude + "print(" + spelling.write + ")");
  const std::string rules = std::string(spelling.make).find("nurikabe") != std::string::npos
                                ? " --kind nurikabe"
                                : " --allow-odd";
  for (const int count : {5 + 2 * random.below(10), 601}) {
    out("gridsieve generate --to csv -o made.csv --count " + std::to_string(count) + " --seed " +
        std::to_string(random.below(1000)) + " " + spelling.make);
    out("PYTHONIOENCODING=utf8 /usr/bin/python3 spell.py < made.csv > input");
    const Result first = run("gridsieve check -q input 2>&1");
    ASSERT_EQ(first.status, 2) << first.out;
    std::smatch advice;
    const std::string message = split(first.out)[0];
    ASSERT_TRUE(std::regex_search(message, advice, std::regex("Pass (--.*) if that is meant")))
        << first.out;
    SCOPED_TRACE(message);
    const Result followed = run("gridsieve check --strict input " + advice[1].str());
    EXPECT_EQ(followed.status, 0) << followed.out << followed.err;
    EXPECT_TRUE(out("gridsieve convert --to lines input " + advice[1].str()) ==
                out("gridsieve convert --to lines made.csv" + rules +
                    (spelling.keeps_solutions ? "" : " --only puzzle")));
    EXPECT_EQ(first.out.find("Pass --"), first.out.rfind("Pass --"));
  }
}

INSTANTIATE_TEST_SUITE_P(Table, FollowingAdvice, testing::ValuesIn(spellings),
                         [](const auto& each) { return each.param.name; });

using Advice = ProgramTest;

TEST_F(Advice, NamesNoFlagThatWouldNotHelpOrWouldSpoilARecord) {
  const std::string damaged = "0.11...0.......7.1........1.000.0...\n";
  for (const std::string& input :
       {puzzle_6 + "\n" + damaged, block_6 + "\n001101\n101010\n010101\n110010\n",
        std::string("https://example.org/puzzles\n"), std::string("0101/1010/0011/110\n"),
        "{\"set\": [\"" + puzzle_6 + "\", \"" + grid_6 + "\"]}\n{\"set\": []}\n"}) {
    const Result result = run("gridsieve check -q --all 2>&1", input);
    EXPECT_EQ(result.status, 2) << input;
    EXPECT_THAT(result.out, Not(HasSubstr("--"))) << input;
  }
}

TEST_F(Advice, TakesNoLoneMarkForANurikabeGrid) {
  EXPECT_THAT(run("gridsieve check -q --format lines", "x\nx\nx\n").err, Not(HasSubstr("--kind")));
}

TEST_F(Advice, ComesOnceWhereverTheFirstProblemIs) {
  out("gridsieve generate --size 6 --count 3000 > input; gridsieve generate --size 6 --puzzles "
      "--count 30 | tr . 2 >> input");
  for (const std::string flags : {"", "--chunk-size 100", "--shard 1/7"})
    EXPECT_EQ(run("gridsieve check -q input " + flags + " 2>&1 | grep -c -e '--symbols 012'").out,
              "1\n")
        << flags;
}

TEST_F(Advice, MendsAFlagThatWasGiven) {
  expect_error("gridsieve check --size 8", "Pass --size 6 ", puzzle_6);
  expect_error("gridsieve check --format json", "Pass --format jsonl",
               "{\"puzzle\": \"" + grid_4 + "\"}\n{\"puzzle\": \"" + grid_4 + "\"}\n");
  expect_error("gridsieve check --records dta", "Pass --records data",
               "{\"data\": [\"" + grid_4 + "\"]}");
  expect_error("gridsieve generate --size 10 --count 9 --to masks | gridsieve check",
               "Pass --format masks --size 10");
}

TEST_F(Advice, AnInputThatIsSomethingElseGetsOneError) {
  write("grid.txt", block_6);
  write("make.py", R"(import bz2, lzma, numpy, tarfile, zipfile
for name, module in (('xz', lzma), ('bzip2', bz2)): open(name, 'wb').write(module.compress(open('grid.txt', 'rb').read()))
with tarfile.open('tar', 'w') as f: f.add('grid.txt')
with zipfile.ZipFile('zip', 'w') as f: f.write('grid.txt')
with zipfile.ZipFile('xlsx', 'w') as f: f.writestr('[Content_Types].xml', '<Types/>')
numpy.savez(open('npz', 'wb'), numpy.eye(4))
open('lz4', 'wb').write(b'\x04\x22\x4d\x18' + bytes(range(256)))
open('Parquet', 'wb').write(b'PAR1\x15' + bytes(range(256)))
open('Arrow', 'wb').write(b'\xff\xff\xff\xff\x70\0\0\0' + bytes(range(112)))
open('XML', 'w').write('<set>\n' + '<cell value="1"/>\n' * 50 + '</set>\n')
open('No grid', 'w').write('Some words, and no grid.\nx = f(1)\n' * 50)
)");
  out("/usr/bin/python3 make.py; gzip -k tar");
  for (const std::string name :
       {"xz", "bzip2", "tar", "zip", "xlsx", "npz", "lz4", "Parquet", "Arrow", "XML", "No grid"}) {
    for (const char* command : {"check -q", "filter -q"}) {
      const Result result = run(
          std::string("gridsieve ").append(command).append(" 2>&1 < '").append(name).append("'"));
      EXPECT_EQ(result.status, 2);
      EXPECT_THAT(split(result.out), ElementsAre(HasSubstr(name)));
    }
  }
  expect_error("gridsieve check < tar.gz", "tar archive");
}

}  // namespace
}  // namespace gridsieve
