// Random grids, faulty grids and puzzles.
#pragma once

#include <optional>

#include <stdexcept>
#include "binario/row_stacker.hpp"
#include "binario/search.hpp"
#include "gridsieve/binario_difficulty.hpp"

namespace gridsieve::binario {

struct PuzzleOrder {
  std::optional<DifficultyRange> difficulty;  // if none, line propagation alone solves it
  bool minimal = false;
  std::uint64_t max_steps = default_max_steps;
};

struct OutOfSteps : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Failures throw std::runtime_error, with a message for the user.
class GridMaker {
 public:
  // The size must be supported under the rules.
  GridMaker(Size size, Rules rules, Isa isa = best_isa());

  Lines grid(Random& random);

  // Gives a valid grid a fault, whose reason, axis and line are as random as the size allows.
  void spoil(Lines& rows, Random& random);

  // Its `ones` are its solution. Nothing if none of that difficulty is found.
  std::optional<Puzzle> puzzle(const PuzzleOrder& order, Random& random);

  // Givens from which line propagation alone finds `solution`.
  Lines givens(const Lines& solution, Random& random);

  // Removes givens until each one left is needed for `solution` to be the only one.
  void minimise(const Lines& solution, Lines& givens, Random& random, std::uint64_t max_steps);

 private:
  // Givens from which the techniques up to `top` find `solution`, with none to spare.
  Lines dig(const Lines& solution, Difficulty top, Random& random);
  void harden(Puzzle& puzzle, Random& random, std::uint64_t max_steps);
  std::optional<Lines> complete(const Task& task);
  // One try at a grid whose verdict is `wanted`.
  Lines aim_at(Verdict wanted, const Lines& rows, Random& random);
  Lines with_repeated_column(int column, const Lines& rows, Random& random);

  Size size_;
  Rules rules_;
  Search search_;
  std::optional<RowStacker> stacker_;  // for the grid or, if it is wider than tall, its transpose
};

}  // namespace gridsieve::binario
