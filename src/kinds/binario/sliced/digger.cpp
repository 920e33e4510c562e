#include "kinds/binario/sliced/digger.hpp"

#include <numeric>
#include <utility>

#include "core/board/by_width.hpp"

namespace gridsieve::binario {
namespace {

// Each puzzle goes on to its next cell as soon as it has got one back or has come to rest, whatever
// the others are doing.
template <class Row>
class Digger {
 public:
  Digger(const DigTask& task, std::span<const std::uint32_t> places, Stack& stack)
      : task_(task),
        places_(places),
        stack_(stack),
        cells_(task.size.cells()),
        words_(stack.capacity() / 64),
        slices_{room_for_vectors(blanks_, cells_, stack.kernels()),
                room_for_vectors(targets_, cells_, stack.kernels())},
        tried_(places.size()) {}

  void run() {
    PuzzleSet digging = stack_.load(task_.size, task_.allow_repeats,
                                    {task_.grids.givens, task_.grids.ones}, places_);
    digging.for_each([&](int puzzle) {
      std::fill_n(rows_of(task_.grids.givens, puzzle), task_.size.rows, 0);
      toggle(cell_of(puzzle), puzzle, true);
    });
    PuzzleSet waiting;
    for (PuzzleSet done = digging; !digging.empty();) {
      stack_.kernels().restart(stack_.slices(), slices_, done);
      const PuzzleSet working = digging - waiting;
      const PuzzleSet changed =
          stack_.sweep(0, task_.top, working) | stack_.sweep(1, task_.top, working);
      PuzzleSet lacking;
      stack_.kernels().find_blank_targets(stack_.slices(), slices_, lacking);
      waiting = (waiting | (working - changed)) & lacking;
      const PuzzleSet stuck = try_harder(waiting, digging.size());
      done = (digging - lacking) | stuck;
      done.for_each([&](int puzzle) {
        if (!go_on(puzzle, stuck.has(puzzle))) digging.remove(puzzle);
      });
    }
    for (int puzzle = 0; puzzle < std::ssize(places_); ++puzzle) {
      for (int r = 0; r < task_.size.rows; ++r)
        rows_of(task_.grids.ones, puzzle)[r] &= rows_of(task_.grids.givens, puzzle)[r];
    }
  }

 private:
  // Comparing lines costs many sweeps, so puzzles at rest wait until enough others need it too.
  // Returns those that it does not help.
  PuzzleSet try_harder(PuzzleSet& waiting, int digging) {
    if (task_.allow_repeats || task_.top < Difficulty::twin) return std::exchange(waiting, {});
    const bool has_repeat = task_.top == Difficulty::repeat;
    if (waiting.size() * (has_repeat ? 2 : 5) < digging) return {};
    const PuzzleSet tried = std::exchange(waiting, {});
    return tried - (has_repeat ? stack_.apply_repeats(tried) : stack_.apply_twins(tried));
  }

  [[nodiscard]] Row* rows_of(void* plane, int puzzle) const {
    return static_cast<Row*>(plane) + std::size_t{places_[puzzle]} * task_.size.rows;
  }

  [[nodiscard]] int cell_of(int puzzle) const {
    return task_.orders[places_[puzzle] * cells_ + tried_[puzzle]];
  }

  void toggle(int cell, int puzzle, bool as_blank_too) {
    const std::size_t word = cell * words_ + puzzle / 64;
    const std::uint64_t bit = bit_at(puzzle % 64);
    slices_.targets[word] ^= bit;
    slices_.blanks[word] ^= as_blank_too ? bit : 0;
  }

  // Returns whether the puzzle has another cell to try.
  bool go_on(int puzzle, bool is_needed) {
    const int cell = cell_of(puzzle);
    toggle(cell, puzzle, is_needed);
    if (is_needed) give_back(puzzle, {cell / task_.size.columns, cell % task_.size.columns});
    if (++tried_[puzzle] == cells_) return false;
    toggle(cell_of(puzzle), puzzle, true);
    return true;
  }

  void give_back(int puzzle, Cell cell) {
    rows_of(task_.grids.givens, puzzle)[cell.row] |= static_cast<Row>(bit_at(cell.column));
    const int other = has_bit(rows_of(task_.grids.ones, puzzle)[cell.row], cell.column) ? 0 : 1;
    const Slices& slices = stack_.slices();
    const std::size_t vector = 2 * (cell.row * slices.stride + cell.column) + other;
    slices.cells[vector * words_ + puzzle / 64] &= ~bit_at(puzzle % 64);
  }

  const DigTask& task_;
  std::span<const std::uint32_t> places_;
  Stack& stack_;
  std::size_t cells_;
  std::size_t words_;  // in a vector
  std::vector<PuzzleBits> blanks_;
  std::vector<PuzzleBits> targets_;
  DigSlices slices_;
  std::vector<std::uint16_t> tried_;  // how many cells, for each puzzle
};

}  // namespace

bool is_worth_digging(std::size_t count, Size size, const Stack& stack) {
  // Beyond this, the slices and the orders of enough grids would take too much memory.
  constexpr int longest_side = 32;
  // A grid gains more from company here than in a proof, since alone it starts anew for each cell.
  return stack.is_worth_loading(2 * count, size) &&
         std::max(size.rows, size.columns) <= longest_side;
}

void dig(const DigTask& task, Stack& stack) {
  std::vector<std::uint32_t> places(task.orders.size() / task.size.cells());
  std::iota(places.begin(), places.end(), 0);
  for (std::span<const std::uint32_t> left = places; !left.empty();) {
    const std::size_t count = std::min<std::size_t>(left.size(), stack.capacity());
    with_line_type(task.size,
                   [&]<class Row>(Row) { Digger<Row>(task, left.first(count), stack).run(); });
    left = left.subspan(count);
  }
}

}  // namespace gridsieve::binario
