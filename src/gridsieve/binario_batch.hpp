// Many Binario puzzles of one size at once, which is several times as fast as one at a time.
//
// `givens` and `ones` hold the puzzles one after another, `size.rows` masks each, as in a Puzzle.
// Puzzle p gets result p, which does not depend on the other puzzles. Each call throws
// std::invalid_argument unless the two hold the same whole puzzles, and the results have room for
// them.
//
// These calls start no threads, and may be made from many threads at once.
#pragma once

#include <optional>
#include <span>

#include "gridsieve/binario_difficulty.hpp"

namespace gridsieve::binario {

struct BatchOptions {
  Rules rules;
  std::uint64_t max_steps = default_max_steps;
  Isa isa = best_isa();
};

/// Gives each puzzle the verdict of Solver::classify.
void prove_batch(std::span<const std::uint16_t> givens, std::span<const std::uint16_t> ones,
                 Size size, std::span<Verdict> verdicts, Level level = Level::unique,
                 const BatchOptions& options = {});
void prove_batch(std::span<const std::uint32_t> givens, std::span<const std::uint32_t> ones,
                 Size size, std::span<Verdict> verdicts, Level level = Level::unique,
                 const BatchOptions& options = {});
void prove_batch(std::span<const std::uint64_t> givens, std::span<const std::uint64_t> ones,
                 Size size, std::span<Verdict> verdicts, Level level = Level::unique,
                 const BatchOptions& options = {});

/// Gives each puzzle its difficulty, or nothing unless it is proved to have exactly one solution.
void grade_batch(std::span<const std::uint16_t> givens, std::span<const std::uint16_t> ones,
                 Size size, std::span<std::optional<Difficulty>> grades,
                 const BatchOptions& options = {});
void grade_batch(std::span<const std::uint32_t> givens, std::span<const std::uint32_t> ones,
                 Size size, std::span<std::optional<Difficulty>> grades,
                 const BatchOptions& options = {});
void grade_batch(std::span<const std::uint64_t> givens, std::span<const std::uint64_t> ones,
                 Size size, std::span<std::optional<Difficulty>> grades,
                 const BatchOptions& options = {});

}  // namespace gridsieve::binario
