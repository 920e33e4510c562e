// The reports of `check`.
#pragma once

#include <atomic>
#include "front/report/facts.hpp"
#include "run/ops/check.hpp"

namespace gridsieve {

Reporter verdict_lines();

Reporter json_lines(const JudgeOptions& rules, WantedFacts wanted = {});
Reporter json_summary(const JudgeOptions& rules);

// A line for each record that is not valid. Unless all are wanted, malformed ones get one for each
// cause.
class Findings {
 public:
  // `for_hints` makes it find out whether equal lines would explain the puzzles with no solution.
  Findings(const JudgeOptions& rules, bool all, bool for_hints)
      : rules_(rules), all_(all), for_hints_(for_hints) {}

  Reporter reporter();
  [[nodiscard]] std::size_t shown() const { return shown_; }
  [[nodiscard]] std::uint64_t solvable_with_repeats() const { return solvable_with_repeats_; }

 private:
  void render(const Chunk& chunk, Page& page) const;
  void retry_with_repeats(const Records& records);

  const JudgeOptions& rules_;
  bool all_;
  bool for_hints_;
  std::atomic<std::size_t> shown_ = 0;
  std::set<std::string> causes_shown_;
  std::atomic<std::uint64_t> solvable_with_repeats_ = 0;
};

}  // namespace gridsieve
