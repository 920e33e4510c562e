// A careful plain backtracker for Queens, up to 16x16. It shares nothing with the library.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

namespace reference {

// It keeps the cells that are still free as a mask for each row, and goes on in the row that has
// the fewest. There are as many regions as rows, numbered from 0.
class QueensBacktracker {
 public:
  QueensBacktracker(std::span<const int> regions, int side) : regions_(regions), side_(side) {
    for (int i = 0; i < side * side; ++i) cells_of_[regions[i]][i / side] |= 1U << i % side;
  }

  // Up to two.
  [[nodiscard]] int count_solutions() const {
    Rows free{};
    free.fill((1U << side_) - 1);
    int found = 0;
    place(free, (1U << side_) - 1, found);
    return found;
  }

 private:
  using Rows = std::array<std::uint16_t, 16>;

  void place(const Rows& free, unsigned rows_left, int& found) const {
    if (rows_left == 0) return void(++found);
    int best = 0;
    for (unsigned left = rows_left, fewest = 17; left != 0; left &= left - 1) {
      const int r = std::countr_zero(left);
      const unsigned count = places_in[free[r] & 255] + places_in[free[r] >> 8];
      best = count < fewest ? r : best;
      fewest = count < fewest ? count : fewest;
    }
    for (unsigned columns = free[best]; columns != 0 && found < 2; columns &= columns - 1) {
      const int c = std::countr_zero(columns);
      const Rows& region = cells_of_[regions_[best * side_ + c]];
      Rows next;
      for (std::size_t r = 0; r < next.size(); ++r) next[r] = free[r] & ~(region[r] | 1U << c);
      if (best > 0) next[best - 1] &= ~(7U << c >> 1);
      if (best + 1 < side_) next[best + 1] &= ~(7U << c >> 1);
      place(next, rows_left ^ 1U << best, found);
    }
  }

  static constexpr auto places_in = [] {
    std::array<std::uint8_t, 256> counts{};
    for (unsigned byte = 0; byte < counts.size(); ++byte) counts[byte] = std::popcount(byte);
    return counts;
  }();

  std::span<const int> regions_;
  int side_;
  std::array<Rows, 16> cells_of_{};
};

}  // namespace reference
