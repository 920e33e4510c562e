// What the program needs of each kind. A new kind is a file that defines a KindRules, and a line in
// kind_table.cpp.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "grid/random.hpp"
#include "gridsieve/binario_solver.hpp"
#include "records/records.hpp"

namespace gridsieve {

using binario::Level;

inline constexpr std::array<std::string_view, 4> level_names{"complete", "consistent", "solvable",
                                                             "unique"};

inline std::string_view name(Level level) { return level_names[static_cast<std::size_t>(level)]; }

// The rule flags.
struct JudgeOptions {
  std::optional<Level> level;
  binario::Rules rules;
  std::uint64_t max_steps = binario::default_max_steps;
  std::optional<int> max_clue;
  std::optional<Cell> hidden;
  Isa isa = Isa::scalar;
};

struct GenerateOptions {
  Size size;
  double faulty = 0;
  bool puzzles = false;
  bool minimal = false;
};

// Makes a record from its own stream of random numbers. Used by one thread at a time.
using Maker = std::function<void(Random& random, Entry& entry)>;

// A verdict for people.
struct Explanation {
  std::string words;
  Lines marks{};  // the cells at fault
};

struct KindRules {
  Level default_level;

  // Throws Failure for flags that do not go with the kind.
  void (*check_options)(const JudgeOptions& options);
  // Sets the verdicts of a batch, as far as kernels can tell.
  void (*judge)(Batch& batch, const JudgeOptions& options);
  // Gets a verdict other than `undecided` and the faults of solutions.
  Explanation (*explain)(const Entry& entry, Verdict verdict, const JudgeOptions& options);
  // The rules in force, for the summary.
  std::string (*describe_rules)(const JudgeOptions& options);
  // Throws Failure for what cannot be generated.
  Maker (*maker)(const GenerateOptions& generate, const JudgeOptions& options);
};

extern const KindRules binario_rules, nurikabe_rules, path_rules;

const KindRules& rules_of(Kind kind);

inline Level level_of(Kind kind, const JudgeOptions& options) {
  return options.level.value_or(rules_of(kind).default_level);
}

Explanation explain(const Entry& entry, Verdict verdict, const JudgeOptions& options);

// Throws Failure if a flag of another kind was `given`.
void refuse_flag(bool given, std::string_view flag, Kind its_kind);
void refuse_binario_flags(const JudgeOptions& options);

}  // namespace gridsieve
