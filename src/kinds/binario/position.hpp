// The state of a search, and the kernels that advance it, as each back end provides them.
#pragma once

#include <cstdint>

#include "core/board/by_width.hpp"
#include "gridsieve/binario_difficulty.hpp"

namespace gridsieve::binario {

// Axis 0 is the rows and axis 1 the columns; every known cell is held on both.
template <class Row>
struct Position {
  static constexpr int capacity = sizeof(Row) == 8 ? 64 : 32;  // whole vectors of any width

  Row ones[2][capacity];
  Row zeros[2][capacity];
  std::uint64_t full[2];  // bit i is set where line i has no blank
};

// Bit p of a line is about its cells p and p + 1.
template <class Row>
struct SignLines {
  Row equal[2][Position<Row>::capacity];
  Row different[2][Position<Row>::capacity];
};

struct LineLimits {
  int count[2];  // the lines of an axis, which is also the length of the other's
  bool allow_repeats[2];
};

struct Propagation {
  std::uint32_t steps;
  int failed_axis;  // -1 if every line can still be finished
  int failed_line;
};

// How often each line has failed.
struct Weights {
  std::uint32_t of[2][max_side];
};

// `signs` may be null.
template <class Row>
struct RowSearchKernels {
  // Fills every cell that its row or column forces, starting from the lines marked dirty.
  Propagation (*propagate)(Position<Row>& position, const LineLimits& rules,
                           const SignLines<Row>* signs, std::uint64_t dirty_rows,
                           std::uint64_t dirty_columns);
  // The blank to guess next.
  Cell (*choose)(const Position<Row>& position, const LineLimits& rules, const Weights& weights);
  // The first rung that fills a puzzle with a solution, or `repeat` if none below that does.
  Difficulty (*climb)(Position<Row>& position, const LineLimits& rules,
                      const SignLines<Row>* signs);
};

struct SearchKernels {
  ByWidth<RowSearchKernels> rows;
  // One puzzle's lines seldom fill a wider vector: AVX-512 gained little, or lost up to a third.
  static const SearchKernels scalar, sse4, avx2, neon;
};

}  // namespace gridsieve::binario
