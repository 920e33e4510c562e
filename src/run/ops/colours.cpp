#include "run/ops/colours.hpp"

namespace gridsieve {

void Colours::add(const Batch& batch, const Boards& boards) {
  const Size size = batch.shape.size;
  with_line_type(size, [&]<class Row>(Row) {
    for (std::size_t i = 0; i < batch.count * size.rows && !has_both(); ++i) {
      const std::uint64_t ones = boards.ones.as<Row>()[i];
      const std::uint64_t known =
          batch.shape.has_known() ? boards.known.as<Row>()[i] : low_bits(size.columns);
      zeros_ += std::popcount(known & ~ones);
      ones_ += std::popcount(ones);
      cells_ += size.columns;
    }
  });
}

void Colours::add(const Records& records) {
  for (const Batch& batch : records.batches()) {
    if (!batch.shape.kind->has_open_blanks()) continue;
    add(batch, batch.grids);
    if (batch.shape.has_solution()) add(batch, batch.solutions);
  }
}

void Colours::add(const Colours& other) {
  zeros_ += other.zeros_;
  ones_ += other.ones_;
  cells_ += other.cells_;
}

// A small puzzle may have a few givens of one colour by chance.
bool Colours::suspicious() const {
  constexpr std::uint64_t too_many_for_chance = 24;
  const std::uint64_t givens = zeros_ + ones_;
  return !has_both() && givens < cells_ &&
         (givens >= too_many_for_chance || 16 * givens >= 7 * cells_);
}

}  // namespace gridsieve
