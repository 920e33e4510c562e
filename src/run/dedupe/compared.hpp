#pragma once

#include "run/judging/chunk_proofs.hpp"

namespace gridsieve {

// What of a record is compared.
enum class By : std::uint8_t { puzzle, solution, clues };
inline constexpr std::array<std::string_view, 3> by_names{"puzzle", "solution", "clues"};

struct Comparing {
  By by;
  const JudgeOptions& options;
  const ChunkProofs* proofs = nullptr;  // with the solutions of all the bare puzzles, if known
  bool solves_pairs = false;            // as bare puzzles are, whatever solution they have
};

// What is compared of each record, as a record; a malformed one where there is none. A bare puzzle
// is solved for its solution, on all threads, and has none unless there is exactly one.
Records compared_of(const Records& records, const Comparing& how);

}  // namespace gridsieve
