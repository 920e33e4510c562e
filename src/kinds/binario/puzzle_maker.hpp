// Random puzzles with one solution, many at a time.
#pragma once

#include <functional>

#include "gridsieve/generator.hpp"
#include "kinds/binario/generator.hpp"
#include "kinds/binario/masks.hpp"
#include "kinds/binario/sliced/stack.hpp"

namespace gridsieve::binario {

struct PuzzleOrder {
  std::optional<DifficultyRange> difficulty;  // if none, line propagation alone solves it
  Spread spread = Spread::techniques;
  bool minimal = false;
  std::uint64_t max_steps = default_max_steps;
  bool has_signs = false;
};

// The seed of the records of an order, or without one of finished grids. Different requests get
// different grids from one seed, or a model could be tested on the solutions that it was trained
// on.
std::uint64_t seed_for(std::uint64_t seed, Size size, Rules rules,
                       const PuzzleOrder* order = nullptr);

// What takes the place of a seed for Tango's records.
inline std::uint64_t seed_with_signs(std::uint64_t seed) { return mixed_with(seed, {1}); }
// Of each edge of a finished Tango grid.
inline constexpr double chance_of_a_sign = 1.0 / 6;

// Failures throw std::runtime_error, with a message for the user.
class PuzzleMaker {
 public:
  PuzzleMaker(Size size, Rules rules, const PuzzleOrder& order, std::uint64_t seed,
              Isa isa = best_isa());

  // How many puzzles are best made at once.
  [[nodiscard]] std::size_t batch_size() const;

  // Calls `use` with the puzzles of these numbers in turn. Each depends only on its number, and its
  // `ones` are its solution. Returns false, with no call, if one is not found.
  bool make(std::span<const std::uint64_t> numbers,
            const std::function<void(const Puzzle&, const Signs*)>& use);

 private:
  // A puzzle that is yet to be found.
  struct Wanted {
    std::size_t place;
    Random random;
  };

  [[nodiscard]] bool is_graded() const { return order_.difficulty.has_value(); }
  Signs* signs_at(std::vector<Signs>& all, std::size_t place) const {
    return order_.has_signs ? &all[place] : nullptr;
  }
  [[nodiscard]] bool ends_with_a_search(DifficultyRange range) const;
  // These leave in `wanted` the ones that they do not find.
  void find(std::vector<Wanted>& wanted, DifficultyRange range);
  void try_once(std::vector<Wanted>& wanted, DifficultyRange range);
  void dig_all(std::span<Wanted> wanted, Difficulty top);
  void dig_further(Puzzle& puzzle, Signs* signs, DifficultyRange range, Random& random);
  void make_room(std::size_t count);
  std::vector<Difficulty> grade_all(std::size_t count);

  Size size_;
  Rules rules_;
  PuzzleOrder order_;
  std::uint64_t seed_;
  Isa isa_;
  GridMaker grids_;
  Stack stack_;
  std::vector<DifficultyRange> shares_;  // records take them in turn
  std::vector<std::uint16_t> cell_orders_;
  // The solutions are the `ones` of finished grids.
  PuzzleMasks drafts_{size_}, draft_solutions_{size_};
  PuzzleMasks found_{size_}, solutions_{size_};
  std::vector<Signs> draft_signs_, found_signs_;  // empty unless the order has signs
};

}  // namespace gridsieve::binario
