// Some rows of a board in a plain 64-bit word, the first lowest. RowVector is the same in a vector.
//
// `Build` only names the instruction set, so that no two builds share a function.
#pragma once

#include <cstdint>

namespace gridsieve::simd {

template <class T, class Build>
struct RowWord {
  using Row = T;
  static constexpr int side = 8 * sizeof(T);
  static constexpr int count = 64 / side;

  static RowWord splat(std::uint64_t row) { return {static_cast<T>(row) * lowest}; }
  static RowWord splat_word(std::uint64_t word) { return {word}; }
  static RowWord load(const void* from) {
    RowWord rows;
    __builtin_memcpy(&rows.bits, from, sizeof(bits));
    return rows;
  }
  void store(void* to) const { __builtin_memcpy(to, &bits, sizeof(bits)); }

  RowWord operator~() const { return {~bits}; }
  RowWord operator&(RowWord other) const { return {bits & other.bits}; }
  RowWord operator|(RowWord other) const { return {bits | other.bits}; }
  RowWord operator^(RowWord other) const { return {bits ^ other.bits}; }

  // These keep each row to itself.
  RowWord operator<<(int by) const { return {(bits & splat(full >> by).bits) << by}; }
  RowWord operator>>(int by) const { return {bits >> by & splat(full >> by).bits}; }
  RowWord operator+(RowWord other) const {
    return {((bits & ~highest) + (other.bits & ~highest)) ^ ((bits ^ other.bits) & highest)};
  }
  // And these do not.
  [[nodiscard]] RowWord words_up(int by) const { return {bits << by}; }
  [[nodiscard]] RowWord words_down(int by) const { return {bits >> by}; }

  [[nodiscard]] RowWord counts() const {
    std::uint64_t sums = bits - (bits >> 1 & 0x5555555555555555);
    sums = (sums & 0x3333333333333333) + (sums >> 2 & 0x3333333333333333);
    sums = (sums + (sums >> 4)) & 0x0F0F0F0F0F0F0F0F;
    if constexpr (side == 8) return {sums};
    return {sums * (full / 255) >> (side - 8) & 255 * lowest};
  }

  // Whole rows, where they have no cell.
  [[nodiscard]] RowWord empty() const { return whole(~top_if_any() & highest); }
  // Whole rows, where their number is the greater. No number has the top bit.
  [[nodiscard]] RowWord above(RowWord other) const {
    return whole(~((other.bits | highest) - bits) & highest);
  }

  [[nodiscard]] bool any() const { return bits != 0; }
  // A bit for each row that has a cell.
  [[nodiscard]] std::uint64_t filled_rows() const {
    // The product moves each row's bit next to the last row's.
    constexpr std::uint64_t gather = [] {
      std::uint64_t factor = 0;
      for (int r = 0; r < count; ++r) factor |= std::uint64_t{1} << r * (side - 1);
      return factor;
    }();
    return (top_if_any() & highest) * gather >> (64 - count);
  }

  // The rows of this from `first` on, and then those of the next.
  template <int first>
  [[nodiscard]] RowWord joined(RowWord next) const {
    return {bits >> first * side | next.bits << (64 - first * side)};
  }

  std::uint64_t bits;

 private:
  static constexpr std::uint64_t full = static_cast<T>(-1);
  static constexpr std::uint64_t lowest = ~std::uint64_t{0} / full;
  static constexpr std::uint64_t highest = lowest << (side - 1);

  [[nodiscard]] std::uint64_t top_if_any() const { return ((bits & ~highest) + ~highest) | bits; }
  static RowWord whole(std::uint64_t tops) { return {(tops << 1) - (tops >> (side - 1))}; }
};

}  // namespace gridsieve::simd
