#pragma once

#include <array>

#include "grid/kind.hpp"
#include "gridsieve/binario.hpp"

namespace gridsieve::binario {

inline constexpr std::array<std::string_view, 3> other_names{"binairo", "takuzu", "unruly"};
inline constexpr std::array<Codec::Numbered, 1> numbered_cells{{{-1, {Symbol::blank}}}};

inline constexpr KindTraits traits{.name = "binario",
                                   .other_names = other_names,
                                   .codec = {.blanks = "._-?*",
                                             .colours = "01oxwb",
                                             .numbered = numbered_cells,
                                             .in_words = "Cells are 0 and 1, and . for a blank."},
                                   .min_side = min_side,
                                   .needs_even_sides = true,
                                   .swaps_colours = true,
                                   .number_in_keys = 0};
inline constexpr Kind kind = &traits;

}  // namespace gridsieve::binario
