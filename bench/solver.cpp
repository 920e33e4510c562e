// Proofs beside CaDiCaL, and making puzzles beside Simon Tatham's Unruly. All on one thread.
#include <cstdlib>
#include <map>
#include <sstream>

#include "corpus.hpp"
#include "gridsieve/binario_batch.hpp"
#include "reference/sat.hpp"
#include "suite.hpp"
#include "support/boards.hpp"

namespace gridsieve::bench {
namespace {

// The puzzles of this side that start the lines of `text`.
std::vector<reference::Cells> puzzles_in(const std::string& text, std::size_t side) {
  std::vector<reference::Cells> puzzles;
  std::istringstream lines(text);
  for (std::string line; std::getline(lines, line);) {
    if (line.substr(0, line.find(' ')).size() != side * side) continue;
    reference::Cells& cells = puzzles.emplace_back();
    for (std::size_t r = 0; r < side; ++r) cells.push_back(line.substr(r * side, side));
  }
  return puzzles;
}

void add_proofs(std::string_view set, const std::string& source) {
  for (const std::string_view prover : {"gridsieve", "cadical"}) {
    add({"prove", prover, set}, [=](benchmark::State& state) {
      std::vector<reference::Cells> cells = puzzles_in(run("cat '" + corpus(source) + "'"), 14);
      if (is_smoke_run()) cells.resize(3);
      std::vector<binario::Puzzle> puzzles;
      std::transform(cells.begin(), cells.end(), std::back_inserter(puzzles), puzzle_of);
      binario::Solver solver;
      bool all_unique = true;
      double solving = 0;
      const auto prove_with_sat = [&](const reference::Cells& puzzle) {
        double seconds = 0;
        const int count = reference::count_with_sat(puzzle, false, 2, &seconds);
        solving += seconds;
        return count == 1;
      };
      measure(state, cells.size(), [&] {
        for (std::size_t p = 0; p < cells.size(); ++p) {
          all_unique &=
              prover == "cadical" ? prove_with_sat(cells[p]) : solver.classify(puzzles[p]).valid();
        }
      });
      require(all_unique, "a proof");
      if (solving > 0)
        state.counters["solving_seconds"] = solving / static_cast<double>(state.iterations());
    });
  }
}

// The same puzzles through the batch calls.
void add_batches(std::string_view set, const std::string& source, Isa isa) {
  for (const std::string_view call : {"prove", "grade"}) {
    add({call, std::string("batch-").append(name(isa)), set}, [=](benchmark::State& state) {
      std::vector<std::uint16_t> givens;
      std::vector<std::uint16_t> ones;
      for (const reference::Cells& cells : puzzles_in(run("cat '" + corpus(source) + "'"), 14)) {
        const binario::Puzzle puzzle = puzzle_of(cells);
        givens.insert(givens.end(), puzzle.givens.begin(), puzzle.givens.begin() + 14);
        ones.insert(ones.end(), puzzle.ones.begin(), puzzle.ones.begin() + 14);
      }
      std::vector<Verdict> verdicts(givens.size() / 14, Verdict{Reason::malformed});
      std::vector<std::optional<binario::Difficulty>> grades(verdicts.size());
      measure(state, verdicts.size(), [&] {
        call == "prove" ? binario::prove_batch(givens, ones, {14, 14}, verdicts,
                                               binario::Level::unique, {.isa = isa})
                        : binario::grade_batch(givens, ones, {14, 14}, grades, {.isa = isa});
      });
      require(call == "prove"
                  ? std::ranges::all_of(verdicts, &Verdict::valid)
                  : std::ranges::count(grades, std::optional<binario::Difficulty>()) == 0,
              "a batch");
    });
  }
}

void add_grading(const std::string& source) {
  add({"grade", "real"}, [=](benchmark::State& state) {
    std::vector<binario::Puzzle> puzzles;
    std::ranges::transform(puzzles_in(run("cat '" + corpus(source) + "'"), 14),
                           std::back_inserter(puzzles), puzzle_of);
    if (is_smoke_run()) puzzles.resize(3);
    bool all_graded = true;
    measure(state, puzzles.size(), [&] {
      for (const binario::Puzzle& puzzle : puzzles)
        all_graded &= binario::difficulty(puzzle).value() < binario::Difficulty::lookahead;
    });
    require(all_graded, "a grade");
  });
}

void add_puzzle_maker(std::string_view maker, int side, int count, const std::string& command) {
  add({"puzzles", maker, std::to_string(side)},
      [=](benchmark::State& state) {
        const std::string file = " '" + corpus("echo") + ".puzzles'";
        measure(state, count, [&] { run(command + " >" + file); });
        const auto puzzles =
            puzzles_in(run("gridsieve filter -q" + file + " | gridsieve convert --to lines"), side);
        require(std::ssize(puzzles) == count, "a puzzle that is not unique");
        double givens = 0;
        for (const reference::Cells& cells : puzzles)
          givens += count_cells(puzzle_of(cells).givens, side);
        state.counters["givens"] = givens / count;
      })
      ->UseRealTime()
      ->Iterations(1);
}

}  // namespace

void add_solver_benchmarks() {
  const std::string minimal = "gridsieve generate --size 14 --count 300 --minimal";
  add_proofs("minimal", minimal);
  add_batches("minimal", minimal, best_isa());
  if (const char* shared = std::getenv("GRIDSIEVE_SHARED")) {
    const std::string real = std::string("cat '") + shared + "/corpora/binarypuzzle/puzzles.txt'";
    add_proofs("real", real);
    add_grading(real);
    for (const Isa isa : back_ends()) add_batches("real", real, isa);
  }
  for (const int side : {10, 14}) {
    const int count = is_smoke_run() ? 2 : 200;
    const std::string size = std::to_string(side).append("x").append(std::to_string(side));
    add_puzzle_maker("gridsieve", side, count,
                     "gridsieve generate --puzzles --threads 1 --count " + std::to_string(count) +
                         " --size " + size);
    if (side == 14)
      add_puzzle_maker("graded", side, count,
                       "gridsieve generate --difficulty last-one --threads 1 --size 14 --count " +
                           std::to_string(count));
    add_puzzle_maker("unruly", side, count,
                     "sgt-unruly --generate " + std::to_string(count) + " " + size + "udn");
  }
}

}  // namespace gridsieve::bench
