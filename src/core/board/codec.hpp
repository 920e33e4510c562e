// A kind's cells as characters and as numbers. Every reader and writer of cells derives from this.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace gridsieve {

// `blank` is any cell that is none of the others. `fragment` is one byte of a longer character.
enum class Symbol : std::uint8_t { none, zero, one, blank, clue, fragment };

struct CellValue {
  Symbol symbol = Symbol::none;
  std::uint16_t clue = 0;

  friend constexpr bool operator==(CellValue, CellValue) = default;
};

// In a marking kind, the clues from `first_name` up are no numbers. They are the letters of
// regions, and last a wall, a tree or a hole.
inline constexpr int first_name = 60'000;
inline constexpr int region_letters = 52;  // names of two letters follow those of one
inline constexpr int first_mark = 65'000;  // until a solution is settled, its marks are clues too
inline constexpr int solid = UINT16_MAX;

// Cells have either colours, or marks and numbers. Of several characters, the first is written.
struct Codec {
  struct Named {
    char name;
    std::uint16_t clue;
  };
  struct Numbered {
    int number;
    CellValue cell;
  };

  std::string_view blanks;
  std::string_view colours;  // a zero and its one, then any other such pairs

  std::string_view marks;           // ones that have no zeros to go with them
  std::string_view doubtful_marks;  // further ones, which may have been meant as clues
  std::string_view unmarked;        // in a position: known to have no mark
  std::string_view digits;          // that are clues
  std::span<const Named> named_clues;
  int largest_clue = UINT16_MAX;  // of the numbers in a puzzle

  // In arrays and in JSON, these are below 0. Any other number is read as its digits are.
  std::span<const Numbered> numbered;
  // Further characters for a mark and for no mark, as people write them in answers.
  std::string_view answer_marks;
  std::string_view answer_blanks;
  // What the symbols that a user gives stand for, in order. Any further ones are blanks.
  std::array<Symbol, 3> given_symbols{Symbol::zero, Symbol::one, Symbol::blank};
  std::string_view classic_blank;  // empty if that format cannot hold the cells
  std::string_view in_words;       // for whoever has written something else
  std::string_view on_letters;     // in its place, if that is a letter

  [[nodiscard]] constexpr bool has_numbers() const { return !digits.empty(); }

  // As it is written, or 0 if that is not one character.
  [[nodiscard]] constexpr char character_of(CellValue cell) const {
    const auto at = [](std::string_view of, std::size_t place) {
      return place < of.size() ? of[place] : '\0';
    };
    if (cell.symbol == Symbol::blank) return at(blanks, 0);
    if (cell.symbol == Symbol::zero) return at(colours.empty() ? unmarked : colours, 0);
    if (cell.symbol == Symbol::one) return colours.empty() ? at(marks, 0) : at(colours, 1);
    for (const auto [name, clue] : named_clues) {
      if (clue == cell.clue) return name;
    }
    return at("0123456789", cell.clue);
  }
  [[nodiscard]] std::string text_of(CellValue cell) const;
  [[nodiscard]] int number_of(CellValue cell) const;
  // This undoes that. Of any other number the symbol is `none`.
  [[nodiscard]] CellValue cell_numbered(std::int64_t number) const;
};

}  // namespace gridsieve
