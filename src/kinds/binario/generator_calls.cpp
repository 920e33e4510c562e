// The public generators.
#include <map>

#include "gridsieve/generator.hpp"
#include "kinds/binario/prover.hpp"
#include "kinds/binario/puzzle_maker.hpp"

namespace gridsieve::binario {
namespace {

Size checked(Size size, Rules rules) {
  if (!supported(size, rules)) throw std::invalid_argument("gridsieve: an unsupported size");
  return size;
}

}  // namespace

// The records of one seed, in turn.
class RecordMaker {
 public:
  RecordMaker(Size size, Rules rules, std::uint64_t seed, bool has_signs)
      : size_(checked(size, rules)),
        rules_(rules),
        has_signs_(has_signs),
        grids_(size, rules),
        seed_(has_signs ? seed_with_signs(seed) : seed) {}

  tango::Puzzle grid() {
    Random random(seed_for(seed_, size_, rules_), record_++);
    Puzzle made{.size = size_, .ones = grids_.grid(random)};
    std::fill_n(made.givens.begin(), size_.rows, low_bits(size_.columns));
    if (!has_signs_) return {made};
    return with_signs(made, some_signs(made.ones, size_, chance_of_a_sign, random));
  }

  tango::Puzzle puzzle(PuzzleOrder order) {
    order.has_signs = has_signs_;
    PuzzleMaker& maker =
        makers_.try_emplace(seed_for(seed_, size_, rules_, &order), size_, rules_, order, seed_)
            .first->second;
    tango::Puzzle made;
    const std::uint64_t number = record_++;
    const auto keep = [&](const Puzzle& found, const Signs* signs) {
      made = signs != nullptr ? with_signs(found, *signs) : tango::Puzzle{found};
    };
    if (!maker.make({&number, 1}, keep))
      throw std::runtime_error("gridsieve: found no puzzle of that size and difficulty");
    return made;
  }

 private:
  static tango::Puzzle with_signs(const Puzzle& cells, const Signs& signs) {
    const auto [right, down] = edges_of(signs, cells.size);
    return {cells, right, down};
  }

  Size size_;
  Rules rules_;
  bool has_signs_;
  GridMaker grids_;
  std::uint64_t seed_;
  std::uint64_t record_ = 0;
  std::map<std::uint64_t, PuzzleMaker> makers_;  // by their seeds, which differ as their orders do
};

struct Generator::State : RecordMaker {
  using RecordMaker::RecordMaker;
};

Generator::Generator(Size size, Rules rules, std::uint64_t seed)
    : state_(std::make_unique<State>(size, rules, seed, false)) {}
Generator::Generator(Generator&&) noexcept = default;
Generator& Generator::operator=(Generator&&) noexcept = default;
Generator::~Generator() = default;

Puzzle Generator::grid() { return state_->grid().cells; }
Puzzle Generator::puzzle() { return state_->puzzle({}).cells; }
Puzzle Generator::puzzle(DifficultyRange range) { return puzzle(range, Spread::techniques); }
Puzzle Generator::puzzle(DifficultyRange range, Spread spread) {
  return state_->puzzle({.difficulty = range, .spread = spread}).cells;
}

}  // namespace gridsieve::binario

namespace gridsieve::tango {

struct Generator::State : binario::RecordMaker {
  using RecordMaker::RecordMaker;
};

Generator::Generator(Size size, Rules rules, std::uint64_t seed)
    : state_(std::make_unique<State>(size, binario::rules_of(rules), seed, true)) {}
Generator::Generator(Generator&&) noexcept = default;
Generator& Generator::operator=(Generator&&) noexcept = default;
Generator::~Generator() = default;

Puzzle Generator::grid() { return state_->grid(); }
Puzzle Generator::puzzle() { return state_->puzzle({}); }
Puzzle Generator::puzzle(DifficultyRange range, Spread spread) {
  return state_->puzzle({.difficulty = range, .spread = spread});
}

}  // namespace gridsieve::tango
