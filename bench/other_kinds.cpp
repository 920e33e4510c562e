// The Nurikabe and path batch calls, beside their cell-by-cell references.
#include <map>

#include "core/board/by_width.hpp"
#include "gridsieve/nurikabe.hpp"
#include "gridsieve/path.hpp"
#include "kinds/nurikabe/generator.hpp"
#include "kinds/path/generator.hpp"
#include "reference/path.hpp"
#include "suite.hpp"
#include "support/boards.hpp"

namespace gridsieve::bench {
namespace {

// Nothing for the reference.
using Runner = std::optional<Isa>;

// Valid boards, which are the most work. The snake is one sea that winds up and down.
const std::vector<Board>& nurikabe_pool(int side, bool snake) {
  static std::map<std::pair<int, bool>, std::vector<Board>> pools;
  std::vector<Board>& pool = pools[{side, snake}];
  Random random(side);
  while (std::ssize(pool) < (is_smoke_run() ? 4 : 200'000 / (side * side))) {
    Board board{{side, side}};
    for (int r = 0; snake && r < side; ++r)
      board.ones[r] = r % 2 == 0 ? low_bits(side) : bit_at(r % 4 == 1 ? side - 1 : 0);
    board.ones = transposed(board.ones, board.size);
    board.clue_cells[1] = snake ? ~board.ones[1] & low_bits(side) : 0;
    board.clues.assign(std::popcount(board.clue_cells[1]), static_cast<std::uint16_t>(side - 1));
    pool.push_back(snake ? board : nurikabe::random_grid({side, side}, UINT16_MAX, random).value());
  }
  return pool;
}

void measure_nurikabe(benchmark::State& state, const std::vector<Board>& boards, Runner isa) {
  std::vector<Verdict> verdicts(boards.size(), Verdict{Reason::malformed});
  std::vector<reference::Nurikabe> plain;
  std::transform(boards.begin(), boards.end(), std::back_inserter(plain), plain_nurikabe);
  with_line_type(boards[0].size, [&]<class Row>(Row) {
    NurikabeArrays<Row> arrays;
    for (const Board& board : boards) arrays.add(board);
    measure(state, boards.size(), [&] {
      if (isa)
        return check_batch(
            nurikabe::Grids<Row>{boards[0].size, arrays.black, arrays.clue_cells, arrays.clues},
            verdicts, {}, *isa);
      for (std::size_t b = 0; b < plain.size(); ++b)
        verdicts[b] = {reference::nurikabe_verdict(plain[b]) == "valid" ? Reason::none
                                                                        : Reason::pool};
    });
  });
  require(std::all_of(verdicts.begin(), verdicts.end(),
                      [](Verdict verdict) { return verdict.valid(); }),
          "a Nurikabe verdict");
}

void measure_paths(benchmark::State& state, int side, Runner isa) {
  const Size size{side, side};
  Random random(side);
  std::vector<std::uint64_t> masks;
  std::vector<reference::Cells> cells;
  std::vector<Verdict> expected;
  while (cells.size() < 1024) {
    Lines rows = path::random_matrix(size, {}, random);
    expected.push_back({random.chance(0.5) ? Reason::none : Reason::no_path});
    if (!expected.back().valid()) path::spoil(rows, size, {}, random);
    masks.insert(masks.end(), rows.begin(), rows.begin() + side);
    cells.push_back(cells_of(rows, size));
  }
  std::vector<Verdict> verdicts(cells.size());
  with_mask_of(side, [&]<class Row>(Row) {
    const std::vector<Row> rows(masks.begin(), masks.end());
    measure(state, cells.size(), [&] {
      if (isa) return path::check_batch(rows, size, verdicts, {}, *isa);
      for (std::size_t m = 0; m < cells.size(); ++m)
        verdicts[m] = {reference::has_path(cells[m]) ? Reason::none : Reason::no_path};
    });
  });
  require(verdicts == expected, "a path verdict");
}

}  // namespace

void add_other_kind_benchmarks() {
  std::vector<Runner> runners{std::nullopt};
  for (const Isa isa : back_ends()) runners.emplace_back(isa);
  for (const Runner isa : runners) {
    const std::string_view runner = isa ? name(*isa) : "reference";
    for (const int side : {10, 50}) {
      add({"nurikabe", runner, std::to_string(side)}, [=](benchmark::State& state) {
        measure_nurikabe(state, nurikabe_pool(side, false), isa);
      });
    }
    add({"nurikabe", runner, "snake"},
        [=](benchmark::State& state) { measure_nurikabe(state, nurikabe_pool(64, true), isa); });
    for (const int side : {16, 50}) {
      add({"path", runner, std::to_string(side)},
          [=](benchmark::State& state) { measure_paths(state, side, isa); });
    }
  }
}

}  // namespace gridsieve::bench
