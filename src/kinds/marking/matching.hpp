#pragma once

#include <cstdint>

#include "gridsieve/size.hpp"

namespace gridsieve::marking {

// Whether each of the cells can have one of the others beside it, all to itself. Both are rows.
bool has_matching(const std::uint64_t* cells, const std::uint64_t* others, Size size);

// Each of `count` takers has a bit for each of as many things that it may take. This keeps the bits
// that are in no way of giving each taker a thing of its own.
void keep_unmatchable(std::uint64_t* things, int count);

}  // namespace gridsieve::marking
