// How hard a puzzle of a marking kind is for a person, and the steps that solve it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "gridsieve/binario_difficulty.hpp"

namespace gridsieve::marking {

/// The rungs of one ladder for all the kinds. A puzzle has the first that, with those before it,
/// fills the board.
enum class Difficulty : std::uint8_t {
  direct,  ///< rounds, each of which decides the cells that a single condition forces
  trial,   ///< a cell's other value, and at most one round, break a condition
  chain,   ///< the same, with any number of rounds
  search
};

/// Names as the program spells them, such as "chain" and its level, "hard".
[[nodiscard]] std::string_view name(Difficulty difficulty);
[[nodiscard]] std::string_view level_name(Difficulty difficulty);

struct DifficultyRange {
  Difficulty easiest = Difficulty::direct;
  Difficulty hardest = Difficulty::search;

  [[nodiscard]] constexpr bool contains(Difficulty difficulty) const {
    return easiest <= difficulty && difficulty <= hardest;
  }
};

struct Step {
  using Filled = binario::Step::Filled;  ///< a one is a mark

  Difficulty technique = Difficulty::direct;
  Place place = Place::none;  ///< whether it reasons on a row, a column, or neither
  int line = 0;               ///< which of them
  std::vector<Filled> cells;
  std::string message;
};

}  // namespace gridsieve::marking
