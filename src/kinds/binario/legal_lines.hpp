// The lines that keep the balance and run rules.
#pragma once

#include <bit>
#include <cstdint>

#include "gridsieve/binario.hpp"

namespace gridsieve::binario {

// The first rule that the given cells of a line break by themselves.
constexpr Reason line_fault(std::uint64_t ones, std::uint64_t zeros, int length) {
  const int limit = detail::colour_limit(length);
  if (std::popcount(ones) > limit || std::popcount(zeros) > limit) return Reason::balance;
  return (detail::triples(ones) | detail::triples(zeros)) != 0 ? Reason::run : Reason::none;
}

constexpr Reason line_fault(std::uint64_t line, int length) {
  return line_fault(line, ~line & detail::low_bits(length), length);
}

// Lines up to this long are looked up in tables.
constexpr int max_table_length = 16;
constexpr int max_rank = 2047;

// For each line of the length, its place among the legal lines from 1, or 0 if it is not legal.
const std::uint16_t* line_ranks(int length);

// Whether a size asks for more different lines than there are, which no search would discover.
bool lacks_lines(Size size, Rules rules);

// How many legal lines there are of a length up to max_table_length.
int legal_line_count(int length);

}  // namespace gridsieve::binario
