// The search for a puzzle's solutions: it guesses, deduces, and learns from each conflict.
#pragma once

#include <functional>
#include <memory>

#include "grid/board.hpp"
#include "gridsieve/nurikabe_solver.hpp"

namespace gridsieve::nurikabe {

struct Task {
  const Board& puzzle;             // of a supported size, with no bit past its last column
  std::uint64_t limit = no_limit;  // of solutions; at least 1
  std::uint64_t max_steps = default_max_steps;
  const Lines* guide = nullptr;  // colours to guess first, such as a known solution
};

// Gets the black cells of each solution, and returns whether to go on.
using Visit = std::function<bool(const Lines&)>;

// Keeps its memory from one puzzle to the next.
class Search {
 public:
  Search();
  Search(Search&& other) noexcept;
  Search& operator=(Search&& other) noexcept;
  ~Search();

  // `visit` may use this search too.
  Count run(const Task& task, const Visit& visit = {});

 private:
  class State;
  std::unique_ptr<State> idle_;
};

}  // namespace gridsieve::nurikabe
