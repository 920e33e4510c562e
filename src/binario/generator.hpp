// Random grids, faulty grids and puzzles.
#pragma once

#include <optional>

#include "binario/row_stacker.hpp"
#include "binario/search.hpp"

namespace gridsieve::binario {

// Failures throw std::runtime_error, with a message for the user.
class Generator {
 public:
  // The size must be supported under the rules.
  Generator(Size size, Rules rules, Isa isa = best_isa());

  Lines grid(Random& random);

  // Gives a valid grid a fault, whose reason, axis and line are as random as the size allows.
  void spoil(Lines& rows, Random& random);

  // Givens from which line propagation alone finds `solution`.
  Lines givens(const Lines& solution, Random& random);

  // Removes givens until each one left is needed for `solution` to be the only one.
  void minimise(const Lines& solution, Lines& givens, Random& random, std::uint64_t max_steps);

 private:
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
