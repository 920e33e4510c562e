// The public batch calls: they check their arguments and pick a kernel.
#include "core/board/batch_calls.hpp"
#include "core/simd/dispatch.hpp"
#include "gridsieve/path.hpp"
#include "kinds/path/kernels.hpp"

namespace gridsieve::path {
namespace {

template <class Row>
void check_rows(std::span<const Row> rows, Size size, std::span<Verdict> verdicts,
                std::optional<Cell> hidden, Isa isa) {
  const Check<Row> kernel = simd::pick<Kernels>(isa).check.of<Row>();
  const std::size_t count = count_grids(rows.size(), size, verdicts.size());
  const Cell cell = hidden.value_or(Cell{});
  if (fits<Row>(size) && size.contains(cell)) {
    kernel({rows.data(), count, size, cell.row, hidden ? std::uint64_t{1} << cell.column : 0},
           verdicts.data());
  } else {
    std::fill_n(verdicts.begin(), count, Verdict{Reason::malformed});
  }
}

}  // namespace

void check_batch(std::span<const std::uint16_t> rows, Size size, std::span<Verdict> verdicts,
                 std::optional<Cell> hidden, Isa isa) {
  check_rows(rows, size, verdicts, hidden, isa);
}
void check_batch(std::span<const std::uint32_t> rows, Size size, std::span<Verdict> verdicts,
                 std::optional<Cell> hidden, Isa isa) {
  check_rows(rows, size, verdicts, hidden, isa);
}
void check_batch(std::span<const std::uint64_t> rows, Size size, std::span<Verdict> verdicts,
                 std::optional<Cell> hidden, Isa isa) {
  check_rows(rows, size, verdicts, hidden, isa);
}

}  // namespace gridsieve::path
