// The public generator.
#include "binario/generator.hpp"
#include "gridsieve/generator.hpp"

namespace gridsieve::binario {

struct Generator::State {
  Size size;
  GridMaker maker;
  std::uint64_t seed;
  std::uint64_t record = 0;

  Puzzle puzzle(const PuzzleOrder& order) {
    Random random(seed, record++);
    const std::optional<Puzzle> made = maker.puzzle(order, random);
    if (!made) throw std::runtime_error("gridsieve: found no puzzle of that size and difficulty");
    return *made;
  }
};

Generator::Generator(Size size, Rules rules, std::uint64_t seed) {
  if (!supported(size, rules)) throw std::invalid_argument("gridsieve: an unsupported size");
  state_ = std::make_unique<State>(State{size, GridMaker(size, rules), seed});
}
Generator::Generator(Generator&&) noexcept = default;
Generator& Generator::operator=(Generator&&) noexcept = default;
Generator::~Generator() = default;

Puzzle Generator::grid() {
  Random random(state_->seed, state_->record++);
  Puzzle made{.size = state_->size, .ones = state_->maker.grid(random)};
  std::fill_n(made.givens.begin(), made.size.rows, low_bits(made.size.columns));
  return made;
}

Puzzle Generator::puzzle() { return state_->puzzle({}); }
Puzzle Generator::puzzle(DifficultyRange range) { return state_->puzzle({.difficulty = range}); }

}  // namespace gridsieve::binario
