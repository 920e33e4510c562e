#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "grid/board.hpp"

namespace gridsieve {

// In Nurikabe, `one` is black, `zero` is known to be white, and `blank` is any other cell without a
// clue.
enum class Symbol : std::uint8_t { none, zero, one, blank, clue };

// What each character means as a cell.
class Alphabet {
 public:
  // `symbols` is the zero, the one, then any blanks. Throws Failure if they make no sense.
  explicit Alphabet(Kind kind = Kind::binario, std::string_view symbols = {}, bool in_play = false);

  [[nodiscard]] Symbol operator[](char c) const { return symbols_[index(c)]; }
  [[nodiscard]] bool is_cell(char c) const { return (*this)[c] != Symbol::none; }

  [[nodiscard]] bool are_cells(std::string_view text) const {
    return std::all_of(text.begin(), text.end(), [&](char c) { return is_cell(c); });
  }

  // A bit for the pair of colours that `c` belongs to. One grid may use only one pair.
  [[nodiscard]] unsigned pair(char c) const { return pairs_[index(c)]; }

  [[nodiscard]] bool is_custom() const { return custom_; }

 private:
  static std::size_t index(char c) { return static_cast<unsigned char>(c); }
  void add_pair(char zero, char one, unsigned pair);
  void add_custom(std::string_view symbols);

  std::array<Symbol, 256> symbols_{};
  std::array<std::uint8_t, 256> pairs_{};
  bool custom_ = false;
};

}  // namespace gridsieve
