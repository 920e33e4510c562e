#pragma once

#include "run/ops/causes.hpp"
#include "run/ops/observer.hpp"
#include "run/pipeline/config.hpp"

namespace gridsieve {

// For records in memory, as lines of JSON. A sentence, or nothing.
std::string advice_on_stand_in(std::string_view text, Settings settings);

// Tells the user which options would read an input that has malformed records. It names only those
// that it has tried, once for each input.
class Advisor {
 public:
  Advisor(const Config& config, Observer& observer) : config_(config), observer_(observer) {}

  // For each chunk, in order. Where an input could not be opened, it adds to the chunk's fault.
  // If it `counts_like_errors`, what was said of one input is not said of another.
  void look_at(Chunk& chunk, bool counts_like_errors);
  // Behind that. An input that is as good in its reader's other reading gets a fault.
  void weigh_other_reading(Chunk& chunk);
  [[nodiscard]] const Causes& told() const { return told_; }
  // For the inputs that follow, if they are references with fields of their own. Otherwise null.
  void set_references(const ReadOptions* read) { references_ = read; }

  // About the current input.

  [[nodiscard]] bool has_told(std::string_view problem) const {
    return input_.has_advice && problem == input_.first_problem;
  }

 private:
  struct OfInput {
    std::string excerpt;   // its start, and then its first malformed record if that comes later
    std::string document;  // in place of that, for one long record of JSON
    bool is_full = false;
    bool is_cut = false;
    std::string first_problem;  // with its place
    bool has_records = false;
    bool is_done = false;
    bool has_advice = false;
    std::string sample;  // for its other reading
    bool is_weighed = false;
  };

  void look_at_stand_in(const Chunk& chunk);
  void collect(const Chunk& chunk);
  // A sentence, or nothing.
  std::string advice_on(const Input& input);

  const Config& config_;
  Observer& observer_;
  const ReadOptions* references_ = nullptr;
  OfInput input_;
  std::size_t searches_ = 0;
  Causes told_;
};

}  // namespace gridsieve
