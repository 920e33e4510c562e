// What each byte means as a cell, in the form that is quickest to look up.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "core/board/codec.hpp"

namespace gridsieve {

// Some cells of a row, as planes.
struct PackedCells {
  // Up to 16 more, from the sum of their `CellTable::lanes`.
  void add(std::uint64_t lanes, int more) {
    ones |= (lanes & 0xFFFF) << count;
    known |= (lanes >> 16 & 0xFFFF) << count;
    clue_cells |= (lanes >> 32 & 0xFFFF) << count;
    count += more;
  }

  int count = 0;
  std::uint64_t ones = 0;
  std::uint64_t known = 0;
  std::uint64_t clue_cells = 0;
  unsigned flags = 0;  // of them all
};

class CellTable {
 public:
  // One grid may use only one pair of colours, so the lowest flags have a bit for each pair.
  enum Flag : unsigned {
    pairs = 0xFF,
    usual_mark = 0x100,
    doubtful_mark = 0x200,
    is_not_written = 0x400,
    may_spoil_a_puzzle = 0x800,  // a mark, or a number that is too large
    is_no_cell = 0x8000
  };
  static constexpr int flags_at = 48;
  static constexpr std::uint64_t lanes_of(Symbol symbol) {
    return std::uint64_t{symbol == Symbol::one} | std::uint64_t{symbol != Symbol::blank} << 16 |
           std::uint64_t{symbol == Symbol::clue} << 32;
  }
  // Whether cells with these flags can be one grid.
  static constexpr bool go_together(unsigned flags) {
    return (flags & is_no_cell) == 0 && (flags & pairs & ((flags & pairs) - 1)) == 0;
  }

  constexpr CellTable() { lanes_.fill(std::uint64_t{is_no_cell} << flags_at); }
  // Only what is written: one character for each cell, and the numbers that are clues.
  constexpr explicit CellTable(const Codec& codec) : CellTable() {
    for (const char c : codec.digits) {
      if (c - '0' <= codec.largest_clue) define_clue(c, c - '0');
    }
    for (const auto [name, clue] : codec.named_clues) define_clue(name, clue);
    for (const Symbol symbol : {Symbol::one, Symbol::zero, Symbol::blank}) {
      if (const char c = codec.character_of({symbol}); c != '\0') define(c, symbol);
    }
    if (!codec.digits.empty()) define_numbers(codec.digits[0] - '0', codec.largest_clue);
  }

  // The character keeps the clue that it had.
  constexpr void define(char c, Symbol symbol, unsigned flags = 0) {
    const bool is_whole = symbol != Symbol::none && symbol != Symbol::fragment;
    symbols_[index(c)] = symbol;
    lanes_[index(c)] = lanes_of(symbol) | std::uint64_t{is_whole ? flags : is_no_cell} << flags_at;
  }
  constexpr void define_clue(char c, int clue, unsigned flags = 0) {
    define(c, Symbol::clue, flags);
    clues_[index(c)] = static_cast<std::uint16_t>(clue);
  }
  // These are clues, with however many digits they are written.
  constexpr void define_numbers(int least, int largest) {
    least_number_ = least;
    largest_number_ = largest;
  }

  [[nodiscard]] Symbol operator[](char c) const { return symbols_[index(c)]; }
  // Of a character that is a clue.
  [[nodiscard]] std::uint16_t clue_of(char c) const { return clues_[index(c)]; }
  [[nodiscard]] CellValue cell_of(char c) const {
    return {(*this)[c], (*this)[c] == Symbol::clue ? clue_of(c) : std::uint16_t{0}};
  }
  [[nodiscard]] unsigned flags(char c) const { return lanes(c) >> flags_at; }
  // Four lanes of 16 bits: whether it is a one, is known and is a clue, and its flags. Shifted by
  // their places, 16 cells add up to their three planes.
  [[nodiscard]] std::uint64_t lanes(char c) const { return lanes_[index(c)]; }
  [[nodiscard]] bool has_number(std::int64_t number) const {
    return number >= least_number_ && number <= largest_number_;
  }
  // These two give the symbol `none` to what is no cell. The first takes a byte or a number.
  [[nodiscard]] CellValue cell_in(std::string_view text) const;
  [[nodiscard]] CellValue cell_with_digits(std::uint16_t number) const {
    return number <= 9          ? cell_of(static_cast<char>('0' + number))
           : has_number(number) ? CellValue{Symbol::clue, number}
                                : CellValue{};
  }
  // The cells at the start of `text`, up to `most`. Unless `separator` is zero, it stands between
  // them.
  [[nodiscard]] PackedCells pack(std::string_view text, char separator, std::size_t most) const;

 private:
  static constexpr std::size_t index(char c) { return static_cast<unsigned char>(c); }

  std::array<std::uint64_t, 256> lanes_{};
  std::array<std::uint16_t, 256> clues_{};
  std::array<Symbol, 256> symbols_{};
  int least_number_ = 0;
  int largest_number_ = -1;
};

}  // namespace gridsieve
