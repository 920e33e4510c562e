// Compiled once for each back end. A lane holds a board; vectors find the cells at fault, and plain
// code names the first.
//
// It floods whole rows, and revisits only those next to a change.
#include "kinds/nurikabe/kernels.hpp"

#include "core/board/flood.hpp"
#include "core/board/lane_rows.hpp"
#include "gridsieve/nurikabe.hpp"

namespace gridsieve::nurikabe {
namespace {

template <class Lanes>
class Group {
 public:
  using Row = typename Lanes::Row;
  using Vector = typename Lanes::Vector;

  // Judges the boards from `first` on that fit the lanes. `clues` moves past theirs.
  Group(const Finished<Row>& grids, std::size_t first, const std::uint16_t*& clues,
        Verdict* verdicts)
      : height_(grids.size.rows), verdicts_(verdicts + first) {
    const std::size_t remaining = grids.count - first;
    const int boards = lanes_filled<Lanes>(remaining);
    unsettled_ = detail::low_bits(boards);
    load_rows<Lanes>(grids.black + first * height_, remaining, height_, black_);
    load_rows<Lanes>(grids.clue_cells + first * height_, remaining, height_, clue_cells_);
    const Vector board = Lanes::splat(detail::low_bits(grids.size.columns));
    Vector outside = zero();
    Vector clue_count = zero();
    for (int r = 0; r < height_; ++r) {
      white_[r] = ~black_[r] & board;
      outside = outside | ((black_[r] | clue_cells_[r]) & ~board);
      clue_count = clue_count + Lanes::popcount(clue_cells_[r]);
    }
    Row counts[Lanes::count];
    Lanes::store(counts, clue_count);
    for (int lane = 0; lane < boards; clues += counts[lane++]) {
      next_clue_[lane] = clues;
      const bool stray = (Lanes::lanes_with(outside) >> lane & 1U) != 0;
      verdicts_[lane] = {stray ? Reason::malformed : Reason::none};
    }
    unsettled_ &= ~Lanes::lanes_with(outside);
  }

  void judge() {
    settle(Reason::black_clue, [&](int r) { return black_[r] & clue_cells_[r]; });
    settle(Reason::pool, [&](int r) {
      const Vector doubled = r + 1 < height_ ? black_[r] & black_[r + 1] : zero();
      return doubled & (doubled >> 1);
    });
    if (unsettled_ != 0) find_islands_without_clue();
    if (unsettled_ != 0) find_split_sea();
    if (unsettled_ != 0) measure_islands();
  }

 private:
  static Vector zero() { return Lanes::splat(0); }
  static Vector lowest_bit(Vector row) { return row & (zero() - row); }

  static Verdict in_cell(Reason reason, int row, std::uint64_t cells) {
    return {reason, Place::cell, static_cast<std::uint8_t>(row),
            static_cast<std::uint8_t>(__builtin_ctzll(cells))};
  }

  // Gives `reason` to each unsettled board that has a cell in `faulty(r)`.
  template <class Faulty>
  void settle(Reason reason, Faulty faulty) {
    for (int r = 0; r < height_; ++r) {
      const Vector cells = faulty(r);
      std::uint64_t lanes = Lanes::lanes_with(cells) & unsettled_;
      if (lanes == 0) continue;
      unsettled_ &= ~lanes;
      Row rows[Lanes::count];
      Lanes::store(rows, cells);
      for (; lanes != 0; lanes &= lanes - 1) {
        const int lane = __builtin_ctzll(lanes);
        verdicts_[lane] = in_cell(reason, r, rows[lane]);
      }
    }
  }

  void find_islands_without_clue() {
    for (int r = 0; r < height_; ++r) filled_[r] = clue_cells_[r];
    flood<Lanes>(filled_, white_, height_, detail::low_bits(height_));
    settle(Reason::no_clue, [&](int r) { return white_[r] & ~filled_[r]; });
  }

  void find_split_sea() {
    Vector above = zero();
    for (int r = 0; r < height_; ++r) {
      filled_[r] = Lanes::keep_if(Lanes::is_zero(above), lowest_bit(black_[r]));
      above = above | black_[r];
    }
    flood<Lanes>(filled_, black_, height_, detail::low_bits(height_));
    settle(Reason::split_sea, [&](int r) { return black_[r] & ~filled_[r]; });
  }

  // All ones in the lanes that are unsettled.
  [[nodiscard]] Vector unsettled_lanes() const {
    Row masks[Lanes::count];
    for (int lane = 0; lane < Lanes::count; ++lane)
      masks[lane] = static_cast<Row>(0 - (unsettled_ >> lane & 1U));
    return Lanes::load(masks);
  }

  // Clue by clue in reading order. A board drops out at its first shared island, so no cell is
  // flooded twice.
  void measure_islands() {
    for (int r = 0; r < height_; ++r) filled_[r] = zero();
    Vector wanted = unsettled_lanes();
    for (int r = 0; r < height_; ++r) {
      for (Vector left = clue_cells_[r] & wanted; Lanes::lanes_with(left) != 0;) {
        const Vector clue = lowest_bit(left);
        if (measure_island(r, clue)) wanted = unsettled_lanes();
        left = (left ^ clue) & wanted;
      }
    }
  }

  // Returns whether a board dropped out.
  bool measure_island(int row, Vector clue) {
    filled_[row] = clue;
    std::uint64_t touched = flood<Lanes>(filled_, white_, height_, std::uint64_t{1} << row);
    Vector cells = Lanes::popcount(clue);
    Vector other_clues = zero();
    filled_[row] = filled_[row] ^ clue;
    for (; touched != 0; touched &= touched - 1) {
      const int r = __builtin_ctzll(touched);
      cells = cells + Lanes::popcount(filled_[r]);
      other_clues = other_clues | (filled_[r] & clue_cells_[r]);
      filled_[r] = zero();
    }
    Row sizes[Lanes::count];
    Row columns[Lanes::count];
    Lanes::store(sizes, cells);
    Lanes::store(columns, clue);
    const std::uint64_t shared = Lanes::lanes_with(other_clues);
    for (std::uint64_t lanes = Lanes::lanes_with(clue); lanes != 0; lanes &= lanes - 1) {
      const int lane = __builtin_ctzll(lanes);
      const std::uint16_t number = *next_clue_[lane]++;
      if ((shared >> lane & 1U) != 0) {
        verdicts_[lane] = in_cell(Reason::many_clues, row, columns[lane]);
      } else if (number != sizes[lane] && number != any_size &&
                 verdicts_[lane].reason == Reason::none) {
        // The board stays in, since a later shared island would come first.
        verdicts_[lane] = in_cell(Reason::island_size, row, columns[lane]);
      }
    }
    unsettled_ &= ~shared;
    return shared != 0;
  }

  Vector black_[max_side];
  Vector white_[max_side];
  Vector clue_cells_[max_side];
  Vector filled_[max_side];
  const std::uint16_t* next_clue_[Lanes::count];
  int height_;
  std::uint64_t unsettled_;  // a bit for each lane
  Verdict* verdicts_;
};

template <class Row>
[[gnu::flatten]] void check_in_lanes(const Finished<Row>& grids, Verdict* verdicts) {
  using Lanes = simd::BuildLanes<Row>;
  const std::uint16_t* clues = grids.clues;
  for (std::size_t first = 0; first < grids.count; first += Lanes::count)
    Group<Lanes>(grids, first, clues, verdicts).judge();
}

}  // namespace

const Kernels Kernels::GRIDSIEVE_ISA{
    {check_in_lanes<std::uint16_t>, check_in_lanes<std::uint32_t>, check_in_lanes<std::uint64_t>}};

}  // namespace gridsieve::nurikabe
