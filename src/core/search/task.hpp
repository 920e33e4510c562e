// What a search is asked for.
#pragma once

#include <functional>

#include "core/board/board.hpp"
#include "gridsieve/binario_solver.hpp"

namespace gridsieve::learning {

struct Goal {
  std::uint64_t limit = binario::no_limit;  // of solutions; at least 1
  std::uint64_t max_steps = binario::default_max_steps;
  const Lines* guide = nullptr;  // colours to guess first, such as a known solution
};

struct Task {
  const Board& puzzle;  // of a supported size, with no bit past its last column
  Goal goal;
};

// Gets the black or marked cells of each solution, and returns whether to go on.
using Visit = std::function<bool(const Lines&)>;

}  // namespace gridsieve::learning
