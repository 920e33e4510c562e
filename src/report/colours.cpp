#include "report/colours.hpp"

namespace gridsieve {

void Colours::add(const Records& records) {
  for (const Batch& batch : records.batches()) {
    if (batch.shape.kind != Kind::binario) continue;
    const Size size = batch.shape.size;
    with_line_type(size, [&]<class Row>(Row) {
      for (std::size_t i = 0; i < batch.count * size.rows && !(zero && one); ++i) {
        const std::uint64_t ones = batch.grids.ones.as<Row>()[i];
        const std::uint64_t givens =
            batch.has_givens() ? batch.grids.givens.as<Row>()[i] : low_bits(size.columns);
        add({(givens & ~ones) != 0, ones != 0, givens != low_bits(size.columns)});
      }
    });
  }
}

}  // namespace gridsieve
