// Binario puzzles: grids with blanks. Classify one, count its solutions, or solve it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>

#include "gridsieve/binario.hpp"

namespace gridsieve::binario {

/// Bit c of element r is the cell in row r and column c. Elements past the last row are ignored.
using RowArray = std::array<std::uint64_t, max_side>;

struct Puzzle {
  Size size;
  RowArray givens{};  ///< the cells that are not blank
  RowArray ones{};    ///< the colour of each given; bits at blanks are ignored

  /// Whether the cell is a one, or nothing for a blank.
  [[nodiscard]] constexpr std::optional<bool> get(int row, int column) const {
    const auto r = static_cast<std::size_t>(row);
    if ((givens[r] >> column & 1U) == 0) return std::nullopt;
    return (ones[r] >> column & 1U) != 0;
  }
  constexpr void set(int row, int column, bool one) {
    const auto r = static_cast<std::size_t>(row);
    const std::uint64_t cell = std::uint64_t{1} << column;
    givens[r] |= cell;
    ones[r] = one ? ones[r] | cell : ones[r] & ~cell;
  }
  constexpr void clear(int row, int column) {
    givens[static_cast<std::size_t>(row)] &= ~(std::uint64_t{1} << column);
  }
};

/// What a puzzle must be.
enum class Level : std::uint8_t {
  complete,    ///< without blanks, and within the rules
  consistent,  ///< its givens break no rule
  solvable,    ///< consistent, with a solution
  unique,      ///< solvable in exactly one way
};

struct Count {
  std::uint64_t solutions = 0;
  bool undecided = false;  ///< the step limit ended the search, so there may be more
};

struct Solution {
  Verdict verdict;  ///< at Level::solvable
  RowArray rows{};  ///< a solution, if the verdict is valid
};

/// A step is one line solved. The limit applies to the search for each next solution.
inline constexpr std::uint64_t default_max_steps = 30'000'000;
inline constexpr std::uint64_t no_limit = std::numeric_limits<std::uint64_t>::max();

/// Keeps its memory from one puzzle to the next, so make one for each thread and reuse it. An
/// answer depends on the puzzle, the rules and the step limit alone.
class Solver {
 public:
  explicit Solver(Rules rules = {}, std::uint64_t max_steps = default_max_steps,
                  Isa isa = best_isa());
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  [[nodiscard]] Verdict classify(const Puzzle& puzzle, Level level = Level::unique);

  [[nodiscard]] Solution solve(const Puzzle& puzzle);

  /// Counts solutions until there are `limit`. Throws std::invalid_argument for a malformed puzzle.
  [[nodiscard]] Count count(const Puzzle& puzzle, std::uint64_t limit = no_limit);

  /// Calls `visit` with each solution until it returns false. `visit` may use this solver too.
  /// Throws like `count`.
  Count for_each_solution(const Puzzle& puzzle, const std::function<bool(const RowArray&)>& visit);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace gridsieve::binario
