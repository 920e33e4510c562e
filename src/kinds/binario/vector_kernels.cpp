// Compiled once for each instruction set.
#include "kinds/binario/vector_rules.hpp"

namespace gridsieve::binario {
namespace {

template <class Row>
void check_givens(const Grids<Row>& puzzles, Verdict* verdicts) {
  using Axis = GivenLines<Row, std::numeric_limits<Row>::digits>;
  check_in_lanes<Axis, AllPairs<Row>>(puzzles, puzzles.size.rows, puzzles.size.columns, verdicts);
}

// Cells meet cell by cell, so the rows need no transposing. Vectors detect; plain code explains.
template <class Row>
void check_pairs(const Grids<Row>& puzzles, const Grids<Row>& solutions, Verdict* verdicts) {
  constexpr std::size_t lanes = simd::lane_count<Row>;
  const auto height = static_cast<std::size_t>(puzzles.size.rows);
  const Lanes<Row> full = splat<Row>(detail::low_bits(puzzles.size.columns));
  const auto all_agree = [&](std::size_t first) {
    Lanes<Row> wrong = splat<Row>(0);
    for (std::size_t at = first * height; at < (first + lanes) * height; at += lanes) {
      const auto load = [&](const Row* rows) { return Lanes<Row>::load_unaligned(rows + at); };
      const Lanes<Row> changed = (load(puzzles.ones) ^ load(solutions.ones)) & load(puzzles.givens);
      wrong = wrong | changed | (load(solutions.givens) ^ full);
    }
    return simd::all_set(is_zero(wrong));
  };
  for (std::size_t first = 0; first < puzzles.count; first += lanes) {
    if (first + lanes <= puzzles.count && all_agree(first)) continue;
    for (std::size_t pair = first; pair < first + lanes && pair < puzzles.count; ++pair) {
      verdicts[pair] = pair_verdict(puzzles, solutions, pair, verdicts[pair]);
    }
  }
}

// The row below is the next mask. A grid's last row has no sign below it.
template <class Row>
void check_signs(const Grids<Row>& grids, const SignMasks<Row>& signs, Verdict* verdicts) {
  constexpr std::size_t lanes = simd::lane_count<Row>;
  const auto height = static_cast<std::size_t>(grids.size.rows);
  const auto keep_their_signs = [&](std::size_t first) {
    Lanes<Row> broken = splat<Row>(0);
    for (std::size_t at = first * height; at < (first + lanes) * height; at += lanes) {
      const auto load = [&](const Row* rows) { return Lanes<Row>::load_unaligned(rows + at); };
      const Lanes<Row> row = load(grids.ones);
      Lanes<Row> right = (row ^ (row >> 1) ^ load(signs.differ[0])) & load(signs.known[0]);
      Lanes<Row> down = (row ^ load(grids.ones + 1) ^ load(signs.differ[1])) & load(signs.known[1]);
      if (grids.givens != nullptr) {
        right = right & load(grids.givens) & (load(grids.givens) >> 1);
        down = down & load(grids.givens) & load(grids.givens + 1);
      }
      broken = broken | right | down;
    }
    return simd::all_set(is_zero(broken));
  };
  for (std::size_t first = 0; first < grids.count; first += lanes) {
    if (first + lanes < grids.count && keep_their_signs(first)) continue;
    for (std::size_t grid = first; grid < first + lanes && grid < grids.count; ++grid) {
      if (verdicts[grid].reason == Reason::none)
        verdicts[grid] = first_broken_sign(grids, signs, grid);
    }
  }
}

template <class Row>
constexpr RowKernels<Row> row_kernels{check_finished<Row, AllPairs<Row>>, check_givens<Row>,
                                      check_pairs<Row>, check_signs<Row>};

}  // namespace

const Kernels Kernels::GRIDSIEVE_ISA{
    {row_kernels<std::uint16_t>, row_kernels<std::uint32_t>, row_kernels<std::uint64_t>}};

}  // namespace gridsieve::binario
