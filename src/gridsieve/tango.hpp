// Tango: Binario in which lines may repeat, with signs between neighbouring cells. The verdict
// `sign` names the upper or left cell of the first broken one. It comes after the faults of lines.
//
// These calls do what Binario's of the same names do. A sign past the edge of the grid is
// malformed.
#pragma once

#include "gridsieve/binario_difficulty.hpp"

namespace gridsieve::tango {

using binario::Count;
using binario::default_max_steps;
using binario::Difficulty;
using binario::DifficultyRange;
using binario::Level;
using binario::no_limit;
using binario::RowArray;
using binario::Solution;
using binario::Step;

struct Rules {
  bool allow_odd = false;
};

enum class Sign : std::uint8_t { none, equal, different };

/// The signs on one side of each cell. Bit c of element r is about the cell in row r and column c.
struct Edges {
  RowArray signs{};      ///< the cells that have one
  RowArray different{};  ///< which of those are x, and not =; other bits are ignored

  [[nodiscard]] constexpr Sign get(int row, int column) const {
    const auto r = static_cast<std::size_t>(row);
    if ((signs[r] >> column & 1U) == 0) return Sign::none;
    return (different[r] >> column & 1U) != 0 ? Sign::different : Sign::equal;
  }
  constexpr void set(int row, int column, Sign sign) {
    const auto r = static_cast<std::size_t>(row);
    const std::uint64_t cell = std::uint64_t{1} << column;
    signs[r] = sign != Sign::none ? signs[r] | cell : signs[r] & ~cell;
    different[r] = sign == Sign::different ? different[r] | cell : different[r] & ~cell;
  }
};

struct Puzzle {
  binario::Puzzle cells;
  Edges right;  ///< between a cell and the one on its right
  Edges down;   ///< between a cell and the one below it
};

/// Holds the ones of a finished grid to the rules, the signs and the givens, in that order.
[[nodiscard]] Verdict check(const Puzzle& puzzle, const RowArray& solution, Rules rules = {});

/// Keeps its memory from one puzzle to the next, so make one for each thread and reuse it.
class Solver {
 public:
  explicit Solver(Rules rules = {}, std::uint64_t max_steps = default_max_steps,
                  Isa isa = best_isa());
  Solver(Solver&& other) noexcept;
  Solver& operator=(Solver&& other) noexcept;
  ~Solver();

  [[nodiscard]] Verdict classify(const Puzzle& puzzle, Level level = Level::unique);
  [[nodiscard]] Solution solve(const Puzzle& puzzle);
  [[nodiscard]] Count count(const Puzzle& puzzle, std::uint64_t limit = no_limit);
  Count for_each_solution(const Puzzle& puzzle, const std::function<bool(const RowArray&)>& visit);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

[[nodiscard]] std::optional<Difficulty> difficulty(const Puzzle& puzzle, Rules rules = {});
[[nodiscard]] std::vector<Step> steps(const Puzzle& puzzle, Rules rules = {});

/// Many puzzles of one size. Each span holds them one after another, `size.rows` masks each.
template <RowMask Row>
struct Puzzles {
  Size size;
  std::span<const Row> givens, ones;
  std::span<const Row> right_signs, right_different;
  std::span<const Row> down_signs, down_different;
};

struct BatchOptions {
  Rules rules;
  std::uint64_t max_steps = default_max_steps;
  Isa isa = best_isa();
};

/// These give each puzzle the result of `check`, `classify` and `difficulty`. They throw
/// std::invalid_argument unless all spans hold the same whole puzzles, and the results have room.
template <RowMask Row>
void check_batch(const Puzzles<Row>& puzzles, std::type_identity_t<std::span<const Row>> solutions,
                 std::span<Verdict> verdicts, const BatchOptions& options = {});
template <RowMask Row>
void prove_batch(const Puzzles<Row>& puzzles, std::span<Verdict> verdicts,
                 Level level = Level::unique, const BatchOptions& options = {});
template <RowMask Row>
void grade_batch(const Puzzles<Row>& puzzles, std::span<std::optional<Difficulty>> grades,
                 const BatchOptions& options = {});

}  // namespace gridsieve::tango
