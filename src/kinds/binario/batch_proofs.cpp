// The public batch calls for puzzles: they check their arguments, deduce, and search for the rest.
#include <numeric>

#include "core/board/batch_calls.hpp"
#include "core/simd/dispatch.hpp"
#include "gridsieve/binario_batch.hpp"
#include "kinds/binario/kernels.hpp"
#include "kinds/binario/masks.hpp"
#include "kinds/binario/prover.hpp"
#include "kinds/binario/sliced/deduction.hpp"

namespace gridsieve::binario {
namespace {

using Outcome = Deduced::Outcome;

// `Lone` is the type of one of them.
template <class Row, class Lone>
class CallersPuzzles {
 public:
  static constexpr bool has_signs = std::is_same_v<Lone, tango::Puzzle>;
  // The cells, and then any signs.
  static constexpr std::size_t plane_count = has_signs ? 3 : 1;
  struct Plane {
    std::span<const Row> known;
    std::span<const Row> ones;
  };

  CallersPuzzles(const std::array<Plane, plane_count>& planes, Size size, std::size_t room,
                 const BatchOptions& options)
      : planes_(planes),
        size_(size),
        options_(options),
        count_(count_grids(planes[0].known.size(), size, room)),
        prover_(options.rules, options.max_steps, options.isa) {
    for (const Plane& plane : planes) {
      require_as_many(plane.known);
      require_as_many(plane.ones);
    }
    cells().size = size;
  }

  void check(std::span<const Row> solutions, std::span<Verdict> verdicts) {
    constexpr std::size_t block = 512;
    require_as_many(solutions);
    std::ranges::fill(verdicts.first(count_), Verdict{Reason::malformed});
    if (!is_supported()) return;
    const std::vector<Row> whole(block * size_.rows, static_cast<Row>(low_bits(size_.columns)));
    PuzzleMasks finished(size_);
    for (std::size_t first = 0; first < count_; first += block) {
      const std::size_t count = std::min(block, count_ - first);
      copy_block(first, count);
      finished.resize(count);
      finished.set(0, rows_of(whole, 0, count), rows_of(solutions, first, count));
      with_line_type(size_, [&]<class Line>(Line) {
        const auto grids_in = [&](PuzzleMasks& masks) {
          return Grids<Line>{static_cast<const Line*>(masks.view().ones),
                             static_cast<const Line*>(masks.view().givens), count, size_, true};
        };
        const Grids<Line> right = grids_in(copies_[1]);
        const Grids<Line> down = grids_in(copies_[2]);
        const auto& kernels = simd::pick<Kernels>(options_.isa).rows.template of<Line>();
        kernels.check(grids_in(finished), &verdicts[first]);
        kernels.check_signs(grids_in(finished),
                            {{right.givens, down.givens}, {right.ones, down.ones}},
                            &verdicts[first]);
        kernels.check_pairs(grids_in(copies_[0]), grids_in(finished), &verdicts[first]);
      });
      for (std::size_t place = first; place < first + count; ++place) {
        if (!fits_the_size(place) || !is_within(rows_of(solutions, place), size_.columns))
          verdicts[place] = {Reason::malformed};
      }
    }
  }

  void prove(Level level, std::span<Verdict> verdicts) {
    if (!is_supported()) {
      std::ranges::fill(verdicts.first(count_), Verdict{Reason::malformed});
      return;
    }
    for (std::size_t place = 0; place < count_ && level < Level::solvable; ++place)
      verdicts[place] = prover_.classify(as_given(place), level);
    if (level < Level::solvable) return;
    deduce_all(false, [&](std::size_t place, Deduced deduced, std::size_t in_block) {
      Verdict& verdict = verdicts[place] = {};
      if (deduced.outcome == Outcome::solved) return;
      const Posed puzzle = as_given(place);
      if (deduced.has_advanced) copies_[0].get(in_block, cells());
      verdict = prover_.classify(puzzle, level);
      // Only the puzzle as it was given can tell whether its own cells break a rule.
      if (deduced.has_advanced && verdict.status() == Status::invalid &&
          verdict.reason != Reason::many_solutions)
        verdict = prover_.classify(as_given(place), level);
    });
  }

  void grade(std::span<std::optional<Difficulty>> grades) {
    std::ranges::fill(grades.first(count_), std::nullopt);
    if (!is_supported()) return;
    deduce_all(true, [&](std::size_t place, Deduced deduced, std::size_t /*in_block*/) {
      grades[place] =
          deduced.outcome == Outcome::solved ? deduced.grade : prover_.difficulty(as_given(place));
    });
  }

 private:
  void require_as_many(std::span<const Row> masks) const {
    if (masks.size() != planes_[0].known.size())
      throw std::invalid_argument("gridsieve: the spans do not hold equally many masks");
  }

  [[nodiscard]] bool is_supported() const {
    return supported(size_, options_.rules) && fits<Row>(size_);
  }

  [[nodiscard]] std::span<const Row> rows_of(std::span<const Row> plane, std::size_t first,
                                             std::size_t count = 1) const {
    return plane.subspan(first * size_.rows, count * size_.rows);
  }

  Puzzle& cells() {
    if constexpr (has_signs) {
      return puzzle_.cells;
    } else {
      return puzzle_;
    }
  }

  Posed as_given(std::size_t place) {
    const auto copy = [&](const Plane& plane, Lines& known, Lines& ones) {
      std::ranges::copy(rows_of(plane.known, place), known.begin());
      std::ranges::copy(rows_of(plane.ones, place), ones.begin());
    };
    copy(planes_[0], cells().givens, cells().ones);
    if constexpr (has_signs) {
      copy(planes_[1], puzzle_.right.signs, puzzle_.right.different);
      copy(planes_[2], puzzle_.down.signs, puzzle_.down.different);
    }
    return {puzzle_, options_.rules};
  }

  static bool is_within(std::span<const Row> rows, int columns) {
    Row used = 0;
    for (const Row row : rows) used |= row;
    return used <= low_bits(columns);
  }

  [[nodiscard]] bool fits_the_size(std::size_t place) const {
    if constexpr (has_signs) {
      const std::span<const Row> down = rows_of(planes_[2].known, place);
      if (!is_within(rows_of(planes_[1].known, place), size_.columns - 1) ||
          !is_within(down, size_.columns) || down.back() != 0)
        return false;
    }
    return is_within(rows_of(planes_[0].known, place), size_.columns);
  }

  void copy_block(std::size_t first, std::size_t count) {
    for (std::size_t i = 0; i < plane_count; ++i) {
      copies_[i].resize(count);
      copies_[i].set(0, rows_of(planes_[i].known, first, count),
                     rows_of(planes_[i].ones, first, count));
    }
  }

  // Calls `use(place, deduced, place in the copies)` for each puzzle.
  template <class Use>
  void deduce_all(bool wants_grades, Use use) {
    Stack stack(options_.isa);
    std::vector<std::uint32_t> places;
    std::vector<Deduced> results;
    for (std::size_t first = 0; first < count_; first += results.size()) {
      results.assign(std::min<std::size_t>(stack.capacity(), count_ - first), {});
      copy_block(first, results.size());
      places.resize(results.size());
      std::iota(places.begin(), places.end(), 0);
      // The solver refuses what is past the edge.
      if (has_signs || !is_within(rows_of(planes_[0].known, first, results.size()), size_.columns))
        std::erase_if(places, [&](std::size_t place) { return !fits_the_size(first + place); });
      std::array<RowMasks<const void>, plane_count> masks;
      for (std::size_t i = 0; i < plane_count; ++i)
        masks[i] = {copies_[i].view().givens, copies_[i].view().ones};
      deduce({.size = size_,
              .allow_repeats = options_.rules.allow_repeats,
              .puzzles = masks[0],
              .places = places,
              .wants_grades = wants_grades,
              .results = results.data(),
              .reached = copies_[0].view(),
              .signs = std::span(masks).subspan(1)},
             stack);
      for (std::size_t i = 0; i < results.size(); ++i) use(first + i, results[i], i);
    }
  }

  std::array<Plane, plane_count> planes_;
  Size size_;
  BatchOptions options_;
  std::size_t count_;
  Prover prover_;
  Lone puzzle_;
  std::vector<PuzzleMasks> copies_{plane_count, PuzzleMasks(size_)};  // of a block of each plane
};

template <class Row>
CallersPuzzles<Row, Puzzle> batch_of(std::span<const Row> givens, std::span<const Row> ones,
                                     Size size, std::size_t room, const BatchOptions& options) {
  return {{{{givens, ones}}}, size, room, options};
}

template <class Row>
CallersPuzzles<Row, tango::Puzzle> batch_of(const tango::Puzzles<Row>& puzzles, std::size_t room,
                                            const tango::BatchOptions& options) {
  return {{{{puzzles.givens, puzzles.ones},
            {puzzles.right_signs, puzzles.right_different},
            {puzzles.down_signs, puzzles.down_different}}},
          puzzles.size,
          room,
          {rules_of(options.rules), options.max_steps, options.isa}};
}

}  // namespace

void prove_batch(std::span<const std::uint16_t> givens, std::span<const std::uint16_t> ones,
                 Size size, std::span<Verdict> verdicts, Level level, const BatchOptions& options) {
  batch_of(givens, ones, size, verdicts.size(), options).prove(level, verdicts);
}
void prove_batch(std::span<const std::uint32_t> givens, std::span<const std::uint32_t> ones,
                 Size size, std::span<Verdict> verdicts, Level level, const BatchOptions& options) {
  batch_of(givens, ones, size, verdicts.size(), options).prove(level, verdicts);
}
void prove_batch(std::span<const std::uint64_t> givens, std::span<const std::uint64_t> ones,
                 Size size, std::span<Verdict> verdicts, Level level, const BatchOptions& options) {
  batch_of(givens, ones, size, verdicts.size(), options).prove(level, verdicts);
}

void grade_batch(std::span<const std::uint16_t> givens, std::span<const std::uint16_t> ones,
                 Size size, std::span<std::optional<Difficulty>> grades,
                 const BatchOptions& options) {
  batch_of(givens, ones, size, grades.size(), options).grade(grades);
}
void grade_batch(std::span<const std::uint32_t> givens, std::span<const std::uint32_t> ones,
                 Size size, std::span<std::optional<Difficulty>> grades,
                 const BatchOptions& options) {
  batch_of(givens, ones, size, grades.size(), options).grade(grades);
}
void grade_batch(std::span<const std::uint64_t> givens, std::span<const std::uint64_t> ones,
                 Size size, std::span<std::optional<Difficulty>> grades,
                 const BatchOptions& options) {
  batch_of(givens, ones, size, grades.size(), options).grade(grades);
}

}  // namespace gridsieve::binario

namespace gridsieve::tango {

template <RowMask Row>
void check_batch(const Puzzles<Row>& puzzles, std::type_identity_t<std::span<const Row>> solutions,
                 std::span<Verdict> verdicts, const BatchOptions& options) {
  binario::batch_of(puzzles, verdicts.size(), options).check(solutions, verdicts);
}
template <RowMask Row>
void prove_batch(const Puzzles<Row>& puzzles, std::span<Verdict> verdicts, Level level,
                 const BatchOptions& options) {
  binario::batch_of(puzzles, verdicts.size(), options).prove(level, verdicts);
}
template <RowMask Row>
void grade_batch(const Puzzles<Row>& puzzles, std::span<std::optional<Difficulty>> grades,
                 const BatchOptions& options) {
  binario::batch_of(puzzles, grades.size(), options).grade(grades);
}

template void check_batch(const Puzzles<std::uint16_t>&, std::span<const std::uint16_t>,
                          std::span<Verdict>, const BatchOptions&);
template void prove_batch(const Puzzles<std::uint16_t>&, std::span<Verdict>, Level,
                          const BatchOptions&);
template void grade_batch(const Puzzles<std::uint16_t>&, std::span<std::optional<Difficulty>>,
                          const BatchOptions&);
template void check_batch(const Puzzles<std::uint32_t>&, std::span<const std::uint32_t>,
                          std::span<Verdict>, const BatchOptions&);
template void prove_batch(const Puzzles<std::uint32_t>&, std::span<Verdict>, Level,
                          const BatchOptions&);
template void grade_batch(const Puzzles<std::uint32_t>&, std::span<std::optional<Difficulty>>,
                          const BatchOptions&);
template void check_batch(const Puzzles<std::uint64_t>&, std::span<const std::uint64_t>,
                          std::span<Verdict>, const BatchOptions&);
template void prove_batch(const Puzzles<std::uint64_t>&, std::span<Verdict>, Level,
                          const BatchOptions&);
template void grade_batch(const Puzzles<std::uint64_t>&, std::span<std::optional<Difficulty>>,
                          const BatchOptions&);

}  // namespace gridsieve::tango
