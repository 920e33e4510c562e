#pragma once

#include "run/ops/sieve.hpp"
#include "run/pipeline/byte_source.hpp"

namespace gridsieve {

struct RepairCounts {
  void add(const RepairCounts& other);

  std::uint64_t mended = 0;  // and passed on
  std::map<int, std::uint64_t> by_givens_added;
  std::uint64_t clues_changed = 0;
  int most_clues_changed = 0;  // in one puzzle
  std::uint64_t not_mendable = 0;
  std::uint64_t maybe_not_fewest = 0;
  std::uint64_t other_difficulty = 0;  // once mended
  std::uint64_t not_writable = 0;
};

struct RepairSummary {
  Summary read;  // with the verdicts of the records as they came
  RepairCounts counts;
};

// As `filter`, but a puzzle with several solutions is passed on too, with the fewest further givens
// that leave it one, or in a marking kind with a few other clues.
RepairSummary repair(const Config& config, ByteSource& source, const SieveDestinations& to,
                     Observer& observer);

}  // namespace gridsieve
