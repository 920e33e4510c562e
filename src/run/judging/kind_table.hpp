// What the program needs of each kind. A new one is a file that defines a KindRules, and a line in
// kind_table.cpp.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/board/random.hpp"
#include "core/search/task.hpp"
#include "gridsieve/generator.hpp"
#include "read/records/records.hpp"
#include "read/spelling/read_options.hpp"

namespace gridsieve {

// These are public under Binario's name, and mean the same in every kind.
using binario::Count;
using binario::Level;
using binario::no_limit;

inline constexpr std::array<std::string_view, 4> level_names{"complete", "consistent", "solvable",
                                                             "unique"};

inline std::string_view name(Level level) { return level_names[static_cast<std::size_t>(level)]; }

// The options that choose the rules.
struct JudgeOptions {
  std::optional<Level> level;
  bool always_proves = false;  // the clues of a finished grid too, unless a level is given
  LineRules rules;
  std::uint64_t max_steps = binario::default_max_steps;
  std::optional<int> max_clue;
  std::optional<int> stars;
  std::vector<Reason> without;           // the rules that are dropped
  bool grades = false;                   // find the difficulty of each puzzle with one solution
  bool keeps_solutions = false;          // prove every bare puzzle, and keep what is found
  std::optional<NamedRange> difficulty;  // that it must have
  bool in_play = false;
  bool refuses_broken_puzzles = false;  // a record whose givens break a rule is malformed
  std::optional<Cell> hidden;
  Isa isa = Isa::scalar;
};

struct GenerateOptions {
  Size size;
  double faulty = 0;
  bool puzzles = false;
  bool minimal = false;
  std::uint64_t seed = 0;
};

// Used by one thread at a time.
struct Maker {
  using Use = std::function<void(const ParsedRecord& made)>;

  // Makes the records of these numbers in turn. Each depends only on its number and the options.
  std::function<void(std::span<const std::uint64_t> numbers, const Use& use)> make;
  std::size_t batch_size = 1;  // how many are best made at once
};

// For a kind that makes each record by itself, from a stream of random numbers of its own.
Maker one_at_a_time(
    std::uint64_t seed,
    std::function<void(Random& random, std::uint64_t number, ParsedRecord& made)> make);

// A verdict for people.
struct Explanation {
  std::string words;
  Lines marks{};  // the cells at fault
};

struct SearchLimits {
  std::uint64_t solutions = no_limit;
  std::uint64_t steps = 0;               // for each next solution
  bool stored_first = false;             // start from the record's own solution, if it has one
  std::uint64_t* steps_taken = nullptr;  // is added to, in a kind that can be mended
};

inline learning::Goal goal_of(const SearchLimits& limits, const ParsedRecord& parsed) {
  return {limits.solutions, limits.steps, limits.stored_first ? parsed.stored_solution() : nullptr};
}

// Gets the ones of each solution, and returns whether to go on.
using VisitSolution = std::function<bool(const Lines& ones)>;

// What is to be found out about the puzzles of a batch.
struct ProofOrder {
  std::uint64_t limit = 2;  // of solutions
  bool stored_first = false;
  bool wants_solutions = false;
  bool wants_grades = false;  // with a limit of 2 or more
};

struct Proof {
  Count count;
  std::optional<Grade> grade;  // of a puzzle with one solution
};

// The proofs of one batch, each at its record's index.
struct BatchProofs {
  struct Open {
    std::uint32_t index;
    bool has_advanced = false;  // the planes hold its puzzle with further cells that are forced
  };

  std::vector<Proof> proofs;
  std::vector<Open> open;  // those that still need a search
  Buffer known;
  Buffer ones;  // of the first solution, once one is found
};

struct SolvingStep {
  Rung technique;
  Place place;  // whether it reasons on a row, a column, or neither
  int line;
  std::vector<binario::Step::Filled> cells;
  std::string message;
};

// From those of the library.
template <class Step>
std::vector<SolvingStep> solving_steps(std::vector<Step> steps) {
  std::vector<SolvingStep> all;
  all.reserve(steps.size());
  for (auto& [technique, place, line, cells, message] : steps)
    all.push_back({rung_of(technique), place, line, std::move(cells), std::move(message)});
  return all;
}

// A puzzle that has been left one solution.
struct Mended {
  ParsedRecord record;
  int givens_added = 0;
  bool ran_out = false;  // of `max_steps`, in the search for fewer
  int clues_changed = 0;
};

struct KindRules {
  Kind kind;
  Level default_level;
  // So that dealing records by their solutions would leave parts empty.
  bool has_few_solutions = false;
  // Whether a count of the filled cells says something of a record.
  bool has_givens = true;
  // Its share of the options that only some kinds have, with spaces between them.
  std::string_view options;
  // The reasons of the rules that can be dropped.
  std::vector<Reason> (*droppable)() = nullptr;

  // Sets the verdicts of a batch, as far as kernels can tell.
  void (*judge)(Batch& batch, const JudgeOptions& options);
  // Gets only the verdicts that `judge` gives.
  Explanation (*explain)(const ParsedRecord& parsed, Verdict verdict, const JudgeOptions& options);
  // The first rule that a record's puzzle breaks by itself. Null if the kind has no puzzles.
  Verdict (*check_puzzle)(const ParsedRecord& parsed, const JudgeOptions& options) = nullptr;
  // The rules in force, for the summary.
  std::string (*describe_rules)(const JudgeOptions& options);
  // Throws Failure for what cannot be generated.
  Maker (*maker)(const GenerateOptions& generate, const JudgeOptions& options);
  // Finds the solutions of a record's puzzle. `visit` may be empty. Null if the kind has no solver.
  Count (*search)(const ParsedRecord& parsed, const SearchLimits& limits,
                  const JudgeOptions& options, const VisitSolution& visit) = nullptr;
  // Proves and grades what it can of these records together, and lists the others as open. If it is
  // null, all are searched one at a time. No result may depend on which way a record goes.
  void (*prove_batch)(const Batch& batch, std::span<const std::uint32_t> indices,
                      const ProofOrder& order, const JudgeOptions& options,
                      BatchProofs& found) = nullptr;
  // Empty if the kind has no grades. The two calls are for a puzzle with one solution.
  std::span<const Rung> ladder;
  Grade (*grade)(const ParsedRecord& parsed, const JudgeOptions& options) = nullptr;
  std::vector<SolvingStep> (*steps)(const ParsedRecord& parsed, const Lines& solution,
                                    const JudgeOptions& options) = nullptr;
  // Leaves a puzzle only its stored solution, or else that one. Null if further givens do that.
  std::optional<Mended> (*change_clues)(const ParsedRecord& parsed, const Lines& solution,
                                        const JudgeOptions& options) = nullptr;
  // Totals that show that a puzzle has no solution, in words, or nothing.
  std::string (*clash_of_totals)(const ParsedRecord& parsed, const JudgeOptions& options) = nullptr;
  // Null if the kind has no regions.
  bool (*has_region_in_pieces)(const Board& puzzle) = nullptr;
  // Makes the records malformed whose cells suggest that something else was meant. It needs no
  // verdicts.
  void (*refuse_doubtful)(Records& records, const ReadOptions& read) = nullptr;
};

std::span<const Kind> all_kinds();
// With commas between them.
std::string kind_names();
const KindRules& rules_of(Kind kind);
// For a kind that is defined elsewhere. No run may be under way.
void add_kind(const KindRules& rules);

inline Level level_of(Kind kind, const JudgeOptions& options) {
  return options.level.value_or(options.in_play ? Level::solvable : rules_of(kind).default_level);
}

// By default, a finished grid is judged by its rules alone.
inline bool proves_finished_grids(const JudgeOptions& options) {
  return options.level ? options.level == Level::unique : options.always_proves;
}

// What `difficulty` is for that kind, or all rungs. Throws Failure if it names another kind's
// rungs.
RungRange wanted_rungs(Kind kind, const JudgeOptions& options);
// The same as the library has it, if it is set.
template <class Range>
std::optional<Range> wanted_difficulties(Kind kind, const JudgeOptions& options) {
  if (!options.difficulty) return std::nullopt;
  const auto [easiest, hardest] = wanted_rungs(kind, options);
  using Difficulty = decltype(Range::easiest);
  return Range{difficulty_of<Difficulty>(easiest), difficulty_of<Difficulty>(hardest)};
}

Explanation explain(const ParsedRecord& parsed, Verdict verdict, const JudgeOptions& options);

// Why the record's puzzle cannot be answered, or nothing.
std::string fault_of_puzzle(const ParsedRecord& parsed, const JudgeOptions& options);

void refuse_doubtful(Records& records, const ReadOptions& read);

bool has_option(Kind kind, std::string_view option);
// These throw Failure for an option that only other kinds have.
void require_option(Kind kind, std::string_view option, bool is_given = true);
void check_options(Kind kind, const JudgeOptions& options);
// For an operation that makes or mends puzzles. Throws Failure if a rule is dropped.
void require_all_rules(const JudgeOptions& options);

}  // namespace gridsieve
