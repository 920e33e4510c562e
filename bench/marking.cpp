// The marking kinds on one thread: answers beside the plain reference, and proofs beside CaDiCaL.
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

}  // namespace

void add_marking_benchmarks() {
  for (const std::string& kind : marking::kind_names) {
    const bool stays_small = kind == "kakurasu" || kind == "star-battle";
    add_answers(kind);
    add_marking_proofs(kind, "small", 7, 1);
    add_marking_proofs(kind, "middling", stays_small ? 9 : 12, 1);
    add_marking_proofs(kind, "large", stays_small ? 11 : 18, 2);
  }
}

}  // namespace gridsieve::bench
