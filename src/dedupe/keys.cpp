#include "dedupe/keys.hpp"

namespace gridsieve {

namespace {

void visit_forms(const Records& records, CanonicalForms& forms, const UseForm& use) {
  forms.clear();
  ParsedRecord parsed;
  std::vector<std::size_t> first_of_batch;
  for (const Batch& batch : records.batches()) {
    first_of_batch.push_back(forms.size());
    with_line_type(batch.shape.size, [&]<class Row>(Row) {
      const Boards& grids = batch.grids;
      const Row* marks = batch.shape.has_known() ? grids.known.as<Row>() : nullptr;
      if (batch.shape.has_clue_cells()) marks = grids.clue_cells.as<Row>();
      forms.add(Planes<Row>{grids.ones.as<Row>(), marks, batch.count, batch.shape.size},
                batch.shape.kind, [&](std::size_t index) -> const Board& {
                  batch.load(index, parsed);
                  return parsed.grid;
                });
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

void for_each_form(const Records& records, By by, const JudgeOptions& options,
                   CanonicalForms& forms, const UseForm& use) {
  if (by == By::puzzle && !options.in_play) return visit_forms(records, forms, use);
  visit_forms(compared_of(records, by, options), forms, use);
}

void Keys::make(const Records& records, By by, const JudgeOptions& options) {
  for (std::vector<Numbered>& keys : keys_) keys.clear();
  for_each_form(records, by, options, forms_, [&](std::uint32_t place, std::string_view form) {
    const std::uint64_t hash = std::hash<std::string_view>{}(form);
    keys_[hash % table_count].push_back({{form, hash}, place});
  });
}

}  // namespace gridsieve
