// Judging, the small search and the ladder, as each back end provides them for each width of plane.
#pragma once

#include <cstddef>
#include <type_traits>

#include "gridsieve/marking_difficulty.hpp"
#include "kinds/marking/layers.hpp"
#include "kinds/marking/rule.hpp"

namespace gridsieve::marking {

// Where the small search stood when its budget ran out.
struct Handover {
  struct Turn {
    std::uint8_t row;
    std::uint8_t column;
    bool is_mark;
    bool is_second;  // all the solutions with the other value are known
  };

  // What holds in every solution that is left.
  std::uint64_t marked[max_side];
  std::uint64_t possible[max_side];
  std::uint64_t paired[max_side];
  // The way that it had taken from there.
  Turn turns[max_side * max_side];
  int turn_count;
};

struct SmallSearch {
  std::uint64_t limit;   // of solutions
  std::uint64_t budget;  // of guesses, for each next solution
  RowMasks guide;        // values to guess first, or null
  // Gets each solution, and returns whether to go on. It may be null, and so may `handover`.
  bool (*visit)(void* context, const std::uint64_t* marks);
  void* context;
  Handover* handover;
};

struct SmallCount {
  std::uint64_t solutions;
  bool is_over_budget;
  std::uint64_t passes;  // over the rules: a measure of work that is the same on every back end
};

struct Climb {
  RowMasks solution;
  Difficulty top;
  std::uint64_t most_passes;  // after which it supposes no more
  std::uint64_t* left_open;   // gets the rows of the cells that it did not decide; it may be null
  void (*poll)();             // throws to end long work
};

struct Climbed {
  Difficulty difficulty;  // `search` if a cell is left open
  int rounds;             // that decided a cell before anything was supposed
  std::uint64_t passes;
};

// Part of the way to a solution, where a round decides no more.
struct Position {
  RowMasks solution;
  RowMasks decided;
  int most_rounds;  // that may follow from supposing a cell
  void (*poll)();
};

// Each call works in `memory`, which it finds in any state and leaves in any.
struct PlaneKernels {
  static constexpr std::size_t alignment = 64;

  std::size_t memory_bytes;
  Verdict (*judge)(const Clues& clues, RuleSet rules, RowMasks marks, void* memory);
  SmallCount (*search)(const Clues& clues, RuleSet rules, const SmallSearch& order, void* memory);
  Climbed (*climb)(const Clues& clues, RuleSet rules, const Climb& order, void* memory);
  // A cell whose wrong value breaks a condition. It starts to look in the row of `found`.
  bool (*find_refuted)(const Clues& clues, RuleSet rules, const Position& position, Cell& found,
                       void* memory);
};

struct Kernels {
  // For sides up to 8, and up to 16, and each of the usual rule sets. A back end may have none.
  PlaneKernels small[2][std::extent_v<decltype(usual_rule_sets)>];
  // For sides up to 32, and up to 64, and any rules.
  PlaneKernels large[2];

  static const Kernels scalar, sse4, avx2, neon;
};

}  // namespace gridsieve::marking
