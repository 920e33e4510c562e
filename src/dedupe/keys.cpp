#include "dedupe/keys.hpp"

#include <functional>

namespace gridsieve {

void Keys::make(const Records& records) {
  forms_.clear();
  std::vector<std::size_t> first_of_batch;
  for (const Batch& batch : records.batches()) {
    first_of_batch.push_back(forms_.size());
    with_line_type(batch.shape.size, [&]<class Row>(Row) {
      const Layer& layer = batch.grids;
      const Planes<Row> boards{layer.ones.as<Row>(),
                               batch.has_givens() ? layer.givens.as<Row>() : nullptr, batch.count,
                               batch.shape.size};
      forms_.add(boards, batch.shape.kind, layer.clues);
    });
  }
  keys_.clear();
  records.for_each([&](const Record& record) {
    const std::string_view form =
        record.malformed() ? "" : forms_[first_of_batch[record.batch_number()] + record.index()];
    keys_.push_back({form, std::hash<std::string_view>{}(form)});
  });
}

}  // namespace gridsieve
