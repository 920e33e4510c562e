#pragma once

#include "dedupe/compared.hpp"
#include "dedupe/deduper.hpp"
#include "ops/sieve.hpp"
#include "pipeline/byte_source.hpp"

namespace gridsieve {

struct DedupeOptions {
  SieveDestinations to;
  std::string against_puzzle_field;  // if either is given, the references have other fields
  std::string against_solution_field;
  bool exact = false;  // if not, records are equal up to symmetry
  By by = By::puzzle;
  Source* against = nullptr;  // what occurs here is dropped too
  bool all_leaks = false;     // tell the observer of each, not only the first few
};

struct DedupeSummary {
  Summary read;
  std::array<std::uint64_t, 4> fates{};
  std::vector<Deduper::Repeated> most_repeated;

  [[nodiscard]] std::uint64_t with(Deduper::Fate fate) const {
    return fates[static_cast<std::size_t>(fate)];
  }
};

// Passes on the first of each class of equal records, byte for byte.
DedupeSummary dedupe(const Config& config, ByteSource& source, const DedupeOptions& options,
                     Observer& observer);

}  // namespace gridsieve
