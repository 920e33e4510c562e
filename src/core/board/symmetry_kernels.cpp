// Compiled once for each back end. A lane holds a board, and keeps the least of its images.
#include "core/board/symmetry_kernels.hpp"

#include "core/board/lane_rows.hpp"
#include "core/board/transpose.hpp"
#include "gridsieve/detail/lines.hpp"

namespace gridsieve {
namespace {

// One bit plane in its four layouts. Flipping only reads one of them backwards.
template <class Lanes>
class Layouts {
 public:
  using Row = typename Lanes::Row;
  using Vector = typename Lanes::Vector;

  // A mirror image is the transpose of the columns in reverse order.
  [[gnu::flatten, gnu::noinline]] void load(const Row* boards, std::size_t remaining, Size size) {
    load_rows<Lanes>(boards, remaining, size.rows, of_[0]);
    transpose_into(of_[transposes / 2], of_[0], size.rows, false);
    transpose_into(of_[(transposes | mirrors) / 2], of_[0], size.rows, true);
    transpose_into(of_[mirrors / 2], of_[transposes / 2], size.columns, true);
  }

  [[nodiscard]] Vector row(int symmetry, int r, int height) const {
    return of_[symmetry / 2][(symmetry & flips) != 0 ? height - 1 - r : r];
  }

 private:
  static constexpr int bits = 8 * sizeof(Row);

  [[gnu::flatten, gnu::noinline]] static void transpose_into(Vector* to, const Vector* from,
                                                             int count, bool backwards) {
    for (int i = 0; i < bits; ++i)
      to[i] = i < count ? from[backwards ? count - 1 - i : i] : Lanes::splat(0);
    transpose<Row, bits>(to);
  }

  Vector of_[symmetry_count / 2][bits];
};

// `HasMarks` is false where every cell is marked.
template <class Lanes, bool HasMarks>
class Contest {
 public:
  using Row = typename Lanes::Row;
  using Vector = typename Lanes::Vector;

  Contest(const Planes<Row>& boards, std::size_t first, const Symmetries& symmetries)
      : height_(symmetries.image_size.rows),
        full_(Lanes::splat(detail::low_bits(symmetries.image_size.columns))) {
    const std::size_t at = first * boards.size.rows;
    ones_.load(boards.ones + at, boards.count - first, boards.size);
    if (HasMarks) marks_.load(boards.marks + at, boards.count - first, boards.size);
    for (int r = 0; r < height_; ++r) least_ones_[r] = least_marks_[r] = full_;
    for (unsigned left = symmetries.allowed; left != 0; left &= left - 1) {
      const int symmetry = __builtin_ctz(left);
      enter(symmetry, symmetries.swap_colours ? starts_with_one(symmetry) : zero());
    }
  }

  void store(const LeastImages<Row>& out, std::size_t first, int boards) const {
    store_rows<Lanes>(least_ones_, height_, boards, out.ones + first * height_);
    if (HasMarks) store_rows<Lanes>(least_marks_, height_, boards, out.marks + first * height_);
    store_rows<Lanes>(&reached_by_, 1, boards, out.reached_by + first);
  }

 private:
  static Vector zero() { return Lanes::splat(0); }
  static Vector all_where_zero(Vector lanes) {
    return Lanes::keep_if(Lanes::is_zero(lanes), ~zero());
  }
  static Vector lowest_bit(Vector row) { return row & (zero() - row); }

  [[nodiscard]] Vector marks(int symmetry, int r) const {
    return HasMarks ? marks_.row(symmetry, r, height_) : full_;
  }

  // Of an image's two colourings, the one whose first given is a zero stands for both.
  [[nodiscard]] Vector starts_with_one(int symmetry) const {
    Vector searching = ~zero();
    Vector first_one = zero();
    for (int r = 0; r < height_ && Lanes::lanes_with(searching) != 0; ++r) {
      first_one = first_one |
                  (searching & lowest_bit(marks(symmetry, r)) & ones_.row(symmetry, r, height_));
      searching = searching & all_where_zero(marks(symmetry, r));
    }
    return ~all_where_zero(first_one);
  }

  // Of two images, the lesser has the zero where they first differ.
  void enter(int symmetry, Vector swapped) {
    const auto ones = [&](int r) {
      return ones_.row(symmetry, r, height_) ^ (marks(symmetry, r) & swapped);
    };
    Vector tied = ~zero();
    Vector beaten = zero();
    const auto compare = [&](Vector row, Vector least) {
      const Vector differences = (row ^ least) & tied;
      beaten = beaten | (lowest_bit(differences) & least);
      tied = tied & all_where_zero(differences);
    };
    for (int r = 0; r < height_ && Lanes::lanes_with(tied) != 0; ++r) {
      compare(ones(r), least_ones_[r]);
      if (HasMarks) compare(marks(symmetry, r), least_marks_[r]);
    }
    const Vector stays = all_where_zero(beaten);
    for (int r = 0; r < height_; ++r) {
      least_ones_[r] = (least_ones_[r] & stays) | (ones(r) & ~stays);
      if (HasMarks) least_marks_[r] = (least_marks_[r] & stays) | (marks(symmetry, r) & ~stays);
    }
    reached_by_ = (reached_by_ & stays) | (Lanes::splat(1U << symmetry) & (tied | ~stays));
  }

  int height_;
  Vector full_;
  Vector reached_by_ = zero();
  Layouts<Lanes> ones_;
  Layouts<Lanes> marks_;
  Vector least_ones_[8 * sizeof(Row)];
  Vector least_marks_[8 * sizeof(Row)];
};

template <class Row>
[[gnu::flatten]] void find_in_lanes(const Planes<Row>& boards, const Symmetries& symmetries,
                                    const LeastImages<Row>& out) {
  using Lanes = simd::BuildLanes<Row>;
  for (std::size_t first = 0; first < boards.count; first += Lanes::count) {
    const int count = lanes_filled<Lanes>(boards.count - first);
    if (boards.marks != nullptr) {
      Contest<Lanes, true>(boards, first, symmetries).store(out, first, count);
    } else {
      Contest<Lanes, false>(boards, first, symmetries).store(out, first, count);
    }
  }
}

}  // namespace

const SymmetryKernels SymmetryKernels::GRIDSIEVE_ISA{
    {find_in_lanes<std::uint16_t>, find_in_lanes<std::uint32_t>, find_in_lanes<std::uint64_t>}};

}  // namespace gridsieve
