#pragma once

#include "ops/config.hpp"
#include "ops/observer.hpp"
#include "ops/summary.hpp"

namespace gridsieve {

// Hands over the records of each chunk, in order, malformed ones too, and judges none.
Summary read(const Config& config, Source& source,
             const std::function<void(const Records& records)>& use, Observer& observer);

}  // namespace gridsieve
