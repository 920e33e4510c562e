// Nurikabe proofs beside clingo, and making puzzles. All on one thread.
#include <cstdlib>
#include <sstream>

#include "corpus.hpp"
#include "reference/clingo.hpp"
#include "suite.hpp"
#include "support/nurikabe_puzzles.hpp"

namespace gridsieve::bench {
namespace {

struct Case {
  nurikabe::Plain puzzle;
  int solutions;  // up to 2
};

// The command prints lines that start with a puzzle. One that is not unique has its verdict there.
std::vector<Case> cases_from(const std::string& command) {
  std::vector<Case> cases;
  std::istringstream lines(run("cat '" + corpus(command) + "'"));
  for (std::string line; std::getline(lines, line) && (!is_smoke_run() || cases.size() < 2);) {
    cases.push_back({reference::nurikabe_puzzle(line.substr(0, line.find_first_of(" \t"))),
                     line.ends_with("no-solution")      ? 0
                     : line.ends_with("many-solutions") ? 2
                                                        : 1});
  }
  return cases;
}

void add_proofs(std::string_view set, const std::string& command) {
  add({"islands", "gridsieve", set}, [=](benchmark::State& state) {
    const std::vector<Case> cases = cases_from(command);
    std::vector<nurikabe::Puzzle> puzzles(cases.size());
    std::ranges::transform(cases, puzzles.begin(),
                           [](const Case& each) { return nurikabe::puzzle_of(each.puzzle); });
    nurikabe::Solver solver;
    bool right = true;
    measure(state, cases.size(), [&] {
      for (std::size_t i = 0; i < cases.size(); ++i) {
        const nurikabe::Count count = solver.count(puzzles[i], 2);
        right &= !count.undecided && static_cast<int>(count.solutions) == cases[i].solutions;
      }
    });
    require(right, "a Nurikabe proof");
  });
  add({"islands", "clingo", set},
      [=](benchmark::State& state) {
        const std::vector<Case> cases = cases_from(command);
        double solving = 0;
        measure(state, cases.size(), [&] {
          for (const Case& each : cases) {
            const reference::ClingoCount count = reference::count_with_clingo(each.puzzle, 2);
            require(count.solutions == each.solutions, "a proof by clingo");
            solving += count.solving_seconds;
          }
        });
        state.counters["solving_seconds"] = solving;
      })
      ->UseRealTime()
      ->Iterations(1);
}

}  // namespace

void add_nurikabe_solver_benchmarks() {
  const std::string generate =
      "gridsieve generate --kind nurikabe --puzzles --size 10 --max-clue 9";
  add_proofs("cases", "tail -n +2 '" SOURCE_DIR "/tests/cases/nurikabe-puzzles.tsv'");
  add_proofs("generated", generate + " --count 100");
  if (const char* shared = std::getenv("GRIDSIEVE_SHARED")) {
    constexpr int published = 12;
    for (int line = 1; line <= published; ++line) {
      add_proofs("published-" + std::to_string(line),
                 "sed -n " + std::to_string(line) + "p '" + shared +
                     "/corpora/nurikabe/puzzles.txt' | gridsieve convert --to lines");
    }
  }
  add({"islands", "generate"}, [](benchmark::State& state) {
    const int count = is_smoke_run() ? 2 : 100;
    nurikabe::Search search;
    measure(state, count, [&] {
      for (int record = 0; record < count; ++record) {
        Random random(0, record);
        require(nurikabe::random_puzzle({10, 10}, 9, search, random).has_value(), "no puzzle");
      }
    });
  });
}

}  // namespace gridsieve::bench
