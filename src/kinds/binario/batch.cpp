// The public batch calls: they check their arguments and pick a kernel.
#include <algorithm>

#include "core/board/batch_calls.hpp"
#include "core/simd/dispatch.hpp"
#include "kinds/binario/kernels.hpp"

namespace gridsieve::binario {
namespace {

// A tall grid's columns do not fit the caller's mask type, so its rows are widened a few at a time.
template <class Line, class Row>
void check_widened(const Grids<Row>& grids, const Kernels& kernels, Verdict* verdicts) {
  constexpr std::size_t step = 16;
  std::array<Line, step * max_side> wide;
  for (std::size_t first = 0; first < grids.count; first += step) {
    const std::size_t count = std::min(step, grids.count - first);
    std::copy_n(grids.ones + first * grids.size.rows, count * grids.size.rows, wide.begin());
    kernels.rows.of<Line>().check({wide.data(), nullptr, count, grids.size, grids.allow_repeats},
                                  verdicts + first);
  }
}

template <class Row>
void check_rows(std::span<const Row> rows, Size size, std::span<Verdict> verdicts, Rules rules,
                Isa isa) {
  constexpr int bits = std::numeric_limits<Row>::digits;
  const auto& kernels = simd::pick<Kernels>(isa);
  const Grids<Row> grids{rows.data(), nullptr, count_grids(rows.size(), size, verdicts.size()),
                         size, rules.allow_repeats};
  if (!supported(size, rules) || size.columns > bits) {
    std::fill_n(verdicts.begin(), grids.count, Verdict{Reason::malformed});
  } else if (size.rows <= bits) {
    kernels.rows.of<Row>().check(grids, verdicts.data());
  } else if (size.rows <= 32) {
    check_widened<std::uint32_t>(grids, kernels, verdicts.data());
  } else {
    check_widened<std::uint64_t>(grids, kernels, verdicts.data());
  }
}

template <class Row>
std::size_t keep_rows(std::span<Row> rows, Size size, Rules rules, Isa isa) {
  return keep_valid_grids(rows, size, [&](std::span<const Row> some, std::span<Verdict> verdicts) {
    check_rows(some, size, verdicts, rules, isa);
  });
}

}  // namespace

void check_batch(std::span<const std::uint16_t> rows, Size size, std::span<Verdict> verdicts,
                 Rules rules, Isa isa) {
  check_rows(rows, size, verdicts, rules, isa);
}
void check_batch(std::span<const std::uint32_t> rows, Size size, std::span<Verdict> verdicts,
                 Rules rules, Isa isa) {
  check_rows(rows, size, verdicts, rules, isa);
}
void check_batch(std::span<const std::uint64_t> rows, Size size, std::span<Verdict> verdicts,
                 Rules rules, Isa isa) {
  check_rows(rows, size, verdicts, rules, isa);
}

std::size_t keep_valid(std::span<std::uint16_t> rows, Size size, Rules rules, Isa isa) {
  return keep_rows(rows, size, rules, isa);
}
std::size_t keep_valid(std::span<std::uint32_t> rows, Size size, Rules rules, Isa isa) {
  return keep_rows(rows, size, rules, isa);
}
std::size_t keep_valid(std::span<std::uint64_t> rows, Size size, Rules rules, Isa isa) {
  return keep_rows(rows, size, rules, isa);
}

}  // namespace gridsieve::binario
