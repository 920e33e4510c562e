// A finished grid is drawn first. While its clues have another solution, the grid is changed where
// the two differ: a clue moves to a cell that the other has black, or a cell changes its colour.

#include "core/board/interrupt.hpp"
#include "kinds/nurikabe/generator.hpp"
#include "kinds/nurikabe/regions.hpp"
#include "kinds/nurikabe/sketch.hpp"

namespace gridsieve::nurikabe {
namespace {

// A valid finished grid, and the changes that keep it valid.
class Draft {
 public:
  Draft(Size size, int max_clue, Random& random)
      : max_clue_(max_clue), random_(random), board_{size, grow_sea(size, random)} {
    place_clues(white_cells(board_.ones, size));
  }

  [[nodiscard]] const Board& board() const { return board_; }
  // How many more clues of 1 there are than a fifth allows.
  [[nodiscard]] int excess_ones() const { return excess_ones(board_); }
  [[nodiscard]] bool is_within_max_clue() const {
    return std::ranges::all_of(board_.clues, [&](int clue) { return clue <= max_clue_; });
  }

  [[nodiscard]] Lines island_at(Cell cell) const {
    return region_at(cell, white_cells(board_.ones, board_.size), board_.size.rows);
  }

  [[nodiscard]] Cell clue_of(Cell cell) const {
    const Lines island = island_at(cell);
    int row = 0;
    while ((island[row] & board_.clue_cells[row]) == 0) ++row;
    return {row, std::countr_zero(island[row] & board_.clue_cells[row])};
  }

  void move_clue_to(Cell cell) {
    const Cell old = clue_of(cell);
    const int number = board_.clues[clue_index(board_, old)];
    remove_clue(board_, old);
    add_clue(board_, cell, number);
  }

  // Islands may join or part. Refuses a change that would break a rule, or make too many 1s.
  bool try_recolouring(Cell cell) {
    if (!can_recolour(cell)) return false;
    saved_ = board_;
    const bool was_black = has_cell(board_.ones, cell);
    Lines changed = was_black ? Lines{} : island_at(cell);
    flip(board_.ones, cell);
    if (was_black) {
      changed = island_at(cell);
    } else {
      flip(changed, cell);
      remove_clue(board_, cell);
    }
    place_clues(changed);
    // A single row starts all black, and its first island has to start as a 1.
    if (saved_.clues.empty() || excess_ones() <= std::max(excess_ones(saved_), 0)) return true;
    board_ = saved_;
    return false;
  }

 private:
  static int excess_ones(const Board& board) {
    return static_cast<int>(5 * std::ranges::count(board.clues, 1) - std::ssize(board.clues));
  }

  [[nodiscard]] bool can_recolour(Cell cell) const {
    const Size size = board_.size;
    Lines black = board_.ones;
    flip(black, cell);
    if (!has_cell(black, cell)) {
      return count_cells(region_at(cell, white_cells(black, size), size.rows), size.rows) <=
                 max_clue_ &&
             holds_together(black, cell, size);
    }
    return !has_pool_near(black, cell.row, size.rows) &&
           std::ranges::any_of(neighbours(cell), [&](Cell next) {
             return size.contains(next) && has_cell(black, next);
           });
  }

  // Gives each island among the cells one clue, in a cell that had one if it can.
  void place_clues(Lines white) {
    const int rows = board_.size.rows;
    for (int r = 0; r < rows; ++r) {
      while (white[r] != 0) {
        const Lines island = region_at({r, std::countr_zero(white[r])}, white, rows);
        Lines old{};
        for (int below = r; below < rows; ++below) {
          old[below] = island[below] & board_.clue_cells[below];
          white[below] &= ~island[below];
          for (std::uint64_t left = old[below]; left != 0; left &= left - 1)
            remove_clue(board_, {below, std::countr_zero(left)});
        }
        const int cells = count_cells(island, rows);
        const int old_count = count_cells(old, rows);
        add_clue(board_,
                 old_count > 0 ? any_cell_of(old, old_count, random_)
                               : any_cell_of(island, cells, random_),
                 cells);
      }
    }
  }

  int max_clue_;
  Random& random_;
  Board board_;
  Board saved_;
};

// A full sea leaves mostly islands of one cell. These grow, and join others.
void grow_small_islands(Draft& draft, Random& random) {
  const Size size = draft.board().size;
  std::vector<Cell> small;
  for (int round = 0; round < 4; ++round) {
    small.clear();
    for_each_clue(draft.board(), [&](Cell cell, int number) {
      if (number == 1) small.push_back(cell);
    });
    random.shuffle(std::span(small));
    for (const Cell cell : small) {
      if (draft.excess_ones() <= -std::ssize(draft.board().clues) * 2 / 5) return;
      std::array around = neighbours(cell);
      random.shuffle(std::span<Cell>(around));
      const auto is_white = [&](Cell next) {
        return size.contains(next) && !has_cell(draft.board().ones, next);
      };
      if (std::ranges::any_of(around, is_white)) continue;
      for (const Cell next : around) {
        if (size.contains(next) && draft.try_recolouring(next)) break;
      }
    }
  }
}

// Published puzzles are a little under half white.
void widen_islands(Draft& draft, Random& random) {
  const Size size = draft.board().size;
  int to_whiten =
      count_cells(draft.board().ones, size.rows) - size.cells() * (54 + random.below(6)) / 100;
  for (int tries = 0; tries < 2 * size.cells() && to_whiten > 0; ++tries) {
    const Cell cell = any_cell(size, random);
    if (has_cell(draft.board().ones, cell) && draft.try_recolouring(cell)) --to_whiten;
  }
}

// Changes the draft so that `other` no longer solves it. `pinned` has the cells that clues were
// moved to. Moving such a clue again would bring back the solution that it ruled out.
void rule_out(const Lines& other, Draft& draft, Lines& pinned, Random& random) {
  const Size size = draft.board().size;
  Lines differing{};
  Lines lost{};
  for (int r = 0; r < size.rows; ++r) {
    differing[r] = draft.board().ones[r] ^ other[r];
    lost[r] = differing[r] & other[r];
  }
  const int lost_count = count_cells(lost, size.rows);
  const auto is_free = [&](Cell cell) { return !has_cell(pinned, draft.clue_of(cell)); };
  Cell cell = any_cell_of(lost, lost_count, random);
  for (int tries = 0; tries < 3 && !is_free(cell); ++tries)
    cell = any_cell_of(lost, lost_count, random);
  if (!is_free(cell)) {
    for (int tries = 0; tries < 8; ++tries) {
      Cell changed = any_cell_of(differing, count_cells(differing, size.rows), random);
      // Often the rules let none of the differing cells change.
      if (random.chance(0.6)) changed = neighbours(changed)[random.below(4)];
      if (size.contains(changed) && draft.try_recolouring(changed)) return;
    }
  }
  draft.move_clue_to(cell);
  pinned[cell.row] |= bit_at(cell.column);
}

// False if it gives up.
bool make_unique(Draft& draft, Search& search, Random& random) {
  const Size size = draft.board().size;
  const std::uint64_t max_steps = 200 * static_cast<std::uint64_t>(size.cells());
  Board puzzle{size};
  Lines pinned{};
  for (int round = 0; round < 4 * size.cells(); ++round) {
    const Lines& black = draft.board().ones;
    puzzle.clue_cells = puzzle.known = draft.board().clue_cells;
    puzzle.clues = draft.board().clues;
    Lines other{};
    const Count count = search.run(
        {.puzzle = puzzle, .goal = {.limit = 2, .max_steps = max_steps, .guide = &black}},
        [&](const Lines& solution) {
          if (!std::ranges::equal(first_lines(solution, size.rows), first_lines(black, size.rows)))
            other = solution;
          return true;
        });
    if (count.undecided) return false;
    if (count.solutions == 1) return true;
    rule_out(other, draft, pinned, random);
  }
  return false;
}

}  // namespace

std::optional<Board> random_puzzle(Size size, int max_clue, Search& search, Random& random) {
  // Larger islands are rare in published puzzles, and make each proof far slower.
  constexpr int largest_island = 15;
  const int tries = max_clue < 2 ? 0 : std::clamp(200'000 / size.cells(), 200, 2000);
  for (int attempt = 0; attempt < tries; ++attempt) {
    Draft draft(size, std::min(max_clue, largest_island), random);
    poll_interrupt();
    grow_small_islands(draft, random);
    widen_islands(draft, random);
    if (draft.excess_ones() > 0 || !draft.is_within_max_clue() || draft.board().clues.empty())
      continue;
    if (make_unique(draft, search, random)) return draft.board();
  }
  return std::nullopt;
}

}  // namespace gridsieve::nurikabe
