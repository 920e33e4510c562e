#pragma once

#include "run/ops/sieve.hpp"
#include "run/pipeline/byte_source.hpp"

namespace gridsieve {

struct FilterOptions {
  SieveDestinations to;
  bool invert = false;  // pass the invalid and undecided records instead
};

// Passes the valid records on, byte for byte.
Summary filter(const Config& config, ByteSource& source, const FilterOptions& options,
               Observer& observer);

}  // namespace gridsieve
