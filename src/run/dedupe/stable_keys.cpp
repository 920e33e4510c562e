#include "run/dedupe/stable_keys.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <xxhash.h>
#include "run/dedupe/keys.hpp"

namespace gridsieve {

static_assert(XXH_VERSION_NUMBER >= 800, "XXH3 had other values before 0.8");

std::vector<std::optional<StableKey>> stable_keys(const Records& records, const Comparing& how,
                                                  bool up_to_symmetry) {
  std::vector<std::optional<StableKey>> keys(records.count());
  CanonicalForms forms(up_to_symmetry, how.options.isa);
  const auto hash = [&](std::uint32_t place, std::string_view form) {
    XXH128_canonical_t bytes;
    XXH128_canonicalFromHash(&bytes, XXH3_128bits(form.data(), form.size()));
    std::ranges::copy(bytes.digest, keys[place].emplace().begin());
  };
  for_each_form(records, how, forms, hash);
  return keys;
}

std::string in_hex(const StableKey& key) { return fmt::format("{:02x}", fmt::join(key, "")); }

double lot_of(const StableKey& key, std::uint64_t seed) {
  return static_cast<double>(XXH3_64bits_withSeed(key.data(), key.size(), seed) >> 11) * 0x1p-53;
}

}  // namespace gridsieve
