// Finished Binario grids. In every row and every column:
//   balance  neither colour has more than half the cells, rounded up;
//   run      no three equal cells stand side by side;
//   repeat   the line differs from every earlier one on its axis.
// A verdict names the lowest faulty row, or else column, and its first fault in that order.
//
// These calls start no threads, allocate nothing, need no padding or alignment, and may be made
// from many threads at once.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <limits>
#include <span>
#include <type_traits>

#include "gridsieve/detail/lines.hpp"
#include "gridsieve/isa.hpp"
#include "gridsieve/size.hpp"
#include "gridsieve/verdict.hpp"

namespace gridsieve::binario {

inline constexpr int min_side = 4;

struct Rules {
  bool allow_repeats = false;
  bool allow_odd = false;  ///< admit odd sides, where a line's two counts differ by one
};

/// Whether the rules admit grids of this size. Any other grid is malformed.
[[nodiscard]] constexpr bool supported(Size size, Rules rules = {}) {
  const auto fits = [&](int side) {
    return side >= min_side && side <= max_side && (rules.allow_odd || side % 2 == 0);
  };
  return fits(size.rows) && fits(size.columns);
}

/// Checks one grid, given as an array, vector or span of its row masks.
template <class Rows>
[[nodiscard]] constexpr Verdict check(const Rows& rows, int columns, Rules rules = {}) {
  using Row = std::remove_cvref_t<decltype(rows[0])>;
  static_assert(RowMask<Row>, "rows are std::uint16_t, std::uint32_t or std::uint64_t");
  if (std::size(rows) > std::size_t{max_side}) return {Reason::malformed};
  const Size size{static_cast<int>(std::size(rows)), columns};
  if (!supported(size, rules) || columns > std::numeric_limits<Row>::digits) {
    return {Reason::malformed};
  }
  for (const Row row : rows) {
    if ((row & ~detail::low_bits(columns)) != 0) return {Reason::malformed};
  }

  const auto fault = [&](const auto& lines, std::size_t index, int length) {
    const std::uint64_t line = lines[index];
    const int ones = std::popcount(line);
    const int limit = detail::colour_limit(length);
    if (ones > limit || length - ones > limit) return Reason::balance;
    if (detail::runs(line, detail::low_bits(length - 2)) != 0) return Reason::run;
    for (std::size_t earlier = 0; earlier < index && !rules.allow_repeats; ++earlier) {
      if (lines[earlier] == line) return Reason::repeat;
    }
    return Reason::none;
  };
  for (std::size_t r = 0; r < std::size(rows); ++r) {
    const Reason reason = fault(rows, r, columns);
    if (reason != Reason::none) return Verdict::in_row(reason, static_cast<int>(r));
  }
  std::array<std::uint64_t, max_side> transposed{};
  for (std::size_t c = 0; c < static_cast<std::size_t>(columns); ++c) {
    for (std::size_t r = 0; r < std::size(rows); ++r) {
      transposed[c] |= (std::uint64_t{rows[r]} >> c & 1U) << r;
    }
    const Reason reason = fault(transposed, c, size.rows);
    if (reason != Reason::none) return Verdict::in_column(reason, static_cast<int>(c));
  }
  return {};
}

/// Checks many grids of one size. `rows` holds them one after another, `size.rows` masks each, and
/// grid g gets `verdicts[g]`. Throws std::invalid_argument unless `rows` holds whole grids and
/// `verdicts` has room for them.
void check_batch(std::span<const std::uint16_t> rows, Size size, std::span<Verdict> verdicts,
                 Rules rules = {}, Isa isa = best_isa());
void check_batch(std::span<const std::uint32_t> rows, Size size, std::span<Verdict> verdicts,
                 Rules rules = {}, Isa isa = best_isa());
void check_batch(std::span<const std::uint64_t> rows, Size size, std::span<Verdict> verdicts,
                 Rules rules = {}, Isa isa = best_isa());

/// Moves the valid grids to the front of `rows`, in order, and returns how many grids that is.
/// Throws std::invalid_argument unless `rows` holds whole grids.
[[nodiscard]] std::size_t keep_valid(std::span<std::uint16_t> rows, Size size, Rules rules = {},
                                     Isa isa = best_isa());
[[nodiscard]] std::size_t keep_valid(std::span<std::uint32_t> rows, Size size, Rules rules = {},
                                     Isa isa = best_isa());
[[nodiscard]] std::size_t keep_valid(std::span<std::uint64_t> rows, Size size, Rules rules = {},
                                     Isa isa = best_isa());

}  // namespace gridsieve::binario
