#pragma once

#include "core/board/kind.hpp"

namespace gridsieve::path {

inline constexpr KindTraits traits{
    .name = "path",
    .codec = {.colours = "01", .classic_blank = "-1", .in_words = "A path's cells are 0 and 1."},
    .symmetries = 0b1001'1001,  // only transposing and the half turn keep its direction
    .number_in_keys = 2};
inline constexpr Kind kind = &traits;

}  // namespace gridsieve::path
