#pragma once

#include <algorithm>
#include <cstdint>

#include "gridsieve/size.hpp"

namespace gridsieve {

// One of something for each width of row mask.
template <template <class> class Of>
struct ByWidth {
  Of<std::uint16_t> narrow;
  Of<std::uint32_t> medium;
  Of<std::uint64_t> wide;

  template <class Row>
  [[nodiscard]] const Of<Row>& of() const {
    if constexpr (sizeof(Row) == 2) return narrow;
    if constexpr (sizeof(Row) == 4) return medium;
    if constexpr (sizeof(Row) == 8) return wide;
  }
  template <class Row>
  Of<Row>& of() {
    return const_cast<Of<Row>&>(static_cast<const ByWidth&>(*this).of<Row>());
  }
};

// Calls `use` with a value of the narrowest mask type that holds `bits` bits.
template <class Use>
decltype(auto) with_mask_of(int bits, Use&& use) {
  if (bits <= 16) return use(std::uint16_t{});
  if (bits <= 32) return use(std::uint32_t{});
  return use(std::uint64_t{});
}

// The same for a type that holds both a row and a column.
template <class Use>
decltype(auto) with_line_type(Size size, Use&& use) {
  return with_mask_of(std::max(size.rows, size.columns), use);
}

inline int line_bytes(Size size) {
  return with_line_type(size, [](auto line) { return static_cast<int>(sizeof(line)); });
}

}  // namespace gridsieve
