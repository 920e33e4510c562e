#pragma once

#include <chrono>
#include <deque>
#include "run/ops/advisor.hpp"
#include "run/ops/outputs.hpp"
#include "run/ops/warnings.hpp"

namespace gridsieve {

// What an operation does with each chunk. `State` is what it keeps of one from step to step, and is
// used again for later chunks.
template <class State>
struct Job {
  using Work = std::function<void(Chunk& chunk, State& state)>;
  struct Between {
    std::string name;
    Stage::Order order;
    Work work;
  };

  bool judges = true;
  bool names_malformed = true;           // to the observer: the first of each cause
  bool counts_like_errors = true;        // if not, each input's fault is told, and no count
  std::function<void(Kind kind)> admit;  // may refuse an input's kind by throwing Failure
  Work prepare;                          // parallel, once the chunk is judged and counted
  std::vector<Between> between;
  Work deliver;                       // serial, in input order
  const ReadOptions* read = nullptr;  // if not as the configuration says
};

// What all operations share: threads, the pipeline, counting, warnings, and telling of bad input.
class Run {
 public:
  // Opens the destinations. `references` is read too, and never replaced.
  Run(const Config& config, Source& source, const std::vector<Destination>& destinations,
      Writes writes, Observer& observer, const Source* references = nullptr);

  template <class State>
  void read(Source& source, const Job<State>& job, const State& initial = {}) {
    std::deque<State> states(slot_count(team_.size()), initial);
    const auto with_state = [&](const typename Job<State>::Work& work) {
      return [&](Chunk& chunk, std::monostate) {
        if (work) work(chunk, states[chunk.slot]);
      };
    };
    Steps steps{job.judges,
                job.names_malformed,
                job.counts_like_errors,
                job.admit,
                with_state(job.prepare),
                {},
                with_state(job.deliver),
                job.read};
    for (const auto& step : job.between)
      steps.between.push_back({step.name, step.order, with_state(step.work)});
    read_in_steps(source, steps);
  }

  // From `deliver`: no chunk after this one is wanted.
  void stop_early() { stopping_ = true; }
  // Starts the counts anew, but for the warnings.
  void forget_records() {
    summary_ = {};
    conditions_seen_ = 0;
    inputs_with_skipped_.clear();
  }
  void warn(std::string_view text) { warnings_.warn(text); }

  [[nodiscard]] const Summary& summary();
  // Puts the outputs in place. `keeps_malformed` says that one of them holds the malformed records.
  Summary finish(bool keeps_malformed = false);

  [[nodiscard]] Outputs& outputs() { return outputs_; }

 private:
  using Steps = Job<std::monostate>;
  struct Noted {
    Colours colours;
    Causes malformed;
  };

  void read_in_steps(Source& source, const Steps& steps);
  void count(const Steps& steps, Chunk& chunk, Noted& noted) const;
  void add_to_summary(const Chunk& chunk);
  void note_what_is_left_out(const Chunk& chunk, const Sightings& sightings);
  void look_at_named_fields();
  void hold_to_count_line(Chunk& chunk);
  void tell_of_faults(const Steps& steps, const Chunk& chunk, const Noted& noted);
  void tell_of_counts();

  Team team_;  // the compressors of the outputs use it, so it comes before them
  Outputs outputs_;
  const Config& config_;
  Observer& observer_;
  Writes writes_;
  ReadOptions read_options_;
  Warnings warnings_;
  Advisor advisor_;
  std::uint64_t records_in_input_ = 0;
  std::set<std::string> inputs_with_skipped_;
  std::uint64_t conditions_seen_ = 0;
  bool has_solution_field_ = false;
  Summary summary_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Causes malformed_;
  Causes faults_;  // of whole inputs
  std::atomic<bool> stopping_ = false;
};

}  // namespace gridsieve
