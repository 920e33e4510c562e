// Seeded random grids and puzzles. Each call makes what `gridsieve generate` makes as its next
// record with that seed. A generator is for one thread at a time.
#pragma once

#include <cstdint>
#include <memory>

#include "gridsieve/nurikabe_solver.hpp"
#include "gridsieve/tango.hpp"

namespace gridsieve::binario {

/// What the puzzles of a range of difficulties take in turn.
enum class Spread : std::uint8_t { techniques, levels };

/// Its calls throw std::runtime_error if they find nothing, as for a difficulty that the size
/// lacks.
class Generator {
 public:
  /// Throws std::invalid_argument for an unsupported size.
  explicit Generator(Size size, Rules rules = {}, std::uint64_t seed = 0);
  Generator(Generator&& other) noexcept;
  Generator& operator=(Generator&& other) noexcept;
  ~Generator();

  /// A valid finished grid, as a puzzle with no blank.
  [[nodiscard]] Puzzle grid();

  /// A puzzle with one solution, which its `ones` hold in full.
  [[nodiscard]] Puzzle puzzle();
  /// Without a spread, it takes the techniques in turn.
  [[nodiscard]] Puzzle puzzle(DifficultyRange range);
  [[nodiscard]] Puzzle puzzle(DifficultyRange range, Spread spread);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace gridsieve::binario

namespace gridsieve::tango {

using binario::Spread;

/// As Binario's. A finished grid has some of its signs too.
class Generator {
 public:
  explicit Generator(Size size, Rules rules = {}, std::uint64_t seed = 0);
  Generator(Generator&& other) noexcept;
  Generator& operator=(Generator&& other) noexcept;
  ~Generator();

  [[nodiscard]] Puzzle grid();
  [[nodiscard]] Puzzle puzzle();
  [[nodiscard]] Puzzle puzzle(DifficultyRange range, Spread spread = Spread::techniques);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace gridsieve::tango

namespace gridsieve::nurikabe {

/// Its calls throw std::runtime_error if they find nothing, as for a `max_clue` that is too small.
class Generator {
 public:
  /// Throws std::invalid_argument for an unsupported size.
  explicit Generator(Size size, Rules rules = {}, std::uint64_t seed = 0);
  Generator(Generator&& other) noexcept;
  Generator& operator=(Generator&& other) noexcept;
  ~Generator();

  /// A valid finished grid: its clues and its black cells.
  [[nodiscard]] Puzzle grid();

  /// Clues that have one solution.
  [[nodiscard]] Puzzle puzzle();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace gridsieve::nurikabe
