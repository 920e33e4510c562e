#pragma once

#include "run/ops/comparison.hpp"
#include "run/ops/sieve.hpp"

namespace gridsieve {

struct DedupeSummary : Likeness {
  Summary read;
};

// Passes on the first of each class of equal records, byte for byte.
DedupeSummary dedupe(const Config& config, Source& source, const CompareOptions& options,
                     const SieveDestinations& to, Observer& observer);

}  // namespace gridsieve
