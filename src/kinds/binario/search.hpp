// Depth-first search over line propagation, guessing where lines have failed most.
//
// A second solution is first looked for among the swaps of four corners.
//
// It leans to the colour that is lacking, and restarts with growing patience. It always starts from
// all that single lines force, and counts its steps from there. If they run out, the ladder tries
// the techniques up to `repeat`. So `undecided` is the same on every back end, and whichever way a
// puzzle came here.
#pragma once

#include <functional>
#include <vector>

#include "gridsieve/binario_solver.hpp"
#include "kinds/binario/position.hpp"
#include "kinds/binario/signs.hpp"

namespace gridsieve::binario {

// A puzzle of a supported size, with no bit past its last column.
struct Task {
  Size size;
  const Lines& givens;
  const Lines& ones;
  Rules rules;
  std::uint64_t limit = no_limit;  // of solutions; at least 1
  std::uint64_t max_steps = default_max_steps;
  std::uint64_t seed = 0;            // picks the colours of guesses
  const Lines* guide = nullptr;      // colours to guess first, such as a known solution
  bool allow_equal_columns = false;  // whatever the rules say; for making that fault
  const Signs* signs = nullptr;
  std::uint64_t* steps_taken = nullptr;  // is added to
};

// Gets each solution, and returns whether to go on.
using Visit = std::function<bool(const Lines&)>;

// A position, and the guess from it whose other colour is still to be tried.
template <class Row>
struct Branch {
  Position<Row> position;
  Cell cell;
  bool other_colour;
};

// On the heap: a 64x64 search would overflow a worker thread's stack.
template <class Row>
using Branches = std::vector<Branch<Row>>;

// The verdict of one puzzle at the level `consistent`.
Verdict check_givens(const Lines& givens, const Lines& ones, Size size, bool allow_repeats,
                     const Signs* signs = nullptr);

class Search {
 public:
  explicit Search(Isa isa);

  Count run(const Task& task, const Visit& visit = {});

  // Whether line propagation alone fills the grid.
  [[nodiscard]] bool needs_no_guess(const Task& task) const;

  // The grade of a puzzle with one solution, but `repeat` for all from there up.
  [[nodiscard]] Difficulty climb(const Task& task) const;

  // The verdict of a consistent puzzle at the level `solvable` or `unique`.
  Verdict prove(Task task, Level level);

 private:
  const SearchKernels* kernels_;
  ByWidth<Branches> branches_;
};

}  // namespace gridsieve::binario
