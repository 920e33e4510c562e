#pragma once

#include "run/dedupe/compared.hpp"
#include "run/ops/sieve.hpp"
#include "run/ops/summary.hpp"

namespace gridsieve {

struct SplitOptions {
  struct Share {
    Destination to;
    double weight;  // above 0
  };

  std::vector<Share> into;
  std::optional<Destination> rejects;
  std::vector<std::int32_t>* parts = nullptr;  // as in SieveDestinations
  // Without it, by the puzzle's only solution. A record with no one solution goes by its puzzle.
  std::optional<By> by;
  std::uint64_t seed = 0;
};

struct SplitSummary {
  Summary read;
  std::vector<std::uint64_t> counts;  // for each share
  By by = By::solution;               // of the last input
  std::uint64_t without_solution = 0;
};

// Deals records, byte for byte, so that those with equal keys land together.
SplitSummary split(const Config& config, Source& source, const SplitOptions& options,
                   Observer& observer);

}  // namespace gridsieve
