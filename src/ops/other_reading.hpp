#pragma once

#include <optional>
#include "formats/reader.hpp"
#include "ops/config.hpp"
#include "ops/observer.hpp"

namespace gridsieve {

// Reads the start of an input both as it was detected and in its other way, and says how to tell
// the user of the other: not at all if it is not well formed or has a larger share of faults.
// `is_whole` says that the sample is all of the input.
std::optional<Notice> weigh_other_reading(const Reader& reader, std::string_view sample,
                                          bool is_whole, const Config& config);

}  // namespace gridsieve
