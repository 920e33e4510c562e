// Nurikabe puzzles: clues, and perhaps some cells that are already decided. Classify one, count its
// solutions, or solve it. A solution is given as its black cells.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "gridsieve/binario_solver.hpp"
#include "gridsieve/nurikabe.hpp"

namespace gridsieve::nurikabe {

// These mean what they do for Binario. Here a step is a fixed amount of work, of about the same
// cost.
using binario::Count;
using binario::default_max_steps;
using binario::Level;
using binario::no_limit;
using binario::RowArray;
using binario::Solution;

struct Puzzle {
  Size size;
  RowArray clue_cells{};
  RowArray black{};  ///< the cells that are known to be black
  RowArray white{};  ///< the cells that are known to be white; those with a clue need not be
  /// By row and column. Numbers outside `clue_cells` are ignored.
  std::array<std::array<std::uint16_t, max_side>, max_side> clues{};

  /// Whether the cell is black, or nothing while it is undecided.
  [[nodiscard]] constexpr std::optional<bool> get(int row, int column) const {
    const auto r = static_cast<std::size_t>(row);
    if (((black[r] | white[r] | clue_cells[r]) >> column & 1U) == 0) return std::nullopt;
    return (black[r] >> column & 1U) != 0;
  }
  [[nodiscard]] constexpr std::optional<std::uint16_t> clue(int row, int column) const {
    const auto r = static_cast<std::size_t>(row);
    if ((clue_cells[r] >> column & 1U) == 0) return std::nullopt;
    return clues[r][static_cast<std::size_t>(column)];
  }
  /// `number` may be `any_size`.
  constexpr void set_clue(int row, int column, std::uint16_t number) {
    clear(row, column);
    clue_cells[static_cast<std::size_t>(row)] |= std::uint64_t{1} << column;
    clues[static_cast<std::size_t>(row)][static_cast<std::size_t>(column)] = number;
  }
  constexpr void set(int row, int column, bool is_black) {
    clear(row, column);
    (is_black ? black : white)[static_cast<std::size_t>(row)] |= std::uint64_t{1} << column;
  }
  constexpr void clear(int row, int column) {
    for (RowArray* cells : {&clue_cells, &black, &white})
      (*cells)[static_cast<std::size_t>(row)] &= ~(std::uint64_t{1} << column);
  }
};

/// Keeps its memory from one puzzle to the next, so make one for each thread and reuse it. An
/// answer depends on the puzzle, `rules.max_clue` and the step limit alone. A puzzle is malformed
/// if its size is unsupported, a bit is set past its last column, or a cell is both black and
/// white.
class Solver {
 public:
  explicit Solver(Rules rules = {}, std::uint64_t max_steps = default_max_steps);
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  /// At Level::complete, the cells that are not black count as white.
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

}  // namespace gridsieve::nurikabe
