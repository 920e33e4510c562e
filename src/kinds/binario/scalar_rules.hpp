// The careful scalar check of finished grids: the fallback, and the baseline that vectors must
// beat.
//
// It looks lines up in a table of the legal ones, and above 8x8 uses their ranks as a perfect hash.
#pragma once

#include <array>
#include <cstring>
#include <limits>
#include <utility>

#include "core/board/transpose.hpp"
#include "kinds/binario/kernels.hpp"
#include "kinds/binario/legal_lines.hpp"

namespace gridsieve::binario {

// A set of lines that is emptied by moving on to a new stamp. Short lines hash perfectly, to their
// rank; long ones probe.
template <class Row>
class LineSet {
 public:
  void start() {
    if (++stamp_ == 0) {
      stamps_.fill(0);
      stamp_ = 1;
    }
  }

  // Adds lines[index], and tells whether it was there already.
  bool seen(const Row* lines, int index, int rank) {
    if constexpr (ranked) {
      return std::exchange(stamps_[rank], stamp_) == stamp_;
    } else {
      std::size_t slot = lines[index] * std::uint64_t{0x9E3779B97F4A7C15} >> (64 - slot_bits);
      for (; stamps_[slot] == stamp_; slot = (slot + 1) % stamps_.size()) {
        if (lines[owners_[slot]] == lines[index]) return true;
      }
      stamps_[slot] = stamp_;
      owners_[slot] = static_cast<std::uint8_t>(index);
      return false;
    }
  }

 private:
  static constexpr bool ranked = std::numeric_limits<Row>::digits <= max_table_length;
  static constexpr int slot_bits = std::bit_width(unsigned{max_rank});
  std::array<std::uint16_t, max_rank + 1> stamps_{};
  std::array<std::uint8_t, ranked ? 0 : max_rank + 1> owners_{};
  std::uint16_t stamp_ = 0;
};

// Compares a line with every earlier one.
template <class Row>
struct EarlierLines {
  void start() {}
  bool seen(const Row* lines, int index, int /*rank*/) const {
    bool found = false;
    for (int earlier = 0; earlier < index; ++earlier) found |= lines[earlier] == lines[index];
    return found;
  }
};

// Whether that is quicker than a LineSet, as measured.
constexpr bool suits_all_pairs(Size size) { return size.rows <= 8 && size.columns <= 8; }

template <class Row, class Repeats>
class ScalarChecker {
 public:
  explicit ScalarChecker(const Grids<Row>& grids)
      : allow_repeats_(grids.allow_repeats),
        row_ranks_(narrow ? line_ranks(grids.size.columns) : nullptr),
        column_ranks_(narrow ? line_ranks(grids.size.rows) : nullptr) {}

  template <class Count>
  Verdict check(const Row* rows, Count height, Count width) {
    std::array<Row, bits> lines{};
    std::memcpy(lines.data(), rows, height * sizeof(Row));
    Row used = 0;
    simd::for_each_index(height, [&](int r) { used |= rows[r]; });
    if ((used & ~detail::low_bits(width)) != 0) return {Reason::malformed};

    const Fault in_row = first_fault(rows, height, width, row_ranks_);
    if (in_row.reason != Reason::none) return Verdict::in_row(in_row.reason, in_row.line);
    transpose_lines(lines, std::max<int>(height, width));
    const Fault in_column = first_fault(lines.data(), width, height, column_ranks_);
    if (in_column.reason == Reason::none) return {};
    return Verdict::in_column(in_column.reason, in_column.line);
  }

 private:
  static constexpr int bits = std::numeric_limits<Row>::digits;
  static constexpr bool narrow = bits <= max_table_length;

  struct Fault {
    Reason reason = Reason::none;
    int line = 0;
  };

  static void transpose_lines(std::array<Row, bits>& lines, int side) {
    if constexpr (narrow) {
      auto words = std::bit_cast<std::array<std::uint64_t, 4>>(lines);
      side <= 8 ? transpose_packed<8>(words.data()) : transpose_packed<16>(words.data());
      lines = std::bit_cast<std::array<Row, bits>>(words);
    } else {
      transpose<Row, bits>(lines.data());
    }
  }

  Fault first_fault(const Row* lines, int count, int length, const std::uint16_t* ranks) {
    repeats_.start();
#pragma GCC unroll 16
    for (int i = 0; i < count; ++i) {
      const int rank = narrow ? ranks[lines[i]] : 0;
      if (rank == 0) {
        const Reason reason = line_fault(lines[i], length);
        if (narrow || reason != Reason::none) return {reason, i};
      }
      if (!allow_repeats_ && repeats_.seen(lines, i, rank)) return {Reason::repeat, i};
    }
    return {};
  }

  bool allow_repeats_;
  const std::uint16_t* row_ranks_;
  const std::uint16_t* column_ranks_;
  Repeats repeats_;
};

template <class Repeats, class Row, class Count>
[[gnu::flatten]] void check_one_by_one(const Grids<Row>& grids, Count height, Count width,
                                       Verdict* verdicts) {
  ScalarChecker<Row, Repeats> checker(grids);
  const Row* rows = grids.ones;
  for (const Verdict* const end = verdicts + grids.count; verdicts != end; rows += height) {
    *verdicts++ = checker.check(rows, height, width);
  }
}

// Like the vector kernels, this unrolls the common squares.
template <class Row, class Repeats, int Side = 4>
void check_scalar(const Grids<Row>& grids, Verdict* verdicts) {
  if constexpr (sizeof(Row) == 2 && Side <= 16) {
    if (grids.size != Size{Side, Side})
      return check_scalar<Row, Repeats, Side + 2>(grids, verdicts);
    check_one_by_one<Repeats>(grids, simd::Fixed<Side>{}, simd::Fixed<Side>{}, verdicts);
  } else {
    check_one_by_one<Repeats>(grids, grids.size.rows, grids.size.columns, verdicts);
  }
}

}  // namespace gridsieve::binario
