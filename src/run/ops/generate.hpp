#pragma once

#include "read/formats/format.hpp"
#include "run/ops/output.hpp"
#include "run/pipeline/config.hpp"

namespace gridsieve {

struct GenerateOrder {
  GenerateOptions what;  // its size is that of the Config
  std::uint64_t count = 1;
  const Format* format = &lines_format;
  Destination to;
};

// Writes random grids or puzzles.
void generate(const Config& config, GenerateOrder order, Observer& observer);

// Gets each record with its place, from 0, on any thread.
using UseMade = std::function<void(std::uint64_t place, const ParsedRecord& made)>;

// The same records, for a caller that takes them as they are. `start` learns what will be made.
void generate(const Config& config, GenerateOrder order,
              const std::function<UseMade(const GenerateOptions&, std::uint64_t count)>& start);

inline bool makes_pairs(const GenerateOptions& what, Kind kind) {
  return what.puzzles || kind->is_marking();
}

}  // namespace gridsieve
