// A shortcut for the commonest row: 0, 1 and . with one space or nothing between them.
#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <string_view>
#include "gridsieve/size.hpp"

namespace gridsieve {

struct PlainRow {
  int width = 0;
  std::uint64_t ones = 0;
  std::uint64_t known = 0;
};

// Eight bytes at a time. `lows` has the lowest bit of each byte that is a cell, and multiplying by
// `gather` brings those bits together at the top.
template <std::size_t Step>
std::optional<PlainRow> as_plain_row(std::string_view line) {
  constexpr std::uint64_t lows = Step == 1 ? 0x0101010101010101 : 0x0001000100010001;
  constexpr std::uint64_t gather = Step == 1 ? 0x0102040810204080 : 0x1000200040008000;
  constexpr std::uint64_t all_blank = '.' * lows + (Step == 1 ? 0 : ' ' * (lows << 8));
  const std::size_t length = line.size() + Step - 1;  // with a space behind the last cell too
  if (line.size() < 8 || length % Step != 0 || length > Step * max_side) return std::nullopt;
  PlainRow row{static_cast<int>(length / Step)};
  std::uint64_t differences = 0;
  const auto add = [&](std::uint64_t bytes, std::size_t at) {
    const std::uint64_t known = bytes >> 4 & lows;
    const std::uint64_t ones = bytes & known;
    differences |= bytes ^ (all_blank + ('0' - '.') * known + ones);
    row.known |= known * gather >> (64 - 8 / Step) << at / Step;
    row.ones |= ones * gather >> (64 - 8 / Step) << at / Step;
  };
  std::uint64_t bytes = 0;
  for (std::size_t at = 0; at + 8 < length; at += 8) {
    std::memcpy(&bytes, &line[at], 8);
    add(bytes, at);
  }
  std::memcpy(&bytes, &line[line.size() - 8], 8);
  add(Step == 1 ? bytes : bytes >> 8 | std::uint64_t{' '} << 56, length - 8);
  return differences == 0 ? std::optional(row) : std::nullopt;
}

// Nothing for any other line, or one of fewer than eight bytes.
inline std::optional<PlainRow> as_plain_row(std::string_view line) {
  return line.size() > 1 && line[1] == ' ' ? as_plain_row<2>(line) : as_plain_row<1>(line);
}

}  // namespace gridsieve
