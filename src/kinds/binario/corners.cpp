#include "kinds/binario/corners.hpp"

namespace gridsieve::binario {
namespace {

class CornerFinder {
 public:
  CornerFinder(const Lines& ones, Size size, bool allow_repeats, const SignedCells* signs)
      : ones_(ones), size_(size), allow_repeats_(allow_repeats), signs_(signs) {}

  // In these columns, both rows are blank and their colours differ.
  [[nodiscard]] std::optional<Corners> between(int top, int bottom, std::uint64_t columns) const {
    columns &= ~held_in_column(top, bottom) & ~held_in_column(bottom, top);
    const std::uint64_t with_ones = columns & ones_[top];
    for (std::uint64_t first = with_ones == columns ? 0 : with_ones; first != 0;
         first &= first - 1) {
      for (std::uint64_t second = columns ^ with_ones; second != 0; second &= second - 1) {
        const Corners corners{{top, bottom}, (first & -first) | (second & -second)};
        if (fits_its_rows(corners) && (allow_repeats_ || !makes_a_repeat(corners))) return corners;
      }
    }
    return std::nullopt;
  }

  // The cells of a row that cannot change, if those of the other row change too.
  [[nodiscard]] std::uint64_t held_in_column(int r, int other) const {
    const auto would_equal = [&](int near) {
      if (near < 0 || near >= size_.rows) return std::uint64_t{0};
      return near == other ? 0 : ones_[near] ^ ones_[r];
    };
    const std::uint64_t above = would_equal(r - 1);
    const std::uint64_t below = would_equal(r + 1);
    std::uint64_t held = (above & (would_equal(r - 2) | below)) | (below & would_equal(r + 2));
    if (signs_ == nullptr) return held;
    if (r > 0 && r - 1 != other) held |= signs_->below[r - 1];
    if (r + 1 != other) held |= signs_->below[r];
    return held;
  }

 private:
  [[nodiscard]] bool fits_its_rows(const Corners& corners) const {
    std::uint64_t faults = 0;
    for (const int r : corners.rows) {
      faults |= detail::runs(ones_[r] ^ corners.columns, low_bits(size_.columns) >> 2);
      if (signs_ != nullptr) faults |= (corners.columns ^ corners.columns >> 1) & signs_->right[r];
    }
    return faults == 0;
  }

  [[nodiscard]] bool makes_a_repeat(const Corners& corners) const {
    const auto [top, bottom] = corners.rows;
    const int left = std::countr_zero(corners.columns);
    const int right = std::countr_zero(corners.columns & (corners.columns - 1));
    std::uint64_t like_left = low_bits(size_.columns) ^ bit_at(left);
    std::uint64_t like_right = low_bits(size_.columns) ^ bit_at(right);
    int equal_rows = 0;
    for (int r = 0; r < size_.rows; ++r) {
      const std::uint64_t row = ones_[r] ^ (r == top || r == bottom ? corners.columns : 0);
      like_left &= row ^ ((row >> left & 1) - 1);
      like_right &= row ^ ((row >> right & 1) - 1);
      for (const int own : corners.rows)
        equal_rows += row == (ones_[own] ^ corners.columns) ? 1 : 0;
    }
    // Each of the two rows equals itself.
    return (like_left | like_right) != 0 || equal_rows > 2;
  }

  const Lines& ones_;
  Size size_;
  bool allow_repeats_;
  const SignedCells* signs_;
};

}  // namespace

std::optional<Corners> find_corners(const Lines& ones, const Lines& givens, Size size,
                                    bool allow_repeats, const SignedCells* signs) {
  const CornerFinder finder(ones, size, allow_repeats, signs);
  // The cells that may change beside a near row, and those that may where the other row is far.
  constexpr int far = 3;
  Lines blanks;
  Lines loose;
  for (int r = 0; r < size.rows; ++r) {
    blanks[r] = ~givens[r] & low_bits(size.columns);
    loose[r] = blanks[r] & ~finder.held_in_column(r, r);
  }
  // Near rows come first, since their cells are least often held. Those that have both colours to
  // swap are picked out without a branch.
  for (int apart = 1; apart < size.rows; ++apart) {
    const Lines& open = apart < far ? blanks : loose;
    const auto columns_below = [&](int top) {
      return (ones[top] ^ ones[top + apart]) & open[top] & open[top + apart];
    };
    std::uint64_t tops = 0;
    for (int top = 0; top + apart < size.rows; ++top) {
      const std::uint64_t columns = columns_below(top);
      tops |=
          (std::uint64_t{(columns & ones[top]) != 0} & std::uint64_t{(columns & ~ones[top]) != 0})
          << top;
    }
    for (; tops != 0; tops &= tops - 1) {
      const int top = std::countr_zero(tops);
      if (const auto corners = finder.between(top, top + apart, columns_below(top))) return corners;
    }
  }
  return std::nullopt;
}

}  // namespace gridsieve::binario
