// Compiled once for each back end. A lane holds a board, and each rule gives its cells at fault.
#include "kinds/marking/kernels.hpp"

#include "core/board/flood.hpp"
#include "core/board/lane_rows.hpp"

namespace gridsieve::marking {
namespace {

template <class Lanes>
class MarkedLanes {
 public:
  using Row = typename Lanes::Row;
  using Vector = typename Lanes::Vector;

  MarkedLanes(const Marked<Row>& boards, std::size_t first)
      : height_(boards.size.rows), board_(Lanes::splat(detail::low_bits(boards.size.columns))) {
    load_rows<Lanes>(boards.marks + first * height_, boards.count - first, height_, marks_);
    load_rows<Lanes>(boards.clue_cells + first * height_, boards.count - first, height_, clues_);
    marks_[height_] = zero();
  }

  void find_faults(Kernel kernel) {
    switch (kernel) {
      case Kernel::none:
      case Kernel::off_clues: return fill([&](int r) { return marks_[r] & clues_[r]; });
      case Kernel::edges_apart:
        return fill([&](int r) { return marks_[r] & ((marks_[r] >> 1) | marks_[r + 1]); });
      case Kernel::corners_apart:
        return fill([&](int r) {
          const Vector below = marks_[r + 1];
          return marks_[r] & (((marks_[r] | below) >> 1) | below | (below << 1));
        });
      case Kernel::connected: return find_cut_off();
      case Kernel::unseen: return find_seeing();
      case Kernel::lit: return find_dark();
    }
  }

  void name_faults(Reason reason, int count, Verdict* verdicts) const {
    for (int lane = 0; lane < count; ++lane) verdicts[lane] = {};
    std::uint64_t unsettled = detail::low_bits(count);
    for (int r = 0; r < height_; ++r) {
      std::uint64_t lanes = Lanes::lanes_with(faults_[r]) & unsettled;
      if (lanes == 0) continue;
      unsettled &= ~lanes;
      Row cells[Lanes::count];
      Lanes::store(cells, faults_[r]);
      for (; lanes != 0; lanes &= lanes - 1) {
        const int lane = __builtin_ctzll(lanes);
        verdicts[lane] = {reason, Place::cell, static_cast<std::uint8_t>(r),
                          static_cast<std::uint8_t>(__builtin_ctzll(cells[lane]))};
      }
    }
  }

 private:
  static Vector zero() { return Lanes::splat(0); }
  [[nodiscard]] Vector open(int r) const { return ~clues_[r] & board_; }

  template <class Faulty>
  void fill(Faulty faulty) {
    for (int r = 0; r < height_; ++r) faults_[r] = faulty(r);
  }

  void find_cut_off() {
    Vector unmarked[max_side];
    Vector above = zero();
    for (int r = 0; r < height_; ++r) {
      unmarked[r] = ~marks_[r] & board_;
      faults_[r] = Lanes::keep_if(Lanes::is_zero(above), unmarked[r] & (zero() - unmarked[r]));
      above = above | unmarked[r];
    }
    flood<Lanes>(faults_, unmarked, height_, detail::low_bits(height_));
    fill([&](int r) { return unmarked[r] & ~faults_[r]; });
  }

  // The first mark that sees another sees it to the right or below.
  void find_seeing() {
    Vector from_below = zero();
    for (int r = height_ - 1; r >= 0; --r) {
      const Vector from_right = fill_leftwards<Lanes>((marks_[r] >> 1) & open(r), open(r));
      faults_[r] = marks_[r] & (from_right | from_below);
      from_below = (from_below | marks_[r]) & open(r);
    }
  }

  void find_dark() {
    Vector beams = zero();
    for (int r = 0; r < height_; ++r) {
      beams = (beams | marks_[r]) & open(r);
      faults_[r] = open(r) & ~(beams | fill_row<Lanes>(marks_[r], open(r)));
    }
    beams = zero();
    for (int r = height_ - 1; r >= 0; --r) {
      beams = (beams | marks_[r]) & open(r);
      faults_[r] = faults_[r] & ~beams;
    }
  }

  Vector marks_[max_side + 1];
  Vector clues_[max_side];
  Vector faults_[max_side];
  int height_;
  Vector board_;
};

template <class Row>
[[gnu::flatten]] void find_faults_in_lanes(Kernel kernel, Reason reason, const Marked<Row>& boards,
                                           Verdict* verdicts) {
  using Lanes = simd::BuildLanes<Row>;
  for (std::size_t first = 0; first < boards.count; first += Lanes::count) {
    MarkedLanes<Lanes> group(boards, first);
    group.find_faults(kernel);
    group.name_faults(reason, lanes_filled<Lanes>(boards.count - first), verdicts + first);
  }
}

}  // namespace

const Kernels Kernels::GRIDSIEVE_ISA{{find_faults_in_lanes<std::uint16_t>,
                                      find_faults_in_lanes<std::uint32_t>,
                                      find_faults_in_lanes<std::uint64_t>}};

}  // namespace gridsieve::marking
