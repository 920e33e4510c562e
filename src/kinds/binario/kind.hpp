#pragma once

#include <array>

#include "core/board/kind.hpp"
#include "gridsieve/binario.hpp"

namespace gridsieve::binario {

inline constexpr std::array<std::string_view, 3> other_names{"binairo", "takuzu", "unruly"};
inline constexpr std::array<Codec::Numbered, 1> numbered_cells{{{-1, {Symbol::blank}}}};

inline constexpr KindTraits traits{.name = "binario",
                                   .other_names = other_names,
                                   .codec = {.blanks = "._-?*",
                                             .colours = "01oxwb",
                                             .numbered = numbered_cells,
                                             .classic_blank = "-1",
                                             .in_words = "Cells are 0 and 1, and . for a blank."},
                                   .min_side = min_side,
                                   .needs_even_sides = true,
                                   .swaps_colours = true,
                                   .number_in_keys = 0};
inline constexpr Kind kind = &traits;

}  // namespace gridsieve::binario

namespace gridsieve::tango {

inline constexpr std::array<std::string_view, 1> other_names{"binairo-plus"};
inline constexpr std::array<std::string_view, 8> sign_fields{
    "signs", "constraints", "edges", "walls", "relations", "links", "equals", "not_equals"};
inline constexpr Codec of_signs{.blanks = ".", .colours = "=x"};
inline constexpr std::array parts{Part{.lies = Part::Lies::right_of_cells,
                                       .codec = of_signs,
                                       .fields = sign_fields,
                                       .may_be_missing = true},
                                  Part{.lies = Part::Lies::below_cells,
                                       .codec = of_signs,
                                       .fields = sign_fields,
                                       .may_be_missing = true}};

inline constexpr KindTraits traits{.name = "tango",
                                   .other_names = other_names,
                                   .codec = binario::traits.codec,
                                   .parts = parts,
                                   .min_side = binario::min_side,
                                   .needs_even_sides = true,
                                   .lets_lines_repeat = true,
                                   .swaps_colours = true};
inline constexpr Kind kind = &traits;

}  // namespace gridsieve::tango
