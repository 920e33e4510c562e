// A sea is grown until only pools are left to add, which leaves tiny islands. Then cells of it that
// it can spare turn white, which joins those into islands of the sizes that real puzzles have.
#include "kinds/nurikabe/generator.hpp"

#include <numeric>

#include "core/board/interrupt.hpp"
#include "kinds/nurikabe/position.hpp"
#include "kinds/nurikabe/regions.hpp"
#include "kinds/nurikabe/sketch.hpp"

namespace gridsieve::nurikabe {
namespace {

void widen_islands(Lines& black, Size size, int max_clue, Random& random) {
  const int largest =
      std::min(max_clue, 4 + random.below(std::max(size.rows, size.columns) * 3 / 2 + 1));
  int to_whiten = count_cells(black, size.rows) - size.cells() * (48 + random.below(14)) / 100;
  std::vector<int> cells(size.cells());
  std::iota(cells.begin(), cells.end(), 0);
  for (int round = 0; round < 2; ++round) {
    random.shuffle(std::span(cells));
    for (const int index : cells) {
      const Cell cell{index / size.columns, index % size.columns};
      if (to_whiten <= 0 || !has_bit(black[cell.row], cell.column)) continue;
      flip(black, cell);
      if (count_cells(region_at(cell, white_cells(black, size), size.rows), size.rows) <= largest &&
          holds_together(black, cell, size)) {
        --to_whiten;
      } else {
        flip(black, cell);
      }
    }
  }
}

Board with_clues(const Lines& black, Size size, Random& random) {
  Board board{size, black};
  Lines white = white_cells(black, size);
  for (int r = 0; r < size.rows; ++r) {
    while (white[r] != 0) {
      const Lines island = region_at({r, std::countr_zero(white[r])}, white, size.rows);
      const int cells = count_cells(island, size.rows);
      add_clue(board, any_cell_of(island, cells, random), cells);
      for (int below = r; below < size.rows; ++below) white[below] &= ~island[below];
    }
  }
  return board;
}

// One try at a fault of this reason.
void aim_at(Reason reason, Board& board, Random& random) {
  const Cell cell = any_cell(board.size, random);
  const bool black = has_bit(board.ones[cell.row], cell.column);
  const bool clue = has_bit(board.clue_cells[cell.row], cell.column);
  if (reason == Reason::island_size && clue) {
    std::uint16_t& number = board.clues[clue_index(board, cell)];
    number = static_cast<std::uint16_t>(number > 1 && random.chance(0.5) ? number - 1 : number + 1);
  } else if (reason == Reason::many_clues && !black && !clue) {
    add_clue(board, cell, 1);
  } else if (reason == Reason::no_clue) {
    remove_clue(board, cell);
  } else if (reason == Reason::pool || reason == Reason::split_sea) {
    remove_clue(board, cell);
    flip(board.ones, cell);
  }
}

}  // namespace

std::optional<Board> random_grid(Size size, int max_clue, Random& random) {
  constexpr int tries = 2000;
  for (int attempt = 0; attempt < tries; ++attempt) {
    poll_interrupt();
    Lines black = grow_sea(size, random);
    widen_islands(black, size, max_clue, random);
    Board board = with_clues(black, size, random);
    if (std::ranges::all_of(board.clues, [&](int clue) { return clue <= max_clue; })) return board;
  }
  return std::nullopt;
}

void spoil(Board& board, Random& random) {
  constexpr std::array reasons{Reason::pool, Reason::no_clue, Reason::split_sea, Reason::many_clues,
                               Reason::island_size};
  constexpr int tries = 60;
  for (int round = 0; round < tries; ++round) {
    const Reason wanted = reasons[random.below(reasons.size())];
    poll_interrupt();
    for (int attempt = 0; attempt < tries; ++attempt) {
      Board spoilt = board;
      aim_at(wanted, spoilt, random);
      // Without a black cell it would be read as a starting position.
      if (spoilt.has_one() && check_finished(spoilt).reason == wanted) {
        board = spoilt;
        return;
      }
    }
  }
  // The smallest boards have room for no other fault than a clue too large for them.
  board = {board.size};
  add_clue(board, {}, board.size.cells() + 1);
}

}  // namespace gridsieve::nurikabe
