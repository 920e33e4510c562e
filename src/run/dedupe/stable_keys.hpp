// Keys that people store. They, and the part that each is dealt to, must be the same in every
// release.
#pragma once

#include <array>
#include <optional>
#include "run/dedupe/compared.hpp"

namespace gridsieve {

// The XXH3 hash of a canonical form, with its highest byte first.
using StableKey = std::array<std::uint8_t, 16>;

// For each record, in order. None for one that is malformed or lacks what is compared.
std::vector<std::optional<StableKey>> stable_keys(const Records& records, const Comparing& how,
                                                  bool up_to_symmetry = true);

std::string in_hex(const StableKey& key);

// A number from 0 up to 1, spread evenly over the keys.
double lot_of(const StableKey& key, std::uint64_t seed);

}  // namespace gridsieve
