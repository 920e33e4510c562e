// Paths. A matrix is valid if steps down and right lead from its top left cell to its bottom right
// one on ones alone, both ends included. A `hidden` cell counts as a one; if it is outside the
// matrix, that is malformed.
//
// These calls start no threads, allocate nothing, need no padding or alignment, and may be made
// from many threads at once.
#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <limits>
#include <optional>
#include <span>
#include <type_traits>

#include "gridsieve/detail/lines.hpp"
#include "gridsieve/isa.hpp"
#include "gridsieve/size.hpp"
#include "gridsieve/verdict.hpp"

namespace gridsieve::path {

/// Checks one matrix, given as an array, vector or span of its row masks.
template <class Rows>
[[nodiscard]] constexpr Verdict check(const Rows& rows, int columns,
                                      std::optional<Cell> hidden = {}) {
  using Row = std::remove_cvref_t<decltype(rows[0])>;
  static_assert(RowMask<Row>, "rows are std::uint16_t, std::uint32_t or std::uint64_t");
  if (std::size(rows) > std::size_t{max_side}) return {Reason::malformed};
  const Size size{static_cast<int>(std::size(rows)), columns};
  if (!size.contains(hidden.value_or(Cell{})) || columns > std::numeric_limits<Row>::digits)
    return {Reason::malformed};
  std::uint64_t reached = 1;
  int r = 0;
  for (std::uint64_t row : rows) {
    if (row > detail::low_bits(columns)) return {Reason::malformed};
    if (hidden && hidden->row == r++) row |= std::uint64_t{1} << hidden->column;
    reached = detail::run_on(reached, row);
  }
  return reached >> (columns - 1) != 0 ? Verdict{} : Verdict{Reason::no_path};
}

/// Checks many matrices of one size. `rows` holds them one after another, `size.rows` masks each,
/// and matrix m gets `verdicts[m]`. Throws std::invalid_argument unless `rows` holds whole matrices
/// and `verdicts` has room for them.
void check_batch(std::span<const std::uint16_t> rows, Size size, std::span<Verdict> verdicts,
                 std::optional<Cell> hidden = {}, Isa isa = best_isa());
void check_batch(std::span<const std::uint32_t> rows, Size size, std::span<Verdict> verdicts,
                 std::optional<Cell> hidden = {}, Isa isa = best_isa());
void check_batch(std::span<const std::uint64_t> rows, Size size, std::span<Verdict> verdicts,
                 std::optional<Cell> hidden = {}, Isa isa = best_isa());

}  // namespace gridsieve::path
