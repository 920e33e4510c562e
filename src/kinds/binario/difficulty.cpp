// The names of the rungs.
#include "gridsieve/binario_difficulty.hpp"

namespace gridsieve::binario {

std::string_view name(Difficulty difficulty) {
  static constexpr std::array<std::string_view, 8> names{"pairs", "count",  "twin",      "last-one",
                                                         "line",  "repeat", "lookahead", "search"};
  return names.at(static_cast<std::size_t>(difficulty));
}

std::string_view level_name(Difficulty difficulty) {
  if (difficulty <= Difficulty::count) return difficulty == Difficulty::pairs ? "easy" : "medium";
  return difficulty <= Difficulty::repeat ? "hard" : "expert";
}

}  // namespace gridsieve::binario
