// Some rows of a board in a vector, a row to a lane. RowWord says what the operations mean.
#pragma once

#include <type_traits>

#include "core/simd/lanes.hpp"

namespace gridsieve::simd {

template <class T, class = Arch>
struct RowVector {
  using Row = T;
  static constexpr int side = 8 * sizeof(T);
  static constexpr int count = lane_count<T>;

  static RowVector splat(std::uint64_t row) { return {simd::splat<T>(row)}; }
  static RowVector splat_word(std::uint64_t word) { return {as<T>(Lanes<std::uint64_t>(word))}; }
  static RowVector load(const void* from) {
    RowVector rows;
    __builtin_memcpy(&rows.lanes.data, from, sizeof(lanes));
    return rows;
  }
  void store(void* to) const { __builtin_memcpy(to, &lanes.data, sizeof(lanes)); }

  RowVector operator~() const { return {~lanes}; }
  RowVector operator&(RowVector other) const { return {lanes & other.lanes}; }
  RowVector operator|(RowVector other) const { return {lanes | other.lanes}; }
  RowVector operator^(RowVector other) const { return {lanes ^ other.lanes}; }

  RowVector operator<<(int by) const { return {lanes << by}; }
  RowVector operator>>(int by) const { return {lanes >> by}; }
  RowVector operator+(RowVector other) const { return {lanes + other.lanes}; }
  [[nodiscard]] RowVector words_up(int by) const { return {as<T>(as<std::uint64_t>(lanes) << by)}; }
  [[nodiscard]] RowVector words_down(int by) const {
    return {as<T>(as<std::uint64_t>(lanes) >> by)};
  }

  [[nodiscard]] RowVector counts() const { return {popcount(lanes)}; }

  [[nodiscard]] RowVector empty() const { return {Lanes<T>(is_zero(lanes).data)}; }
  [[nodiscard]] RowVector above(RowVector other) const {
    using Signed = std::make_signed_t<T>;
    return {Lanes<T>((as<Signed>(lanes) > as<Signed>(other.lanes)).data)};
  }

  [[nodiscard]] bool any() const { return has_any_bit(as<std::uint8_t>(lanes)); }
  [[nodiscard]] std::uint64_t filled_rows() const {
    return flag_bits(is_zero(lanes)) ^ ~std::uint64_t{0} >> (64 - count);
  }

  template <int first>
  [[nodiscard]] RowVector joined(RowVector next) const {
    return {as<T>(join<first * sizeof(T)>(as<std::uint8_t>(lanes), as<std::uint8_t>(next.lanes)))};
  }
  // Each group of 8 or 16 bytes changes places with its neighbour.
  template <int bytes>
  [[nodiscard]] RowVector exchanged() const {
    return {as<T>(exchange<bytes>(as<std::uint8_t>(lanes)))};
  }

  Lanes<T> lanes;
};

}  // namespace gridsieve::simd
