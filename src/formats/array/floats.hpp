// Cells in an array of floats.
#pragma once

#include <cstddef>
#include <cstdint>

namespace gridsieve {

// From the bits of an IEEE number of 2, 4 or 8 bytes.
double float_of(std::uint64_t bits, std::size_t bytes);

// A byte for each little-endian item: its value from 0 to 9, -1 for -1 and NaN, and otherwise 127.
void narrow_floats(const char* items, std::size_t count, std::size_t item_bytes, char* narrowed);

}  // namespace gridsieve
