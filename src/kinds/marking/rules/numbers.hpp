// The numbers in a layer's cells, as a plane for each binary digit.
#pragma once

#include "core/board/codec.hpp"
#include "kinds/marking/rules/known.hpp"

namespace gridsieve::marking {

template <class Plane>
class Numbers {
 public:
  Numbers(const Clues& clues, LayerName name, const Plane& board)
      : cells(load_cells(clues, name, board)), layer_(clues[name]), size_(clues.size) {
    std::uint16_t in_some = 0;
    std::uint16_t in_all = solid;
    for (int i = 0; i < layer_.count; ++i) {
      in_some |= layer_.numbers[i];
      in_all &= layer_.numbers[i];
    }
    ones_in_some_ = in_some;
    varying_ = in_some & ~in_all;
  }

  // Calls `use(place, plane)` with each of those digits, the lowest first.
  template <class Use>
  void for_each_digit(unsigned places, Use use) const {
    for (int shift = 0; places != 0; shift += 8, places >>= 8) {
      if ((places & 255) == 0) continue;
      std::uint8_t bytes[Plane::side * Plane::side]{};
      spread(shift, bytes);
      for (unsigned left = places & 255; left != 0; left &= left - 1) {
        const int bit = __builtin_ctz(left);
        use(shift + bit, Plane::with_bit(bytes, bit, size_.rows) & cells);
      }
    }
  }
  // Gives the digits in which any two numbers differ, and returns how many they are.
  int telling_digits(Plane* digits) const {
    int count = 0;
    for_each_digit(varying_, [&](int, const Plane& digit) { digits[count++] = digit; });
    return count;
  }
  [[nodiscard]] Plane solid_cells() const {
    if (ones_in_some_ != solid) return Plane::none();
    Plane found = cells;
    for_each_digit(varying_, [&](int, const Plane& digit) { found &= digit; });
    return found;
  }

  Plane cells;  // that have one

 private:
  // Puts a byte of each number at its cell's place.
  void spread(int shift, std::uint8_t* bytes) const {
    const std::uint16_t* next = layer_.numbers;
    if (layer_.count != size_.rows * size_.columns)
      return cells.for_each(
          [&](int at) { bytes[at] = static_cast<std::uint8_t>(*next++ >> shift); });
    std::uint8_t packed[(Plane::side + 1) * Plane::side];
    for (int i = 0, count = layer_.count; i < count; ++i)
      packed[i] = static_cast<std::uint8_t>(next[i] >> shift);
    __builtin_memset(packed + layer_.count, 0, Plane::side);
    for (int r = 0; r < size_.rows; ++r)
      __builtin_memcpy(bytes + r * Plane::side, packed + r * size_.columns, Plane::side);
  }

  const Layer& layer_;
  Size size_;
  unsigned ones_in_some_;
  unsigned varying_;
};

}  // namespace gridsieve::marking
