// What the public batch calls of every kind share.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <limits>
#include <span>
#include <stdexcept>

#include "gridsieve/size.hpp"
#include "gridsieve/verdict.hpp"

namespace gridsieve {

// Whether a grid of this size can be given in masks of this type.
template <class Row>
constexpr bool fits(Size size) {
  return size.rows >= 1 && size.rows <= max_side && size.columns >= 1 &&
         size.columns <= std::numeric_limits<Row>::digits;
}

// How many grids `masks` row masks make. Throws unless they are whole and fit in `room` verdicts.
inline std::size_t count_grids(std::size_t masks, Size size, std::size_t room) {
  if (size.rows <= 0 || masks % static_cast<std::size_t>(size.rows) != 0) {
    throw std::invalid_argument("gridsieve: the row masks are not a whole number of grids");
  }
  const std::size_t count = masks / static_cast<std::size_t>(size.rows);
  if (count > room) throw std::invalid_argument("gridsieve: there are more grids than verdicts");
  return count;
}

// Compacts `rows` to the grids that `check(rows, verdicts)` finds valid, and counts them.
template <class Row, class Check>
std::size_t keep_valid_grids(std::span<Row> rows, Size size, Check check) {
  const std::size_t count = count_grids(rows.size(), size, rows.size());
  const auto height = static_cast<std::size_t>(size.rows);
  std::array<Verdict, 512> verdicts;
  std::size_t kept = 0;
  for (std::size_t first = 0; first < count; first += verdicts.size()) {
    const std::size_t step = std::min(verdicts.size(), count - first);
    check(std::span<const Row>(rows.subspan(first * height, step * height)), verdicts);
    for (std::size_t grid = first; grid < first + step; ++grid) {
      if (!verdicts[grid - first].valid()) continue;
      if (kept != grid) std::copy_n(&rows[grid * height], height, &rows[kept * height]);
      ++kept;
    }
  }
  return kept;
}

}  // namespace gridsieve
