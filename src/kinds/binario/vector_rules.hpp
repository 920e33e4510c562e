// The Binario rules with a grid in each lane. Vector i holds line i of every grid, so each rule is
// a few lane-wise operations and no branch depends on one grid.
//
// Repeats are found by comparing all pairs of lines. A hash set for each lane needs a gather and a
// scatter, and is slower, though at 64x64 by little. It stays in bench/ for comparison.
#pragma once

#include <limits>

#include "core/board/lane_groups.hpp"
#include "core/board/transpose.hpp"
#include "kinds/binario/kernels.hpp"

namespace gridsieve::binario {

using simd::Flags;
using simd::for_each_index;
using simd::is_zero;
using simd::Lanes;
using simd::splat;

// Finds repeats by comparing each line with every earlier one.
template <class Row, class Arch = simd::Arch>
struct AllPairs {
  const Lanes<Row>* lines;

  void start(const Lanes<Row>* axis, int /*count*/) { lines = axis; }

  [[nodiscard]] Flags<Row> seen(int index) const {
    Flags<Row> found = lines[index] == lines[0];
#pragma GCC unroll 16
    for (int earlier = 1; earlier < index; ++earlier) {
      found = found | (lines[index] == lines[earlier]);
    }
    return found;
  }
};

// The lines of finished grids on one axis.
template <class Row, int Side, class Arch = simd::Arch>
struct FinishedLines {
  Lanes<Row> ones[Side];

  template <class Count>
  void load(const Grids<Row>& grids, std::size_t first, Count rows) {
    load_group(grids.ones + first * rows, grids.count - first, rows, ones);
  }
  void transpose(int count) {
    for_each_index(simd::Fixed<Side>{}, [&](int i) {
      if (i >= count) ones[i] = splat<Row>(0);
    });
    gridsieve::transpose<Row, Side>(ones);
  }
  [[nodiscard]] Lanes<Row> cells(int i) const { return ones[i]; }
  [[nodiscard]] Flags<Row> balanced(int i, int length) const {
    const Lanes<Row> count = simd::popcount(ones[i]);
    const Flags<Row> half = count == splat<Row>(length / 2);
    return length % 2 == 0 ? half : half | (count == splat<Row>(length / 2 + 1));
  }
  [[nodiscard]] Flags<Row> free_of_runs(int i, int length) const {
    return is_zero(detail::runs(ones[i], splat<Row>(detail::low_bits(length - 2))));
  }
  const Lanes<Row>* keys(int /*count*/, int /*length*/) { return ones; }
  [[nodiscard]] Flags<Row> if_full(Flags<Row> flags, int /*i*/, int /*length*/) const {
    return flags;
  }
};

// The lines of puzzles on one axis.
template <class Row, int Side, class Arch = simd::Arch>
struct GivenLines {
  FinishedLines<Row, Side> colour;
  FinishedLines<Row, Side> given;
  Lanes<Row> full_lines[Side];

  template <class Count>
  void load(const Grids<Row>& grids, std::size_t first, Count rows) {
    colour.load(grids, first, rows);
    load_group(grids.givens + first * rows, grids.count - first, rows, given.ones);
  }
  void transpose(int count) {
    colour.transpose(count);
    given.transpose(count);
  }
  [[nodiscard]] Lanes<Row> cells(int i) const { return given.ones[i]; }
  [[nodiscard]] Lanes<Row> ones(int i) const { return colour.ones[i]; }
  [[nodiscard]] Lanes<Row> zeros(int i) const { return given.ones[i] ^ colour.ones[i]; }
  [[nodiscard]] Flags<Row> full(int i, int length) const {
    return given.ones[i] == splat<Row>(detail::low_bits(length));
  }
  [[nodiscard]] Flags<Row> balanced(int i, int length) const {
    // A count over the limit makes its difference negative, which sets bit 7.
    const Lanes<Row> limit = splat<Row>(detail::colour_limit(length));
    const Lanes<Row> room = (limit - simd::popcount(ones(i))) | (limit - simd::popcount(zeros(i)));
    return is_zero(room & splat<Row>(0x80));
  }
  [[nodiscard]] Flags<Row> free_of_runs(int i, int /*length*/) const {
    return is_zero(detail::triples(ones(i)) | detail::triples(zeros(i)));
  }
  // A line with blanks counts as all zeros, which a full line equals only if it is unbalanced.
  const Lanes<Row>* keys(int count, int length) {
    for (int i = 0; i < count; ++i) full_lines[i] = simd::keep_if(full(i, length), ones(i));
    return full_lines;
  }
  [[nodiscard]] Flags<Row> if_full(Flags<Row> flags, int i, int length) const {
    return flags & full(i, length);
  }
};

// Each lane's first fault on one axis: its Reason plus 256 times its line, or zero.
template <class Row, class Axis, class Count, class Repeats>
inline Lanes<Row> first_fault(Axis& lines, Count count, int length, bool allow_repeats,
                              Repeats& repeats) {
  const auto code = [](Reason reason) { return splat<Row>(reason); };
  if (!allow_repeats) repeats.start(lines.keys(count, length), count);
  // Later lines go first, so that the earliest fault is written last.
  Lanes<Row> fault = splat<Row>(0);
  for_each_index(count, [&](int back) {
    const int i = count - 1 - back;
    fault = fault + splat<Row>(256);
    if (i > 0 && !allow_repeats) {
      fault = select(lines.if_full(repeats.seen(i), i, length), code(Reason::repeat), fault);
    }
    fault = select(lines.free_of_runs(i, length), fault, code(Reason::run));
    fault = select(lines.balanced(i, length), fault, code(Reason::balance));
  });
  return select(is_zero(fault & splat<Row>(0xFF)), splat<Row>(0), fault);
}

// Checks `grids`, whose sides are `rows` and `columns`: each an int or a simd::Fixed.
template <class Axis, class Repeats, class Row, class Count>
[[gnu::flatten]] void check_in_lanes(const Grids<Row>& batch, Count rows, Count columns,
                                     Verdict* verdicts) {
  using Verdicts = LaneVerdicts<Row>;
  const Grids<Row> grids = batch;  // a copy that the stores of verdicts cannot alias
  const Lanes<Row> zero = splat<Row>(0);
  const Lanes<Row> low_byte = splat<Row>(0xFF);
  Repeats repeats{};
  for (std::size_t first = 0; first < grids.count; first += simd::lane_count<Row>) {
    Axis lines;
    lines.load(grids, first, rows);
    Lanes<Row> used = zero;
    for_each_index(rows, [&](int i) { used = used | lines.cells(i); });
    const Flags<Row> in_bounds = is_zero(used & splat<Row>(~detail::low_bits(columns)));

    const Lanes<Row> in_row = first_fault<Row>(lines, rows, columns, grids.allow_repeats, repeats);
    const Flags<Row> rows_pass = is_zero(in_row);
    Lanes<Row> in_column = zero;
    if (simd::flag_bits(rows_pass) != 0) {
      lines.transpose(rows);
      in_column = first_fault<Row>(lines, columns, rows, grids.allow_repeats, repeats);
    }

    const Lanes<Row> row_reason = (in_row & low_byte) | Verdicts::encode(Reason::none, Place::row);
    const Lanes<Row> column_reason =
        select(is_zero(in_column), zero,
               (in_column & low_byte) | Verdicts::encode(Reason::none, Place::column));
    const Verdicts found{
        select(in_bounds, select(rows_pass, column_reason, row_reason),
               Verdicts::encode(Reason::malformed)),
        select(in_bounds, select(rows_pass, in_column & ~low_byte, in_row >> 8), zero)};
    found.store(verdicts + first, grids.count - first);
  }
}

// The common squares get a kernel of their own, with every loop unrolled.
template <class Row, class Repeats, int Side = 4>
void check_finished(const Grids<Row>& grids, Verdict* verdicts) {
  constexpr int bits = std::numeric_limits<Row>::digits;
  if constexpr (bits == 16 && Side <= 16) {
    if (grids.size.rows != Side || grids.size.columns != Side) {
      return check_finished<Row, Repeats, Side + 2>(grids, verdicts);
    }
    using Axis = FinishedLines<Row, (Side <= 8 ? 8 : 16)>;
    check_in_lanes<Axis, Repeats>(grids, simd::Fixed<Side>{}, simd::Fixed<Side>{}, verdicts);
  } else {
    check_in_lanes<FinishedLines<Row, bits>, Repeats>(grids, grids.size.rows, grids.size.columns,
                                                      verdicts);
  }
}

}  // namespace gridsieve::binario
