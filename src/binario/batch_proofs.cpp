// The public batch calls for puzzles: they check their arguments, deduce, and search for the rest.
#include <numeric>

#include "binario/ladder.hpp"
#include "binario/masks.hpp"
#include "binario/sliced/deduction.hpp"
#include "grid/batch_calls.hpp"
#include "gridsieve/binario_batch.hpp"

namespace gridsieve::binario {
namespace {

using Outcome = Deduced::Outcome;

template <class Row>
class CallersPuzzles {
 public:
  CallersPuzzles(std::span<const Row> givens, std::span<const Row> ones, Size size,
                 std::size_t room, const BatchOptions& options)
      : givens_(givens),
        ones_(ones),
        size_(size),
        options_(options),
        count_(count_grids(givens.size(), size, room)),
        solver_(options.rules, options.max_steps, options.isa) {
    if (ones.size() != givens.size())
      throw std::invalid_argument("gridsieve: the masks of givens and of ones are not as many");
  }

  void prove(Level level, std::span<Verdict> verdicts) {
    if (!is_supported()) {
      std::ranges::fill(verdicts.first(count_), Verdict{Reason::malformed});
      return;
    }
    for (std::size_t place = 0; place < count_ && level < Level::solvable; ++place)
      verdicts[place] = solver_.classify(as_given(place), level);
    if (level < Level::solvable) return;
    deduce_all(false, [&](std::size_t place, Deduced deduced, std::size_t in_block) {
      Verdict& verdict = verdicts[place] = {};
      if (deduced.outcome == Outcome::solved) return;
      if (deduced.has_advanced) reached_.get(in_block, puzzle_);
      verdict = solver_.classify(deduced.has_advanced ? puzzle_ : as_given(place), level);
      // Only the puzzle as it was given can tell whether its own cells break a rule.
      if (deduced.has_advanced && verdict.status() == Status::invalid &&
          verdict.reason != Reason::many_solutions)
        verdict = solver_.classify(as_given(place), level);
    });
  }

  void grade(std::span<std::optional<Difficulty>> grades) {
    std::ranges::fill(grades.first(count_), std::nullopt);
    if (!is_supported()) return;
    deduce_all(true, [&](std::size_t place, Deduced deduced, std::size_t /*in_block*/) {
      if (deduced.outcome == Outcome::solved) {
        grades[place] = deduced.grade;
      } else if (solver_.classify(as_given(place)).valid()) {
        grades[place] = grade_of(puzzle_, options_.rules.allow_repeats, options_.isa);
      }
    });
  }

 private:
  [[nodiscard]] bool is_supported() const {
    return supported(size_, options_.rules) && fits<Row>(size_);
  }

  [[nodiscard]] std::span<const Row> rows_of(std::span<const Row> plane, std::size_t first,
                                             std::size_t count = 1) const {
    return plane.subspan(first * size_.rows, count * size_.rows);
  }

  const Puzzle& as_given(std::size_t place) {
    std::ranges::copy(rows_of(givens_, place), puzzle_.givens.begin());
    std::ranges::copy(rows_of(ones_, place), puzzle_.ones.begin());
    return puzzle_;
  }

  [[nodiscard]] bool fit_the_size(std::size_t first, std::size_t count) const {
    Row used = 0;
    for (const Row row : rows_of(givens_, first, count)) used |= row;
    return used <= low_bits(size_.columns);
  }

  // Calls `use(place, deduced, place in reached_)` for each puzzle.
  template <class Use>
  void deduce_all(bool wants_grades, Use use) {
    Stack stack(options_.isa);
    std::vector<std::uint32_t> places;
    std::vector<Deduced> results;
    for (std::size_t first = 0; first < count_; first += results.size()) {
      results.assign(std::min<std::size_t>(stack.capacity(), count_ - first), {});
      reached_.resize(results.size());
      reached_.set(0, rows_of(givens_, first, results.size()),
                   rows_of(ones_, first, results.size()));
      places.resize(results.size());
      std::iota(places.begin(), places.end(), 0);
      // The solver refuses a given past the last column.
      if (!fit_the_size(first, results.size()))
        std::erase_if(places, [&](std::size_t place) { return !fit_the_size(first + place, 1); });
      const RowMasks<void> masks = reached_.view();
      deduce({.size = size_,
              .allow_repeats = options_.rules.allow_repeats,
              .puzzles = {masks.givens, masks.ones},
              .places = places,
              .wants_grades = wants_grades,
              .results = results.data(),
              .reached = masks},
             stack);
      for (std::size_t i = 0; i < results.size(); ++i) use(first + i, results[i], i);
    }
  }

  std::span<const Row> givens_;
  std::span<const Row> ones_;
  Size size_;
  const BatchOptions& options_;
  std::size_t count_;
  Solver solver_;
  Puzzle puzzle_{size_};
  PuzzleMasks reached_{size_};
};

}  // namespace

void prove_batch(std::span<const std::uint16_t> givens, std::span<const std::uint16_t> ones,
                 Size size, std::span<Verdict> verdicts, Level level, const BatchOptions& options) {
  CallersPuzzles(givens, ones, size, verdicts.size(), options).prove(level, verdicts);
}
void prove_batch(std::span<const std::uint32_t> givens, std::span<const std::uint32_t> ones,
                 Size size, std::span<Verdict> verdicts, Level level, const BatchOptions& options) {
  CallersPuzzles(givens, ones, size, verdicts.size(), options).prove(level, verdicts);
}
void prove_batch(std::span<const std::uint64_t> givens, std::span<const std::uint64_t> ones,
                 Size size, std::span<Verdict> verdicts, Level level, const BatchOptions& options) {
  CallersPuzzles(givens, ones, size, verdicts.size(), options).prove(level, verdicts);
}

void grade_batch(std::span<const std::uint16_t> givens, std::span<const std::uint16_t> ones,
                 Size size, std::span<std::optional<Difficulty>> grades,
                 const BatchOptions& options) {
  CallersPuzzles(givens, ones, size, grades.size(), options).grade(grades);
}
void grade_batch(std::span<const std::uint32_t> givens, std::span<const std::uint32_t> ones,
                 Size size, std::span<std::optional<Difficulty>> grades,
                 const BatchOptions& options) {
  CallersPuzzles(givens, ones, size, grades.size(), options).grade(grades);
}
void grade_batch(std::span<const std::uint64_t> givens, std::span<const std::uint64_t> ones,
                 Size size, std::span<std::optional<Difficulty>> grades,
                 const BatchOptions& options) {
  CallersPuzzles(givens, ones, size, grades.size(), options).grade(grades);
}

}  // namespace gridsieve::binario
