#include "kinds/nurikabe/solver/search.hpp"

#include "core/search/search.hpp"
#include "kinds/nurikabe/solver/deducer.hpp"

namespace gridsieve::nurikabe {

class Search::State : public learning::Search<Deducer> {};

Search::Search() = default;
Search::Search(Search&&) noexcept = default;
Search& Search::operator=(Search&&) noexcept = default;
Search::~Search() = default;

Count Search::run(const Task& task, const Visit& visit) {
  // While the state is taken, a search from inside `visit` makes its own.
  std::unique_ptr<State> state = idle_ ? std::move(idle_) : std::make_unique<State>();
  state->deducer.reset(task.puzzle);
  const Count count = state->run(task.goal, visit);
  idle_ = std::move(state);
  return count;
}

}  // namespace gridsieve::nurikabe
