#pragma once

#include <cstddef>

#include "gridsieve/verdict.hpp"

namespace gridsieve {

// grid/verdict.cpp asserts that no reason comes after this one.
inline constexpr std::size_t reason_count = static_cast<std::size_t>(Reason::difficulty) + 1;

}  // namespace gridsieve
