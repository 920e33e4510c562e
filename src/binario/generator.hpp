// Random grids, faulty grids, and the givens of one puzzle at a time.
#pragma once

#include <optional>

#include <stdexcept>
#include "binario/row_stacker.hpp"
#include "binario/search.hpp"
#include "gridsieve/binario_difficulty.hpp"

namespace gridsieve::binario {

// Fills `order` with the places of as many cells, shuffled.
void shuffle_cells(std::span<std::uint16_t> order, Random& random);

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

  // Takes away each given in turn, if the techniques up to `top` still find `solution` without it.
  void dig(const Lines& solution, Lines& givens, Difficulty top,
           std::span<const std::uint16_t> order) const;
  // The same with line propagation alone.
  void dig_by_lines(const Lines& solution, Lines& givens,
                    std::span<const std::uint16_t> order) const;

  // Removes givens until each one left is needed for `solution` to be the only one.
  void minimise(const Lines& solution, Lines& givens, Random& random, std::uint64_t max_steps);

  // Trades the givens of a minimal puzzle for others, towards one that needs a search.
  void harden(Puzzle& puzzle, Random& random, std::uint64_t max_steps);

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
