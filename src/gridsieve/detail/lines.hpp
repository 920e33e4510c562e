// Not part of the public interface. These templates serve a plain integer and a vector of them.
#pragma once

#include <cstdint>

namespace gridsieve::detail {

// The functions on plain integers are always inlined, under any compiler flags. A copy that was
// built for AVX2 could otherwise be linked into code for older processors.

// The lowest `count` bits, for a count from 0 to 64.
[[gnu::always_inline]] constexpr std::uint64_t low_bits(int count) {
  return count >= 64 ? ~std::uint64_t{0} : (std::uint64_t{1} << count) - 1;
}

// How many cells of a Binario line one colour may take.
[[gnu::always_inline]] constexpr int colour_limit(int length) { return (length + 1) / 2; }

// Bit i is set where cells i, i+1 and i+2 are equal. `starts` has the cells where three fit.
template <class Line>
constexpr Line runs(Line line, Line starts) {
  const Line changes = line ^ (line >> 1);
  return ~(changes | (changes >> 1)) & starts;
}

// Bit i is set where cells i, i+1 and i+2 are all in `colour`.
template <class Line>
constexpr Line triples(Line colour) {
  return colour & (colour >> 1) & (colour >> 2);
}

// The cells of `open` that steps to the right reach from `entries`. Adding an entry to a stretch
// of ones sends a carry along it, which flips every cell on the way.
template <class Line>
constexpr Line run_on(Line entries, Line open) {
  const Line starts = entries & open;
  return (((open + starts) ^ open) | starts) & open;
}

}  // namespace gridsieve::detail
