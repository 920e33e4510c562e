// The public generator.
#include <stdexcept>
#include "core/board/batch_calls.hpp"
#include "gridsieve/generator.hpp"
#include "kinds/nurikabe/generator.hpp"
#include "kinds/nurikabe/position.hpp"

namespace gridsieve::nurikabe {
namespace {

Board found(std::optional<Board> grid) {
  if (!grid) throw std::runtime_error("gridsieve: found no grid of that size with such clues");
  return *std::move(grid);
}

}  // namespace

struct Generator::State {
  Size size;
  int max_clue;
  std::uint64_t seed;
  std::uint64_t record = 0;
  Search search;
};

Generator::Generator(Size size, Rules rules, std::uint64_t seed)
    : state_(std::make_unique<State>(State{size, rules.max_clue, seed})) {
  if (!fits<std::uint64_t>(size)) throw std::invalid_argument("gridsieve: an unsupported size");
}
Generator::Generator(Generator&&) noexcept = default;
Generator& Generator::operator=(Generator&&) noexcept = default;
Generator::~Generator() = default;

Puzzle Generator::grid() {
  Random random(seed_for(state_->seed, false, state_->max_clue), state_->record++);
  return puzzle_of(found(random_grid(state_->size, state_->max_clue, random)));
}

Puzzle Generator::puzzle() {
  Random random(seed_for(state_->seed, true, state_->max_clue), state_->record++);
  Board grid = found(random_puzzle(state_->size, state_->max_clue, state_->search, random));
  grid.ones = {};
  return puzzle_of(grid);
}

}  // namespace gridsieve::nurikabe
