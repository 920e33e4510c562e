// The solver numbers the cells of a board inside a frame, so that every cell has eight neighbours
// at fixed offsets. A site is such a number.
#pragma once

#include <array>

#include "gridsieve/size.hpp"

namespace gridsieve::nurikabe {

using Site = int;

inline constexpr int site_stride = max_side + 2;
inline constexpr int max_sites = site_stride * site_stride;

// Up, right, down, left.
inline constexpr std::array<int, 4> sides{-site_stride, 1, site_stride, -1};
constexpr int opposite(int side) { return side ^ 2; }

// The cells of a 2x2 square, from its top left one.
inline constexpr std::array<int, 4> square{0, 1, site_stride, site_stride + 1};

constexpr Site site_of(Cell cell) { return (cell.row + 1) * site_stride + cell.column + 1; }
constexpr Cell cell_at(Site site) { return {site / site_stride - 1, site % site_stride - 1}; }
constexpr int site_count(Size size) { return (size.rows + 2) * site_stride; }

}  // namespace gridsieve::nurikabe
