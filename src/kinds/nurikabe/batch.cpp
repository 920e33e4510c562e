// The public calls, and the rules that need only the clues.
#include <bit>

#include "core/board/batch_calls.hpp"
#include "core/board/board.hpp"
#include "core/simd/dispatch.hpp"
#include "gridsieve/nurikabe.hpp"
#include "kinds/nurikabe/kernels.hpp"

namespace gridsieve::nurikabe {
namespace {

template <class Row>
std::size_t count_cells_in(std::span<const Row> rows) {
  std::size_t count = 0;
  for (const Row row : rows) count += count_bits(row);
  return count;
}

template <class Row>
Verdict check_start(std::span<const Row> cells, std::span<const std::uint16_t> clues, Size size) {
  if (std::ranges::any_of(cells, [&](Row row) { return row > detail::low_bits(size.columns); }))
    return {Reason::malformed};
  for (int r = 0; r < size.rows; ++r) {
    const std::uint64_t touching =
        cells[r] & (cells[r] >> 1 | (r + 1 < size.rows ? cells[r + 1] : 0));
    if (touching != 0) return Verdict::in_cell(Reason::clues_touch, r, std::countr_zero(touching));
  }
  int white = 0;
  for (const int clue : clues) white += std::max(clue, 1);
  return white > size.cells() ? Verdict{Reason::clue_sum} : Verdict{};
}

template <class Row>
Verdict check_max_clue(std::span<const Row> cells, const std::uint16_t* clue, int max_clue) {
  for (int r = 0; r < std::ssize(cells); ++r) {
    for (std::uint64_t left = cells[r]; left != 0; left &= left - 1, ++clue) {
      if (*clue != any_size && *clue > max_clue)
        return Verdict::in_cell(Reason::max_clue, r, std::countr_zero(left));
    }
  }
  return {};
}

}  // namespace

template <RowMask Row>
void check_batch(const Grids<Row>& grids, std::span<Verdict> verdicts, Rules rules, Isa isa) {
  const Check<Row> kernel = simd::pick<Kernels>(isa).check.of<Row>();
  const bool finished = rules.stage == Stage::finished;
  const std::size_t count = count_grids(grids.clue_cells.size(), grids.size, verdicts.size());
  if ((finished && grids.black.size() != grids.clue_cells.size()) ||
      count_cells_in(grids.clue_cells) != grids.clues.size()) {
    throw std::invalid_argument(
        "gridsieve: the black cells, clue cells and clues are not of the same grids");
  }
  if (!fits<Row>(grids.size)) {
    std::fill_n(verdicts.begin(), count, Verdict{Reason::malformed});
    return;
  }
  if (finished)
    kernel({grids.black.data(), grids.clue_cells.data(), grids.clues.data(), count, grids.size},
           verdicts.data());
  const bool limited = rules.max_clue < Rules{}.max_clue;
  std::size_t next_clue = 0;
  for (std::size_t g = 0; g < count && (limited || !finished); ++g) {
    const auto cells = grids.clue_cells.subspan(g * grids.size.rows, grids.size.rows);
    const auto clues = grids.clues.subspan(next_clue, count_cells_in(cells));
    next_clue += clues.size();
    if (!finished) verdicts[g] = check_start(cells, clues, grids.size);
    if (!limited || verdicts[g].reason == Reason::malformed) continue;
    if (const Verdict too_large = check_max_clue(cells, clues.data(), rules.max_clue);
        !too_large.valid())
      verdicts[g] = too_large;
  }
}

template <RowMask Row>
Verdict check(const Grids<Row>& grid, Rules rules) {
  if (std::ssize(grid.clue_cells) != grid.size.rows)
    throw std::invalid_argument("gridsieve: the row masks are not one grid");
  Verdict verdict;
  // A single board would leave all lanes but one empty.
  check_batch(grid, {&verdict, 1}, rules, Isa::scalar);
  return verdict;
}

template Verdict check(const Grids<std::uint16_t>&, Rules);
template Verdict check(const Grids<std::uint32_t>&, Rules);
template Verdict check(const Grids<std::uint64_t>&, Rules);
template void check_batch(const Grids<std::uint16_t>&, std::span<Verdict>, Rules, Isa);
template void check_batch(const Grids<std::uint32_t>&, std::span<Verdict>, Rules, Isa);
template void check_batch(const Grids<std::uint64_t>&, std::span<Verdict>, Rules, Isa);

}  // namespace gridsieve::nurikabe
