#pragma once

#include <cstdint>
#include <string_view>

namespace gridsieve {

/// A back end. All give the same answers; they differ only in speed.
enum class Isa : std::uint8_t { scalar, sse4, avx2, avx512, neon };

/// Whether this processor can run the back end. Calls throw std::invalid_argument for others.
[[nodiscard]] bool available(Isa isa);

/// The fastest available back end, which calls use by default.
[[nodiscard]] Isa best_isa();

[[nodiscard]] std::string_view name(Isa isa);

}  // namespace gridsieve
