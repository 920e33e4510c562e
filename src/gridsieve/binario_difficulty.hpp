// How hard a Binario puzzle is for a person, and the steps that solve it.
// These calls start no threads, and may be made from many threads at once.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>
#include "gridsieve/binario_solver.hpp"

namespace gridsieve::binario {

/// The rungs of a ladder of techniques. A puzzle has the first that, with those before it, fills
/// the grid.
enum class Difficulty : std::uint8_t {
  pairs,
  count,
  twin,
  last_one,
  line,
  repeat,
  lookahead,
  search
};

/// Names as the program spells them, such as "last-one" and its level, "hard".
[[nodiscard]] std::string_view name(Difficulty difficulty);
[[nodiscard]] std::string_view level_name(Difficulty difficulty);

struct DifficultyRange {
  Difficulty easiest = Difficulty::pairs;
  Difficulty hardest = Difficulty::search;

  [[nodiscard]] constexpr bool contains(Difficulty difficulty) const {
    return easiest <= difficulty && difficulty <= hardest;
  }
};

struct Step {
  struct Filled {
    Cell cell;
    bool one = false;
  };

  Difficulty technique = Difficulty::pairs;
  Place place = Place::none;  ///< whether it reasons on a row, a column, or neither
  int line = 0;               ///< which of them
  std::vector<Filled> cells;
  std::string message;
};

/// Nothing unless the puzzle is proved to have exactly one solution.
[[nodiscard]] std::optional<Difficulty> difficulty(const Puzzle& puzzle, Rules rules = {});

/// Each is of the lowest rung that applies. None unless the puzzle has a difficulty.
[[nodiscard]] std::vector<Step> steps(const Puzzle& puzzle, Rules rules = {});

}  // namespace gridsieve::binario
