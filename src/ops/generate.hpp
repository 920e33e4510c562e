#pragma once

#include "formats/format.hpp"
#include "ops/config.hpp"
#include "ops/output.hpp"

namespace gridsieve {

struct GenerateOrder {
  GenerateOptions what;  // its size is that of the Config
  std::uint64_t count = 1;
  std::uint64_t seed = 0;
  const Format* format = &lines_format;
  Destination to;
};

// Writes random grids or puzzles.
void generate(const Config& config, GenerateOrder order, Observer& observer);

}  // namespace gridsieve
