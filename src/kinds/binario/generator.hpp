// Random grids, faulty grids, and the givens of one puzzle at a time.
#pragma once

#include <optional>

#include <stdexcept>
#include "gridsieve/binario_difficulty.hpp"
#include "kinds/binario/row_stacker.hpp"
#include "kinds/binario/search.hpp"

namespace gridsieve::binario {

// The functions that thin a puzzle try its givens and signs in an order of places. The cells come
// first, in reading order. With signs, those right of the cells follow, and then those below.
inline std::size_t count_places(Size size, const Signs* signs) {
  return size.cells() * (signs != nullptr ? 3 : 1);
}
// Fills `order` with as many places, shuffled.
void shuffle_cells(std::span<std::uint16_t> order, Random& random);

// Each edge of a finished grid gets its sign by that chance, and at least one does.
Signs some_signs(const Lines& rows, Size size, double chance, Random& random);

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
  void spoil(Lines& rows, Random& random, Signs* signs = nullptr);

  // Takes away each given and sign in turn, if the techniques up to `top` still find `solution`
  // without it.
  void dig(const Lines& solution, Lines& givens, Difficulty top,
           std::span<const std::uint16_t> order, Signs* signs = nullptr) const;
  // The same with line propagation alone.
  void dig_by_lines(const Lines& solution, Lines& givens, std::span<const std::uint16_t> order,
                    Signs* signs = nullptr) const;

  // Removes givens and signs until each one left is needed for `solution` to be the only one.
  void minimise(const Lines& solution, Lines& givens, Random& random, std::uint64_t max_steps,
                Signs* signs = nullptr);

  // Trades the givens of a minimal puzzle for others, towards one that needs a search.
  void harden(Puzzle& puzzle, Random& random, std::uint64_t max_steps, Signs* signs);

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
