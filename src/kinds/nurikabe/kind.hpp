#pragma once

#include <array>

#include "core/board/kind.hpp"
#include "kinds/nurikabe/position.hpp"

namespace gridsieve::nurikabe {

inline constexpr std::array<Codec::Named, 1> named_clues{{{'?', any_size}}};
inline constexpr std::array<Codec::Numbered, 4> numbered_cells{{{-1, {Symbol::blank}},
                                                                {-2, {Symbol::one}},
                                                                {-3, {Symbol::clue, any_size}},
                                                                {-4, {Symbol::zero}}}};

inline constexpr KindTraits traits{
    .name = "nurikabe",
    .codec = {.blanks = ".-_0",
              .marks = "#",
              .doubtful_marks = "xX",
              .unmarked = "+",
              .digits = "123456789",
              .named_clues = named_clues,
              .numbered = numbered_cells,
              .answer_marks = "Bb■█⬛",
              .answer_blanks = "WwOo+□⬜",
              .given_symbols = {Symbol::one, Symbol::blank, Symbol::blank},
              .classic_blank = "20",
              .in_words = "Cells are clues up to 65535, ?, # or x for black, and . for the rest.",
              .on_letters =
                  "A clue from 10 up is written as a number, with spaces between the cells."},
    .finished = Finished::with_a_mark,
    .number_in_keys = 1,
    .fold_position = fold_known_whites,
    .is_likely_puzzle = [](const Board& board) { return check_position(board).valid(); }};
inline constexpr Kind kind = &traits;

}  // namespace gridsieve::nurikabe
