#include "run/judging/binario_makers.hpp"

#include <fmt/format.h>

#include <memory>

#include "kinds/binario/kind.hpp"
#include "kinds/binario/puzzle_maker.hpp"
#include "system/io/failure.hpp"
#include "system/io/option_names.hpp"

namespace gridsieve {
namespace {

// The library says what it could not make, and this adds what to do.
template <class Make>
auto with_advice(Make make) try {
  return make();
} catch (const binario::OutOfSteps& failure) {
  throw Failure(fmt::format("{} Raise " OPTION(max_steps) ", or ask for less.", failure.what()));
} catch (const std::runtime_error& failure) {
  throw Failure(fmt::format(
      "{} Choose another " OPTION(size) ", or pass " OPTION(allow_repeats) ".", failure.what()));
}

Maker grid_maker(Kind kind, bool with_signs, const GenerateOptions& generate,
                 const JudgeOptions& options) {
  const Size size = generate.size;
  auto grids = std::make_shared<binario::GridMaker>(size, options.rules, options.isa);
  const std::uint64_t seed = binario::seed_for(generate.seed, size, options.rules);
  return one_at_a_time(seed, [=](Random& random, std::uint64_t /*number*/, ParsedRecord& parsed) {
    parsed.shape = {size, kind, Form::grid,
                    options.rules.allow_repeats && !kind->lets_lines_repeat};
    Lines rows = with_advice([&] { return grids->grid(random); });
    std::optional<binario::Signs> signs;
    if (with_signs) signs = binario::some_signs(rows, size, binario::chance_of_a_sign, random);
    if (random.chance(generate.faulty)) grids->spoil(rows, random, signs ? &*signs : nullptr);
    parsed.grid.set_finished(size, rows);
    if (signs) binario::set_parts(parsed.grid, edges_of(*signs, size));
  });
}

Maker puzzle_maker(Kind kind, bool with_signs, const GenerateOptions& generate,
                   const JudgeOptions& options) {
  const Size size = generate.size;
  const bool names_levels = options.difficulty && options.difficulty->names_levels();
  const binario::PuzzleOrder order{
      wanted_difficulties<binario::DifficultyRange>(kind, options),
      names_levels ? binario::Spread::levels : binario::Spread::techniques, generate.minimal,
      options.max_steps, with_signs};
  auto puzzles = std::make_shared<binario::PuzzleMaker>(size, options.rules, order, generate.seed,
                                                        options.isa);
  const auto make = [=](std::span<const std::uint64_t> numbers, const Maker::Use& use) {
    ParsedRecord parsed{
        .shape = {size, kind, Form::pair, options.rules.allow_repeats && !kind->lets_lines_repeat},
        .grid = {size}};
    const auto use_puzzle = [&](const binario::Puzzle& puzzle, const binario::Signs* signs) {
      parsed.solution.set_finished(size, puzzle.ones);
      for (int r = 0; r < size.rows; ++r) {
        parsed.grid.known[r] = puzzle.givens[r];
        parsed.grid.ones[r] = puzzle.givens[r] & puzzle.ones[r];
      }
      if (signs != nullptr) binario::set_parts(parsed.grid, edges_of(*signs, size));
      use(parsed);
    };
    if (with_advice([&] { return puzzles->make(numbers, use_puzzle); })) return;
    throw Failure(
        fmt::format("found no {} puzzle of that difficulty under these rules. "
                    "Widen " OPTION(difficulty) ", or choose another " OPTION(size) ".",
                    to_string(size)));
  };
  return {make, puzzles->batch_size()};
}

Maker maker_of(Kind kind, bool with_signs, const GenerateOptions& generate,
               const JudgeOptions& options) {
  return with_advice([&] {
    return (generate.puzzles ? puzzle_maker : grid_maker)(kind, with_signs, generate, options);
  });
}

}  // namespace

Maker binario_maker(const GenerateOptions& generate, const JudgeOptions& options) {
  return maker_of(binario::kind, false, generate, options);
}

Maker tango_maker(const GenerateOptions& generate, const JudgeOptions& options) {
  GenerateOptions reseeded = generate;
  reseeded.seed = binario::seed_with_signs(generate.seed);
  JudgeOptions with_repeats = options;
  with_repeats.rules.allow_repeats = true;
  return maker_of(tango::kind, true, reseeded, with_repeats);
}

}  // namespace gridsieve
