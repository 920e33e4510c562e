#pragma once

#include "run/ops/output.hpp"
#include "run/ops/summary.hpp"
#include "run/pipeline/config.hpp"

namespace gridsieve {

struct SolveOptions {
  enum class Print : std::uint8_t {
    pair,   // each puzzle with a solution
    count,  // how many solutions each has
    all,    // every solution
    steps,  // how a person would solve each, as JSON
  };

  Print print = Print::pair;
  std::uint64_t limit = no_limit;  // of the solutions that are counted or printed
  const Format* format = nullptr;  // for pairs as `convert` writes them
  Destination to;
};

struct SolveSummary {
  Summary read;
  std::uint64_t unsolvable = 0;
  std::uint64_t undecided = 0;
  std::uint64_t ambiguous = 0;  // counted only for steps, which need one solution
};

SolveSummary solve(const Config& config, Source& source, const SolveOptions& options,
                   Observer& observer);

}  // namespace gridsieve
