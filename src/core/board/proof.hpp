// How a count of solutions becomes a verdict, in any kind.
#pragma once

#include "gridsieve/binario_solver.hpp"

namespace gridsieve {

// verdict.cpp asserts that no reason comes after this one.
inline constexpr std::size_t reason_count = static_cast<std::size_t>(Reason::alone) + 1;

// At the level `solvable` or `unique`.
constexpr std::uint64_t solutions_to_prove(binario::Level level) {
  return level == binario::Level::unique ? 2 : 1;
}

constexpr Verdict verdict_of(binario::Count count) {
  if (count.undecided) return {Reason::undecided};
  if (count.solutions == 0) return {Reason::no_solution};
  return count.solutions == 1 ? Verdict{} : Verdict{Reason::many_solutions};
}

}  // namespace gridsieve
