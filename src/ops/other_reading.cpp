#include "ops/other_reading.hpp"

#include "ops/trial.hpp"

namespace gridsieve {

std::optional<Notice> weigh_other_reading(const Reader& reader, std::string_view sample,
                                          bool is_whole, const Config& config) {
  const Trial other = try_reading({sample, is_whole}, reader.other_reading->options, config->judge);
  if (other.failed || other.has_tiny_grid || other.records.empty() ||
      other.count(Status::malformed) > 0)
    return std::nullopt;
  const bool any_valid = other.count(Status::valid) > 0;
  if (!any_valid && !is_whole) return std::nullopt;
  const Trial detected = try_reading({sample, is_whole}, reader.options, config->judge);
  if (!detected.records.empty() && other.share_of_faults() > detected.share_of_faults())
    return std::nullopt;
  // Where nothing is valid either way, nothing has passed, and a warning would cry wolf over any
  // corpus of faults.
  return any_valid ? Notice::warning : Notice::note;
}

}  // namespace gridsieve
