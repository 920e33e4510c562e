#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "core/board/cell_table.hpp"
#include "core/board/kind.hpp"

namespace gridsieve {

// What each character means as a cell: a kind's codec, with the symbols that the user gives.
class Alphabet : public CellTable {
 public:
  // `symbols` is the zero, the one, then any blanks; a kind with marks has no zero. Words have
  // commas between them. Throws Failure if they make no sense.
  explicit Alphabet(Kind kind, std::string_view symbols = {}, bool in_play = false,
                    bool are_words = false);

  // For the solutions of a marking kind. What a mark means depends on the others in its grid, so
  // each is read as a clue of its own, which `meaning_in_solution` knows.
  [[nodiscard]] Alphabet for_solutions(Kind kind) const;

  using CellTable::cell_of;
  using CellTable::operator[];
  // For a word, or a character of several bytes.
  [[nodiscard]] Symbol operator[](std::string_view character) const {
    return cell_of(character).symbol;
  }
  [[nodiscard]] CellValue cell_of(std::string_view character) const;
  // Of either. It is `none` for a part of a longer character.
  [[nodiscard]] Symbol meaning_of(std::string_view cell) const {
    const Symbol symbol = cell.size() == 1 ? (*this)[cell[0]] : (*this)[cell];
    return symbol == Symbol::fragment ? Symbol::none : symbol;
  }
  // In a marking kind, a character may be a cell of the puzzle, and also a mark or the lack of one.
  // This is which, or `none`. It is `zero` for a cross, which may be either.
  [[nodiscard]] Symbol meaning_in_solution(std::uint16_t clue) const;

  // Whether a solution of nothing but 0 and 1 is a mask of its marks.
  [[nodiscard]] bool reads_masks() const {
    return (*this)['1'] == Symbol::clue && meaning_in_solution(clue_of('1')) != Symbol::blank;
  }
  // Where every letter is a cell, a word is no sign of a grid.
  [[nodiscard]] bool has_all_letters() const { return has_all_letters_; }

  // Of those letters, it keeps the ones that are among the clues or mean something in a solution.
  void keep_letters_of(std::span<const std::uint16_t> clues);

  [[nodiscard]] bool is_cell(char c) const { return (*this)[c] != Symbol::none; }

  [[nodiscard]] bool are_cells(std::string_view text) const {
    return std::ranges::all_of(text, [&](char c) { return is_cell(c); });
  }
  // Takes a word or a character off the front of a text that is not empty.
  std::string_view take_cell(std::string_view& text) const;
  // How many cells the text has, if it is a packed row.
  [[nodiscard]] std::size_t length_of(std::string_view text) const;

  // Nothing unless the line is colours and blanks as they are written, packed or with single
  // spaces.
  [[nodiscard]] std::optional<PackedCells> pack_plain_row(std::string_view line) const;

  // The ways in which a zero and its one may be written, the usual one first.
  [[nodiscard]] std::vector<std::array<std::string, 2>> spellings_of_colours(Kind kind) const;

  [[nodiscard]] const std::string& custom() const { return custom_; }
  [[nodiscard]] bool is_custom() const { return !custom_.empty(); }
  [[nodiscard]] bool is_of_words() const { return is_of_words_; }
  // Such a word may be a number, or be made of other cells.
  [[nodiscard]] bool has_long_words() const { return has_long_words_; }
  [[nodiscard]] bool has_space() const { return is_cell(' '); }
  [[nodiscard]] bool has_long_symbol() const { return !long_symbols_.empty(); }

 private:
  void define_cell(std::string_view cell, Symbol symbol, Kind kind, unsigned flags = 0);
  void add_custom(Kind kind);
  std::uint16_t define_as_clue(std::string_view cell, std::uint16_t clue);

  std::vector<std::pair<std::string, CellValue>> long_symbols_;  // the longest first

  std::vector<std::pair<std::uint16_t, Symbol>> in_solutions_;
  std::string custom_;
  bool has_all_letters_ = false;
  bool is_of_words_;
  bool has_long_words_ = false;
};

// Whether a character can be given as a symbol.
bool can_be_symbol(std::string_view character);

}  // namespace gridsieve
