// The marking kinds on one thread: answers beside the plain reference, and proofs beside CaDiCaL.
#include "reference/queens.hpp"
#include "suite.hpp"
#include "support/marking_puzzles.hpp"

namespace gridsieve::bench {
namespace {

using Made = std::vector<std::pair<marking::Puzzle, marking::RowArray>>;

Made make_some(const std::string& kind, int side, std::uint64_t count, marking::Making making) {
  Made made;
  for (; making.number < (is_smoke_run() ? 2 : count); ++making.number)
    made.push_back(marking::generate(kind, {side, side}, making));
  return made;
}

void add_answers(const std::string& kind) {
  const auto answers = [=] { return make_some(kind, 10, 2000, {.unique = false}); };
  const std::string batch_name = std::string("batch-").append(name(best_isa()));
  add({"marking", kind, batch_name}, [=](benchmark::State& state) {
    marking::Batch batch;
    for (const auto& [puzzle, marks] : answers()) batch.add(puzzle, marks);
    std::vector<Verdict> verdicts(batch.size());
    measure(state, batch.size(), [&] { batch.check(verdicts); });
    require(std::ranges::all_of(verdicts, &Verdict::valid), "a batch of answers");
  });
  add({"marking", kind, "plain"}, [=](benchmark::State& state) {
    std::vector<std::pair<reference::Marking, reference::Marks>> plain;
    for (const auto& [puzzle, marks] : answers())
      plain.emplace_back(plain_puzzle(puzzle), marking::plain_marks(marks, puzzle.size()));
    bool right = true;
    measure(state, plain.size(), [&] {
      for (const auto& [puzzle, marks] : plain)
        right &= reference::MarkingJudge(puzzle, marks).verdict() == "valid";
    });
    require(right, "the plain reference");
  });
}

void add_marking_proofs(const std::string& kind, const std::string& size, int side, int stars) {
  const auto puzzles = [=] { return make_some(kind, side, 30, {.stars = stars}); };
  add({"marking", kind, "proofs-" + size}, [=](benchmark::State& state) {
    const Made made = puzzles();
    bool right = true;
    measure(state, made.size(), [&] {
      for (const auto& each : made) right &= each.first.classify().valid();
    });
    require(right, "a proof");
  });
  add({"marking", kind, "cadical-" + size}, [=](benchmark::State& state) {
    const Made made = puzzles();
    double solving = 0;
    measure(state, made.size(), [&] {
      for (const auto& each : made) {
        double seconds = 0;
        require(reference::count_with_sat(plain_puzzle(each.first), 2, &seconds) == 1,
                "a proof by CaDiCaL");
        solving += seconds;
      }
    });
    state.counters["solving_seconds"] = solving / static_cast<double>(state.iterations());
  });
}

// Both start from the regions as numbers, as a generator has them.
void add_queens_race(std::string_view name, bool is_unique) {
  constexpr int side = 8;
  const auto add_prover = [&](std::string_view who, auto prove) {
    add({"marking", name, who}, [=](benchmark::State& state) {
      const Made made = make_some("queens", side, is_unique ? 500 : 2000, {.unique = is_unique});
      std::vector<std::vector<int>> grids;
      for (const auto& each : made) {
        std::vector<int>& regions = grids.emplace_back();
        for (const char cell : each.first.to_text()) {
          if (cell != '/') regions.push_back(cell - 'A');
        }
      }
      std::vector<char> has_one(made.size());
      measure(state, made.size(), [&] { std::ranges::transform(grids, has_one.begin(), prove); });
      for (std::size_t i = 0; i < made.size(); ++i)
        require((has_one[i] != 0) == made[i].first.classify().valid(), "a proof of Queens");
    });
  };
  add_prover("arrays", [](const std::vector<int>& regions) {
    return marking::Puzzle("queens", {{side, side}, regions}).classify().valid();
  });
  add_prover("backtracker", [](const std::vector<int>& regions) {
    return reference::QueensBacktracker(regions, side).count_solutions() == 1;
  });
}

}  // namespace

void add_marking_benchmarks() {
  add_queens_race("queens-candidates", false);
  add_queens_race("queens-unique", true);
  for (const std::string& kind : marking::kind_names) {
    const bool stays_small = kind == "kakurasu" || kind == "star-battle";
    add_answers(kind);
    add_marking_proofs(kind, "small", 7, 1);
    add_marking_proofs(kind, "middling", stays_small ? 9 : 12, 1);
    add_marking_proofs(kind, "large", stays_small ? 11 : 18, 2);
  }
}

}  // namespace gridsieve::bench
