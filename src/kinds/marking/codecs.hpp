// The spellings that several marking kinds share.
#pragma once

#include "core/board/kind.hpp"

namespace gridsieve::marking {

inline constexpr std::string_view blank_cells = ".-_□";
inline constexpr std::string_view usual_marks = "*#xQ■★";
inline constexpr std::string_view all_digits = "0123456789";
inline constexpr std::array<Codec::Numbered, 1> numbered_blank{{{-1, {Symbol::blank}}}};

inline constexpr std::array<Codec::Numbered, 2> numbered_blank_and_solid{
    {{-1, {Symbol::blank}}, {-2, {Symbol::clue, solid}}}};

inline constexpr std::array blank_and_mark{Symbol::blank, Symbol::one, Symbol::blank};
inline constexpr std::array blank_solid_and_mark{Symbol::blank, Symbol::clue, Symbol::one};

inline constexpr std::array<std::string_view, 8> puzzle_fields{
    "puzzle", "problem", "regions", "input_grid", "question", "grid", "board", "url"};

// For a kind whose puzzle is only the numbers beside its lines.
inline constexpr Codec cells_without_clues{
    .blanks = blank_cells,
    .marks = usual_marks,
    .digits = all_digits,
    .largest_clue = -1,
    .numbered = numbered_blank,
    .given_symbols = blank_and_mark,
    .in_words = "A puzzle is ROWS:COLUMNS, with slashes between the clues of its lines."};

inline constexpr std::array<std::string_view, 7> row_fields{
    "rows", "row_clues", "row_hints", "row_sums", "row_targets", "row_counts", "row_constraints"};
inline constexpr std::array<std::string_view, 14> column_fields{
    "columns",      "cols",          "col_clues",       "column_clues",      "col_hints",
    "column_hints", "col_sums",      "column_sums",     "col_targets",       "column_targets",
    "col_counts",   "column_counts", "col_constraints", "column_constraints"};

constexpr std::array<Part, 2> beside_lines(Codec codec, bool are_in_order) {
  return {Part{Part::Lies::beside_rows, codec, row_fields, are_in_order},
          Part{Part::Lies::beside_columns, codec, column_fields, are_in_order}};
}

inline constexpr std::array<Part, 2> one_number_a_line =
    beside_lines({.blanks = "?", .digits = all_digits}, false);

}  // namespace gridsieve::marking
