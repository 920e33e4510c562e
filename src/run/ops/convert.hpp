#pragma once

#include "read/formats/format.hpp"
#include "run/ops/output.hpp"
#include "run/ops/summary.hpp"
#include "run/pipeline/config.hpp"

namespace gridsieve {

struct ConvertOptions {
  enum class Only : std::uint8_t { puzzle, solution };

  const Format* format = &lines_format;
  std::optional<Only> only;
  Destination to;
};

// Writes the records in another format. Throws Failure at the first that it cannot hold.
Summary convert(const Config& config, Source& source, const ConvertOptions& options,
                Observer& observer);

}  // namespace gridsieve
