#pragma once

#include "core/search/trail.hpp"
#include "kinds/marking/cells.hpp"

namespace gridsieve::marking {

using namespace learning;

// Each is of the constraint `first`, as it was at the time `second`.
enum Ground : std::uint8_t { by_count = first_own_cause, by_line, by_ring, by_split };

inline constexpr Literal is_false = yes(never);
inline constexpr Literal is_true = no(never);

// The marks come first among the variables, in reading order.
constexpr Variable mark_at(Cell cell, Size size) { return 1 + index_of(cell, size); }

}  // namespace gridsieve::marking
