#include <algorithm>

#include "kinds/binario/scalar_rules.hpp"

namespace gridsieve::binario {
namespace {

template <class Row>
Reason given_fault(const Row* ones, const Row* givens, int index, int length, bool allow_repeats) {
  const Reason reason = line_fault(ones[index], givens[index] ^ ones[index], length);
  if (reason != Reason::none || allow_repeats || givens[index] != detail::low_bits(length)) {
    return reason;
  }
  for (int earlier = 0; earlier < index; ++earlier) {
    if (givens[earlier] == givens[index] && ones[earlier] == ones[index]) return Reason::repeat;
  }
  return Reason::none;
}

template <class Row>
Verdict check_puzzle(const Grids<Row>& puzzles, std::size_t index) {
  constexpr int bits = std::numeric_limits<Row>::digits;
  const Size size = puzzles.size;
  std::array<Row, bits> ones{};
  std::array<Row, bits> givens{};
  std::copy_n(puzzles.ones + index * size.rows, size.rows, ones.begin());
  std::copy_n(puzzles.givens + index * size.rows, size.rows, givens.begin());
  for (const Row row : givens) {
    if ((row & ~detail::low_bits(size.columns)) != 0) return {Reason::malformed};
  }
  for (int r = 0; r < size.rows; ++r) {
    const Reason why =
        given_fault(ones.data(), givens.data(), r, size.columns, puzzles.allow_repeats);
    if (why != Reason::none) return Verdict::in_row(why, r);
  }
  transpose<Row, bits>(ones.data());
  transpose<Row, bits>(givens.data());
  for (int c = 0; c < size.columns; ++c) {
    const Reason why = given_fault(ones.data(), givens.data(), c, size.rows, puzzles.allow_repeats);
    if (why != Reason::none) return Verdict::in_column(why, c);
  }
  return {};
}

template <class Row>
void check_grids(const Grids<Row>& grids, Verdict* verdicts) {
  if constexpr (sizeof(Row) == 2) {
    if (suits_all_pairs(grids.size)) return check_scalar<Row, EarlierLines<Row>>(grids, verdicts);
  }
  check_scalar<Row, LineSet<Row>>(grids, verdicts);
}

template <class Row>
void check_givens(const Grids<Row>& puzzles, Verdict* verdicts) {
  for (std::size_t i = 0; i < puzzles.count; ++i) verdicts[i] = check_puzzle(puzzles, i);
}

template <class Row>
void check_pairs(const Grids<Row>& puzzles, const Grids<Row>& solutions, Verdict* verdicts) {
  for (std::size_t i = 0; i < puzzles.count; ++i) {
    verdicts[i] = pair_verdict(puzzles, solutions, i, verdicts[i]);
  }
}

template <class Row>
void check_signs(const Grids<Row>& grids, const SignMasks<Row>& signs, Verdict* verdicts) {
  for (std::size_t i = 0; i < grids.count; ++i) {
    if (verdicts[i].valid()) verdicts[i] = first_broken_sign(grids, signs, i);
  }
}

template <class Row>
constexpr RowKernels<Row> row_kernels{check_grids<Row>, check_givens<Row>, check_pairs<Row>,
                                      check_signs<Row>};

}  // namespace

const Kernels Kernels::scalar{
    {row_kernels<std::uint16_t>, row_kernels<std::uint32_t>, row_kernels<std::uint64_t>}};

template <class Row>
Verdict first_blank(const Grids<Row>& grids, std::size_t index) {
  const Row* givens = grids.givens + index * grids.size.rows;
  for (int r = 0; r < grids.size.rows; ++r) {
    const std::uint64_t blanks = givens[r] ^ detail::low_bits(grids.size.columns);
    if (blanks != 0) return Verdict::in_cell(Reason::blank, r, std::countr_zero(blanks));
  }
  return {};
}

template <class Row>
Verdict first_broken_sign(const Grids<Row>& grids, const SignMasks<Row>& signs, std::size_t index) {
  for (int r = 0; r < grids.size.rows; ++r) {
    const std::size_t at = index * grids.size.rows + r;
    const std::size_t below = r + 1 < grids.size.rows ? at + 1 : at;
    const std::uint64_t row = grids.ones[at];
    std::uint64_t right = (row ^ row >> 1 ^ signs.differ[0][at]) & signs.known[0][at];
    std::uint64_t down = (row ^ grids.ones[below] ^ signs.differ[1][at]) & signs.known[1][at];
    if (grids.givens != nullptr) {
      right &= grids.givens[at] & grids.givens[at] >> 1;
      down &= grids.givens[at] & grids.givens[below];
    }
    if ((right | down) != 0)
      return Verdict::in_cell(Reason::sign, r, std::countr_zero(right | down));
  }
  return {};
}

template <class Row>
Verdict pair_verdict(const Grids<Row>& puzzles, const Grids<Row>& solutions, std::size_t index,
                     Verdict by_rules) {
  if (const Verdict blank = first_blank(solutions, index); !blank.valid()) return blank;
  if (!by_rules.valid()) return by_rules;
  for (int r = 0; r < puzzles.size.rows; ++r) {
    const std::size_t at = index * puzzles.size.rows + r;
    const std::uint64_t changed = (puzzles.ones[at] ^ solutions.ones[at]) & puzzles.givens[at];
    if (changed != 0) return Verdict::in_cell(Reason::given, r, std::countr_zero(changed));
  }
  return {};
}

// Instantiated here, so that no build for a newer instruction set supplies them.
template Verdict first_blank(const Grids<std::uint16_t>&, std::size_t);
template Verdict first_blank(const Grids<std::uint32_t>&, std::size_t);
template Verdict first_blank(const Grids<std::uint64_t>&, std::size_t);
template Verdict first_broken_sign(const Grids<std::uint16_t>&, const SignMasks<std::uint16_t>&,
                                   std::size_t);
template Verdict first_broken_sign(const Grids<std::uint32_t>&, const SignMasks<std::uint32_t>&,
                                   std::size_t);
template Verdict first_broken_sign(const Grids<std::uint64_t>&, const SignMasks<std::uint64_t>&,
                                   std::size_t);
template Verdict pair_verdict(const Grids<std::uint16_t>&, const Grids<std::uint16_t>&, std::size_t,
                              Verdict);
template Verdict pair_verdict(const Grids<std::uint32_t>&, const Grids<std::uint32_t>&, std::size_t,
                              Verdict);
template Verdict pair_verdict(const Grids<std::uint64_t>&, const Grids<std::uint64_t>&, std::size_t,
                              Verdict);

}  // namespace gridsieve::binario
