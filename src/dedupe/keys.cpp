#include "dedupe/keys.hpp"

#include <functional>

namespace gridsieve {

namespace {

template <class Use>
void visit_forms(const Records& records, CanonicalForms& forms, const Use& use) {
  forms.clear();
  std::vector<std::size_t> first_of_batch;
  for (const Batch& batch : records.batches()) {
    first_of_batch.push_back(forms.size());
    with_line_type(batch.shape.size, [&]<class Row>(Row) {
      const Boards& grids = batch.grids;
      const Row* marks = batch.shape.has_known() ? grids.known.as<Row>() : nullptr;
      if (batch.shape.has_clue_cells()) marks = grids.clue_cells.as<Row>();
      forms.add(Planes<Row>{grids.ones.as<Row>(), marks, batch.count, batch.shape.size},
                batch.shape.kind, grids.clues);
    });
  }

  std::uint32_t next = 0;
  records.for_each([&](const Record& record) {
    const std::uint32_t place = next++;
    if (record.malformed()) return;
    use(place, forms[first_of_batch[record.batch_number()] + record.index()]);
  });
}

}  // namespace

void for_each_form(const Records& records, CanonicalForms& forms,
                   const std::function<void(std::uint32_t place, std::string_view form)>& use) {
  visit_forms(records, forms, use);
}

void Keys::make(const Records& records) {
  for (std::vector<Numbered>& keys : keys_) keys.clear();
  visit_forms(records, forms_, [&](std::uint32_t place, std::string_view form) {
    const std::uint64_t hash = std::hash<std::string_view>{}(form);
    keys_[hash % table_count].push_back({{form, hash}, place});
  });
}

}  // namespace gridsieve
