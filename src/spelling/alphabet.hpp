#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>
#include "grid/board.hpp"

namespace gridsieve {

// In Nurikabe, `one` is black, `zero` is known to be white, and `blank` is any other cell without a
// clue. `part` is a byte of a symbol that has several.
enum class Symbol : std::uint8_t { none, zero, one, blank, clue, part };

// What each character means as a cell.
class Alphabet {
 public:
  // `symbols` is the zero, the one, then any blanks; in Nurikabe it has no zero. Throws Failure if
  // they make no sense.
  explicit Alphabet(Kind kind = Kind::binario, std::string_view symbols = {}, bool in_play = false);

  [[nodiscard]] Symbol operator[](char c) const { return symbols_[index(c)]; }
  // For a character of several bytes.
  [[nodiscard]] Symbol operator[](std::string_view character) const;
  [[nodiscard]] bool is_cell(char c) const { return (*this)[c] != Symbol::none; }

  [[nodiscard]] bool are_cells(std::string_view text) const {
    return std::all_of(text.begin(), text.end(), [&](char c) { return is_cell(c); });
  }
  // How many cells the text has, if it is a packed row.
  [[nodiscard]] std::size_t length_of(std::string_view text) const;

  // A bit for the pair of colours that `c` belongs to. One grid may use only one pair. Black cells
  // without a pair have these bits, and may be mixed.
  static constexpr unsigned black_as_hash = 0x40;
  static constexpr unsigned black_as_x = 0x80;
  [[nodiscard]] unsigned pair(char c) const { return pairs_[index(c)]; }

  [[nodiscard]] const std::string& custom() const { return custom_; }
  [[nodiscard]] bool is_custom() const { return !custom_.empty(); }
  [[nodiscard]] bool has_space() const { return is_cell(' '); }
  [[nodiscard]] bool has_long_symbol() const { return !long_symbols_.empty(); }

 private:
  static std::size_t index(char c) { return static_cast<unsigned char>(c); }
  void add_pair(char zero, char one, unsigned pair);
  void add_custom(Kind kind);

  std::array<Symbol, 256> symbols_{};
  std::array<std::uint8_t, 256> pairs_{};
  std::vector<std::pair<std::string, Symbol>> long_symbols_;
  std::string custom_;
};

// Whether a character can be given as a symbol.
bool can_be_symbol(std::string_view character);

}  // namespace gridsieve
