// The search for a puzzle's solutions.
#pragma once

#include <memory>

#include "core/search/task.hpp"
#include "gridsieve/nurikabe_solver.hpp"

namespace gridsieve::nurikabe {

using learning::Task;
using learning::Visit;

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
