// The kinds of puzzle, and the properties in which they differ.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>

#include "gridsieve/binario.hpp"

namespace gridsieve {

enum class Kind : std::uint8_t { binario, nurikabe, path };

struct KindTraits {
  std::string_view name;
  int min_side = 1;
  bool needs_even_sides = false;  // unless odd sides are allowed
  bool has_puzzles = false;       // a grid may have blanks, and come with a solution
  bool has_clues = false;         // cells may hold numbers, and a blank may be a white cell
  bool swaps_colours = false;     // swapping zeros and ones keeps the rules
  bool has_direction = false;     // only transposing and the half turn keep the rules

  // The characters that are its cells in text.
  std::string_view blanks;
  std::string_view blacks;  // where ones have no zeros to go with them
  std::string_view whites;  // in a position, beside its blanks
  std::string_view clues;
  std::string_view colours;  // a zero and its one, then any other such pairs

  // If so, a short line such as "2 3" may be a row as well as a size header.
  [[nodiscard]] constexpr bool has_narrow_grids() const { return min_side < 3; }
};

// In the order of Kind.
inline constexpr std::array kind_traits{
    KindTraits{.name = "binario",
               .min_side = binario::min_side,
               .needs_even_sides = true,
               .has_puzzles = true,
               .swaps_colours = true,
               .blanks = "._-?*",
               .colours = "01oxwb"},
    KindTraits{.name = "nurikabe",
               .has_puzzles = true,
               .has_clues = true,
               .blanks = ".-_0",
               .blacks = "#xX",
               .whites = "+",
               .clues = "123456789?"},
    KindTraits{.name = "path", .has_direction = true, .colours = "01"}};

inline constexpr std::size_t kind_count = kind_traits.size();

constexpr const KindTraits& traits(Kind kind) {
  return kind_traits[static_cast<std::size_t>(kind)];
}
constexpr std::string_view name(Kind kind) { return traits(kind).name; }

}  // namespace gridsieve
