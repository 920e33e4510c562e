#include "dedupe/keys.hpp"

#include <functional>

namespace gridsieve {

void Keys::make(const Records& records) {
  forms_.clear();
  std::vector<std::size_t> first_of_batch;
  for (const Batch& batch : records.batches()) {
    first_of_batch.push_back(forms_.size());
    with_line_type(batch.shape.size, [&]<class Row>(Row) {
      const Boards& grids = batch.grids;
      const Row* marks = batch.shape.has_known() ? grids.known.as<Row>() : nullptr;
      if (batch.shape.has_clue_cells()) marks = grids.clue_cells.as<Row>();
      forms_.add(Planes<Row>{grids.ones.as<Row>(), marks, batch.count, batch.shape.size},
                 batch.shape.kind, grids.clues);
    });
  }
  for (std::vector<Numbered>& keys : keys_) keys.clear();
  std::uint32_t next = 0;
  records.for_each([&](const Record& record) {
    const std::uint32_t place = next++;
    if (record.malformed()) return;
    const std::string_view form = forms_[first_of_batch[record.batch_number()] + record.index()];
    const std::uint64_t hash = std::hash<std::string_view>{}(form);
    keys_[hash % table_count].push_back({{form, hash}, place});
  });
}

}  // namespace gridsieve
