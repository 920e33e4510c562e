// Numbers in their binary form, alone or in arrays.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include "gridsieve/isa.hpp"
#include "gridsieve/size.hpp"
#include "system/io/buffer.hpp"

namespace gridsieve {

using Number = std::variant<bool, std::int64_t, std::uint64_t, double>;

struct NumberType {
  char kind = 'i';  // as in NumPy: b for booleans, i, u or f
  std::size_t bytes = 1;
  bool is_big_endian = false;

  // As NumPy names it: the byte order, the kind and the bytes, as in "<i4".
  static NumberType named(std::string_view name) {
    return {name[1], static_cast<std::size_t>(name[2] - '0'), name[0] == '>'};
  }

  [[nodiscard]] Number read(const char* item) const;
  [[nodiscard]] std::array<std::string, 2> zero_and_one() const;
};

// A view of numbers that lie at even distances along each axis.
struct NumberArray {
  static constexpr int most_axes = 3;

  // With nothing between its items, and the last axis running fastest.
  static NumberArray packed(const char* data, NumberType type,
                            std::initializer_list<std::size_t> shape);

  // Of the same type and shape.
  [[nodiscard]] NumberArray packed_at(const char* items) const;

  [[nodiscard]] std::size_t count() const;
  [[nodiscard]] bool is_packed() const;
  [[nodiscard]] bool may_have_blanks() const {
    return type.kind == 'i' || type.kind == 'f' || present != nullptr;
  }
  // Some of it, along the first axis.
  [[nodiscard]] NumberArray part(std::size_t first, std::size_t length) const;
  // One place of the first axis, without that axis.
  [[nodiscard]] NumberArray operator[](std::size_t index) const;
  // Makes two axes of one.
  void split_axis(int axis, std::size_t outer, std::size_t inner);

  const char* data = nullptr;
  NumberType type;
  int axes = 0;
  std::array<std::size_t, most_axes> shape{};
  std::array<std::ptrdiff_t, most_axes> strides{};  // in bytes
  // A packed array may have a bit for each item, which is unset for a null.
  const std::uint8_t* present = nullptr;
  std::size_t first_present = 0;
};

// Makes a byte of each number, in reading order: 0, 1, 2 and perhaps the other digits as they are,
// and -1 for -1, NaN and null. Anything else becomes a byte that is none of those.
class Narrower {
 public:
  explicit Narrower(Isa isa) : isa_(isa) {}

  // The bytes last until the next call, and `read_slack` more can be read.
  char* narrow(const NumberArray& numbers);

 private:
  Isa isa_;
  Buffer gathered_;
  Buffer narrowed_;
};

}  // namespace gridsieve
