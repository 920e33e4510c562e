// Nurikabe. Every cell that is not black is white, and cells connect by their edges. In a finished
// grid the black cells are one sea with no 2x2 pool, and each white island holds one clue, which
// is its size. A verdict names the first of these reasons that applies, and its first cell in
// reading order:
//   finished  max_clue, black_clue, pool, no_clue, split_sea, many_clues, island_size
//   start     max_clue, clues_touch, clue_sum
//
// These calls start no threads, allocate nothing, need no padding or alignment, and may be made
// from many threads at once.
#pragma once

#include <cstdint>
#include <limits>
#include <span>

#include "gridsieve/isa.hpp"
#include "gridsieve/size.hpp"
#include "gridsieve/verdict.hpp"

namespace gridsieve::nurikabe {

/// The clue `?`, which fits an island of any size.
inline constexpr std::uint16_t any_size = 0;

/// One or more grids of one size, one after another.
template <RowMask Row>
struct Grids {
  Size size;
  std::span<const Row> black;       ///< `size.rows` masks a grid; unused for starting positions
  std::span<const Row> clue_cells;  ///< likewise: the cells that hold a clue
  std::span<const std::uint16_t> clues;  ///< a number for each of those cells, in reading order
};

enum class Stage : std::uint8_t { finished, start };

struct Rules {
  Stage stage = Stage::finished;
  int max_clue = std::numeric_limits<std::uint16_t>::max();
};

/// Checks one grid. Throws std::invalid_argument unless the spans hold exactly one.
template <RowMask Row>
[[nodiscard]] Verdict check(const Grids<Row>& grid, Rules rules = {});

/// Grid g gets `verdicts[g]`. Throws std::invalid_argument unless the spans hold the same whole
/// grids and `verdicts` has room for them.
template <RowMask Row>
void check_batch(const Grids<Row>& grids, std::span<Verdict> verdicts, Rules rules = {},
                 Isa isa = best_isa());

}  // namespace gridsieve::nurikabe
