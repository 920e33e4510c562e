// The public generator.
#include <map>

#include "binario/puzzle_maker.hpp"
#include "gridsieve/generator.hpp"

namespace gridsieve::binario {

struct Generator::State {
  Size size;
  Rules rules;
  GridMaker grids;
  std::uint64_t seed;
  std::uint64_t record = 0;
  std::map<std::uint64_t, PuzzleMaker> makers;  // by their seeds, which differ as their orders do

  Puzzle puzzle(const PuzzleOrder& order) {
    PuzzleMaker& maker =
        makers.try_emplace(seed_for(seed, size, rules, &order), size, rules, order, seed)
            .first->second;
    Puzzle made;
    const std::uint64_t number = record++;
    if (!maker.make({&number, 1}, [&](const Puzzle& found) { made = found; }))
      throw std::runtime_error("gridsieve: found no puzzle of that size and difficulty");
    return made;
  }
};

Generator::Generator(Size size, Rules rules, std::uint64_t seed) {
  if (!supported(size, rules)) throw std::invalid_argument("gridsieve: an unsupported size");
  state_ = std::make_unique<State>(State{size, rules, GridMaker(size, rules), seed});
}
Generator::Generator(Generator&&) noexcept = default;
Generator& Generator::operator=(Generator&&) noexcept = default;
Generator::~Generator() = default;

Puzzle Generator::grid() {
  Random random(seed_for(state_->seed, state_->size, state_->rules), state_->record++);
  Puzzle made{.size = state_->size, .ones = state_->grids.grid(random)};
  std::fill_n(made.givens.begin(), made.size.rows, low_bits(made.size.columns));
  return made;
}

Puzzle Generator::puzzle() { return state_->puzzle({}); }
Puzzle Generator::puzzle(DifficultyRange range) { return puzzle(range, Spread::techniques); }
Puzzle Generator::puzzle(DifficultyRange range, Spread spread) {
  return state_->puzzle({.difficulty = range, .spread = spread});
}

}  // namespace gridsieve::binario
