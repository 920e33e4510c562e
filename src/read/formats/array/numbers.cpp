#include "read/formats/array/numbers.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <limits>
#include "core/simd/dispatch.hpp"
#include "read/formats/fast/pattern_kernels.hpp"

namespace gridsieve {
namespace {

double half_float_of(std::uint64_t bits) {
  const int exponent = static_cast<int>(bits >> 10 & 0x1F);
  const auto fraction = static_cast<double>(bits & 0x3FF);
  if (exponent == 0x1F && fraction != 0) return std::nan("");
  const double size = exponent == 0x1F ? std::numeric_limits<double>::infinity()
                      : exponent == 0  ? std::ldexp(fraction, -24)
                                       : std::ldexp(fraction + 0x400, exponent - 25);
  return bits >> 15 == 0 ? size : -size;
}

template <class Item>
void gather_items(NumberArray from, char* to) {
  const bool swaps = from.type.is_big_endian;
  while (from.axes < NumberArray::most_axes) from.split_axis(0, 1, from.shape[0]);
  const auto gather_row = [&](const char* item, std::size_t count, std::ptrdiff_t stride) {
    for (; count > 0; --count, item += stride, to += sizeof(Item)) {
      Item bits = 0;
      std::memcpy(&bits, item, sizeof(Item));
      if (swaps) bits = static_cast<Item>(__builtin_bswap64(bits) >> (64 - 8 * sizeof(Item)));
      std::memcpy(to, &bits, sizeof(Item));
    }
  };
  for (std::ptrdiff_t i = 0; i < static_cast<std::ptrdiff_t>(from.shape[0]); ++i) {
    for (std::ptrdiff_t r = 0; r < static_cast<std::ptrdiff_t>(from.shape[1]); ++r)
      gather_row(from.data + i * from.strides[0] + r * from.strides[1], from.shape[2],
                 from.strides[2]);
  }
}

// Packed and little-endian.
void gather(const NumberArray& from, char* to) {
  switch (from.type.bytes) {
    case 1: return gather_items<std::uint8_t>(from, to);
    case 2: return gather_items<std::uint16_t>(from, to);
    case 4: return gather_items<std::uint32_t>(from, to);
    default: return gather_items<std::uint64_t>(from, to);
  }
}

void blank_nulls(const NumberArray& numbers, std::size_t count, char* cells) {
  for (std::size_t i = 0, bit = numbers.first_present; i < count; ++i, ++bit)
    cells[i] = static_cast<char>(cells[i] | ((numbers.present[bit / 8] >> bit % 8 & 1) - 1));
}

}  // namespace

std::array<std::string, 2> NumberType::zero_and_one() const {
  constexpr std::uint64_t half_float_one = 0x3C00;
  const std::uint64_t bits = kind != 'f'  ? 1
                             : bytes == 2 ? half_float_one
                             : bytes == 4 ? std::bit_cast<std::uint32_t>(1.0F)
                                          : std::bit_cast<std::uint64_t>(1.0);
  std::string one(bytes, '\0');
  std::memcpy(one.data(), &bits, std::min(bytes, sizeof(bits)));
  if (is_big_endian) std::ranges::reverse(one);
  return {std::string(bytes, '\0'), one};
}

Number NumberType::read(const char* item) const {
  std::uint64_t bits = 0;
  for (std::size_t i = 0; i < bytes; ++i)
    bits = bits << 8 | static_cast<unsigned char>(item[is_big_endian ? i : bytes - 1 - i]);
  if (kind == 'b' && bits <= 1) return bits == 1;
  if (kind == 'i') {
    const std::size_t unused = 64 - 8 * bytes;
    return static_cast<std::int64_t>(bits << unused) >> unused;
  }
  if (kind != 'f') return bits;
  if (bytes == 2) return half_float_of(bits);
  return bytes == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(bits))
                    : std::bit_cast<double>(bits);
}

NumberArray NumberArray::packed(const char* data, NumberType type,
                                std::initializer_list<std::size_t> shape) {
  NumberArray array{data, type, static_cast<int>(shape.size())};
  std::ranges::copy(shape, array.shape.begin());
  return array.packed_at(data);
}

NumberArray NumberArray::packed_at(const char* items) const {
  NumberArray array{items, type, axes, shape};
  std::size_t stride = type.bytes;
  for (int axis = array.axes - 1; axis >= 0; stride *= array.shape[axis--])
    array.strides[axis] = static_cast<std::ptrdiff_t>(stride);
  return array;
}

std::size_t NumberArray::count() const {
  std::size_t items = 1;
  for (int axis = 0; axis < axes; ++axis) items *= shape[axis];
  return items;
}

bool NumberArray::is_packed() const {
  std::size_t stride = type.bytes;
  for (int axis = axes - 1; axis >= 0; stride *= shape[axis--]) {
    if (shape[axis] > 1 && strides[axis] != static_cast<std::ptrdiff_t>(stride)) return false;
  }
  return true;
}

NumberArray NumberArray::part(std::size_t first, std::size_t length) const {
  NumberArray some = *this;
  some.data += static_cast<std::ptrdiff_t>(first) * strides[0];
  if (present != nullptr) some.first_present += first * strides[0] / type.bytes;
  some.shape[0] = length;
  return some;
}

NumberArray NumberArray::operator[](std::size_t index) const {
  NumberArray inner = part(index, 1);
  inner.shape = {shape[1], shape[2]};
  inner.strides = {strides[1], strides[2]};
  --inner.axes;
  return inner;
}

void NumberArray::split_axis(int axis, std::size_t outer, std::size_t inner) {
  for (int later = axes++; later > axis; --later) {
    shape.at(later) = shape[later - 1];
    strides.at(later) = strides[later - 1];
  }
  shape[axis] = outer;
  shape.at(axis + 1) = inner;
  strides[axis] *= static_cast<std::ptrdiff_t>(inner);
}

char* Narrower::narrow(const NumberArray& numbers) {
  const std::size_t count = numbers.count();
  const NumberType type = numbers.type;
  narrowed_.reserve(count);
  char* const cells = narrowed_.data();
  const char* items = numbers.data;
  if (!numbers.is_packed() || (type.is_big_endian && type.bytes > 1)) {
    gathered_.reserve(count * type.bytes);
    gather(numbers, gathered_.data());
    items = gathered_.data();
  }
  const PatternKernels& kernels = simd::pick<PatternKernels>(isa_);
  if (type.bytes == 1) {
    std::copy_n(items, count, cells);
  } else {
    (type.kind == 'f' ? kernels.narrow_floats : kernels.narrow_integers)(items, count, type.bytes,
                                                                         cells);
  }
  // The largest number of a type without a sign has the bits of -1.
  if (type.kind == 'u' || type.kind == 'b') {
    for (std::size_t i = 0; i < count; ++i)
      cells[i] = static_cast<char>(std::min<std::uint8_t>(cells[i], 127));
  }
  if (numbers.present != nullptr) blank_nulls(numbers, count, cells);
  return cells;
}

}  // namespace gridsieve
