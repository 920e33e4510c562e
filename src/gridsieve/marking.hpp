// The marking kinds: Hitori, Star Battle, Akari, Nonogram, Kakurasu and Tents. An answer marks some
// cells, and is given as a mask for each row.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "gridsieve/binario_solver.hpp"
#include "gridsieve/isa.hpp"
#include "gridsieve/marking_difficulty.hpp"

namespace gridsieve::marking {

// These mean what they do for Binario.
using binario::Count;
using binario::default_max_steps;
using binario::no_limit;
using binario::RowArray;
using binario::Solution;

struct Making;

/// In `Arrays::cells`, a cell without a number. In the counts or sums of lines, one without a clue.
inline constexpr int blank = -1;
/// In `Arrays::cells`, a wall without a number, a tree or a hole.
inline constexpr int wall = -2;

/// A puzzle as numbers. What its kind does not have stays empty.
struct Arrays {
  Size size;
  /// In reading order: Hitori's numbers, the regions, Akari's walls, or the trees.
  std::span<const int> cells{};
  /// The number beside each line. In a Nonogram, the runs of each line and then a 0.
  std::span<const int> rows{};
  std::span<const int> columns{};
  int stars = 1;
};

struct BatchOptions {
  std::uint64_t max_steps = default_max_steps;
  Isa isa = best_isa();
};

/// It cannot be changed, and its copies share their memory.
class Puzzle {
 public:
  /// The kind is named as for the program's `--kind`, and the text is as in the format `lines`.
  /// Throws std::invalid_argument, which says what is wrong.
  Puzzle(std::string_view kind, std::string_view text);
  /// It copies the numbers, and throws likewise.
  Puzzle(std::string_view kind, const Arrays& arrays);

  /// The same puzzle without the rule that has this reason, as under the program's `--without`.
  /// Throws std::invalid_argument for `blocked`, or for a reason that its kind does not have.
  [[nodiscard]] Puzzle without(Reason reason) const;

  [[nodiscard]] std::string_view kind() const;
  [[nodiscard]] Size size() const;
  [[nodiscard]] std::string to_text() const;
  /// Equal exactly for puzzles that are equal once turned or mirrored, as far as the kind's rules
  /// allow, and once regions and Hitori's numbers are renamed. The program's key is its hash.
  [[nodiscard]] std::string canonical_form() const;

  /// The first rule that the marks break. They are malformed if one is off the board.
  [[nodiscard]] Verdict check(const RowArray& marks) const;

  /// Valid if it has exactly one solution. These and the next may be called on any threads at once.
  [[nodiscard]] Verdict classify(std::uint64_t max_steps = default_max_steps) const;
  [[nodiscard]] Solution solve(std::uint64_t max_steps = default_max_steps) const;
  /// Counts solutions until there are `limit`.
  [[nodiscard]] Count count(std::uint64_t limit = no_limit,
                            std::uint64_t max_steps = default_max_steps) const;
  /// Calls `visit` with each solution until it returns false.
  Count for_each_solution(const std::function<bool(const RowArray&)>& visit,
                          std::uint64_t max_steps = default_max_steps) const;

  /// Nothing unless the puzzle is proved to have exactly one solution.
  [[nodiscard]] std::optional<Difficulty> difficulty(const BatchOptions& options = {}) const;
  /// Each is of the lowest rung that applies. None unless the puzzle has a difficulty.
  [[nodiscard]] std::vector<Step> steps(std::uint64_t max_steps = default_max_steps) const;

 private:
  friend class Batch;
  friend void prove_batch(std::span<const Puzzle>, std::span<Verdict>, const BatchOptions&);
  friend std::pair<Puzzle, RowArray> generate(std::string_view, Size, Making);
  struct State;
  explicit Puzzle(std::shared_ptr<const State> state) : state_(std::move(state)) {}
  std::shared_ptr<const State> state_;
};

/// Gives each puzzle the verdict of `classify`. They may be of any kinds and sizes. Throws
/// std::invalid_argument if there are too few verdicts.
void prove_batch(std::span<const Puzzle> puzzles, std::span<Verdict> verdicts,
                 const BatchOptions& options = {});

/// The same for `difficulty`.
void grade_batch(std::span<const Puzzle> puzzles, std::span<std::optional<Difficulty>> grades,
                 const BatchOptions& options = {});

/// Puzzles of one kind and size, each with an answer, packed to be checked together.
class Batch {
 public:
  Batch();
  Batch(Batch&& other) noexcept;
  Batch& operator=(Batch&& other) noexcept;
  ~Batch();

  /// Throws std::invalid_argument for another kind, size or rules than the first's, or a mark off
  /// the board.
  void add(const Puzzle& puzzle, const RowArray& marks);
  [[nodiscard]] std::size_t size() const;
  /// Throws std::invalid_argument if there are too few verdicts.
  void check(std::span<Verdict> verdicts, Isa isa = best_isa()) const;

 private:
  struct State;
  std::unique_ptr<State> state_;
};

struct Making {
  std::uint64_t seed = 0;
  std::uint64_t number = 0;  ///< the program makes this record in that place, counting from 0
  bool unique = true;        ///< if not, the puzzle may have other solutions
  int stars = 1;             ///< for Star Battle
  /// The numbers take its rungs in turn. Without it, a puzzle needs no `search` if its size allows.
  std::optional<DifficultyRange> difficulty{};
};

/// A puzzle and its solution. Throws std::invalid_argument if none is found.
[[nodiscard]] std::pair<Puzzle, RowArray> generate(std::string_view kind, Size size, Making making);

}  // namespace gridsieve::marking
