#include "core/board/short_numbers.hpp"

#include <cstring>

namespace gridsieve {
namespace {

using ByteVector [[gnu::vector_size(16)]] = std::uint8_t;
using WordVector [[gnu::vector_size(16)]] = std::uint64_t;

ByteVector bytes_at(const char* text) {
  ByteVector bytes;
  std::memcpy(&bytes, text, sizeof(bytes));
  return bytes;
}

// Of a comparison.
template <class Truths>
ByteVector ones_where(Truths truths) {
  return reinterpret_cast<ByteVector>(truths);
}

// A bit for each byte that is all ones.
std::uint64_t bits_of(ByteVector flags) {
  const WordVector bits = reinterpret_cast<WordVector>(flags) & 0x8040201008040201;
  constexpr std::uint64_t adds_bytes = 0x0101010101010101;
  return bits[0] * adds_bytes >> 56 | bits[1] * adds_bytes >> 56 << 8;
}

}  // namespace

bool ShortNumbers::read(std::string_view text, const CellTable& table, RowStyle style) {
  constexpr std::uint8_t ends_row = 0x80;
  constexpr int before = 4;
  if (text.ends_with(style.after_row)) text.remove_suffix(1);
  if (text.size() >= most_bytes || !table.has_number(1) || !table.has_number(99)) return false;
  std::array<char, before + most_bytes + sizeof(ByteVector)> padded;
  char* const start = padded.data() + before;
  std::memset(padded.data(), 0, before);
  char* const end = start + text.copy(start, text.size());
  std::memset(end, '0', sizeof(ByteVector));
  *end = style.after_row;

  const std::uint8_t least = table.has_number(0) ? 0 : 1;
  const auto between = static_cast<std::uint8_t>(style.between_cells);
  const auto after_row = static_cast<std::uint8_t>(style.after_row);
  unsigned rows = 0;
  unsigned count = ends_[0] = 0;
  for (const char* at = start; at <= end && rows <= max_side; at += block) {
    std::array<std::uint8_t, block> values;
    std::uint64_t stops = 0;
    ByteVector wrong{};
    for (int first = 0; first < block && at + first <= end; first += sizeof(ByteVector)) {
      const auto digit = [&](int back) { return bytes_at(at + first - back) - '0'; };
      const ByteVector is_stop = ones_where(digit(0) > 9);
      const ByteVector has_tens = ones_where(digit(2) <= 9);
      const ByteVector is_last = ones_where(bytes_at(at + first) == after_row);
      const ByteVector number = digit(1) + 10 * (digit(2) & has_tens);
      const ByteVector is_right = (is_last | ones_where(bytes_at(at + first) == between)) &
                                  ones_where((digit(1) <= 9) & (number >= least)) &
                                  ~(has_tens & ones_where(digit(3) <= 9));
      wrong |= is_stop & ~is_right;
      const ByteVector value = number | (is_last & ends_row);
      std::memcpy(&values[first], &value, sizeof(value));
      stops |= bits_of(is_stop) << first;
    }
    if (bits_of(wrong) != 0) return false;
    for (; stops != 0; stops &= stops - 1) {
      const unsigned value = values[std::countr_zero(stops)];
      numbers_[count++] = value % ends_row;
      ends_[rows + 1] = static_cast<std::uint16_t>(count);
      rows += value / ends_row;
    }
  }
  rows_ = static_cast<int>(rows);
  return rows <= max_side;
}

}  // namespace gridsieve
