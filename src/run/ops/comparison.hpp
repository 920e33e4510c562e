// Finding the repeats and leaks among the records of a run.
#pragma once

#include "run/dedupe/deduper.hpp"
#include "run/ops/run.hpp"

namespace gridsieve {

struct CompareOptions {
  std::string against_puzzle_field;  // if either is given, the references have other fields
  std::string against_solution_field;
  bool exact = false;  // if not, records are equal up to symmetry
  By by = By::puzzle;
  bool is_by_given = false;
  Source* against = nullptr;  // a record that occurs here is a leak
  bool names_all = false;     // leaks and repeats, and not only the first few
};

struct Likeness {
  std::array<std::uint64_t, 4> fates{};
  std::vector<Deduper::Repeated> most_repeated;

  [[nodiscard]] std::uint64_t with(Deduper::Fate fate) const {
    return fates[static_cast<std::size_t>(fate)];
  }
};

// Throws Failure if the records cannot be compared so. It is called before the run opens its
// outputs.
void check_compare_options(const Config& config, const Source& source,
                           const CompareOptions& options);

class Comparison {
 public:
  // `ranked` is how many of the largest groups of repeats are named.
  Comparison(const Config& config, const CompareOptions& options, Run& run, Observer& observer,
             std::size_t ranked);

  [[nodiscard]] Deduper::Piece empty_piece() const {
    return {Keys(!options_.exact, config_->judge.isa)};
  }

  // Reads any references, and then the source. `State` has a `piece`, which has the fates of the
  // chunk's records by the time of the job's own steps between. Throws Failure.
  template <class State>
  void read(Source& source, Job<State> job, const State& initial) try {
    read_references();
    const auto deliver = job.deliver;
    job.deliver = [&](Chunk& chunk, State& state) {
      account(chunk, state.piece);
      deliver(chunk, state);
    };
    run_.read(source, comparing(job), initial);
  } catch (const std::bad_alloc&) {
    refuse_for_memory();
  }

  [[nodiscard]] Likeness result() const { return {fates_, deduper_.most_repeated()}; }

 private:
  template <class State>
  Job<State> comparing(Job<State> job) {
    job.prepare = [this](Chunk& chunk, State& state) { make_keys(chunk, state.piece); };
    std::vector<typename Job<State>::Between> steps{
        {"place", Stage::Order::serial, [this](Chunk& chunk, State& state) {
           if (chunk.first) deduper_.start_input(chunk.input->name);
           deduper_.place(state.piece);
         }}};
    for (std::size_t table = 0; table < table_count; ++table) {
      steps.push_back(
          {"table " + std::to_string(table), Stage::Order::serial,
           [this, table](Chunk&, State& state) { deduper_.compare(table, state.piece); }});
    }
    job.between.insert(job.between.begin(), steps.begin(), steps.end());
    return job;
  }

  [[noreturn]] static void refuse_for_memory();
  void read_references();
  void make_keys(const Chunk& chunk, Deduper::Piece& piece) const;
  void account(const Chunk& chunk, const Deduper::Piece& piece);
  void name_leaks(const Chunk& chunk, const Deduper::Piece& piece);
  void watch_forms(const Chunk& chunk);

  const Config& config_;
  const CompareOptions& options_;
  Run& run_;
  Observer& observer_;
  Deduper deduper_;
  std::array<std::uint64_t, 4> fates_{};
  // Among the records with clues.
  bool has_finished_ = false;
  bool has_puzzles_ = false;
};

}  // namespace gridsieve
