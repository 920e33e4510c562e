// Compiled once for each instruction set.
#include "binario/vector_rules.hpp"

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

template <class Row>
constexpr RowKernels<Row> row_kernels{check_finished<Row, AllPairs<Row>>, check_givens<Row>,
                                      check_pairs<Row>};

}  // namespace

const Kernels Kernels::GRIDSIEVE_ISA{
    {row_kernels<std::uint16_t>, row_kernels<std::uint32_t>, row_kernels<std::uint64_t>}};

}  // namespace gridsieve::binario
