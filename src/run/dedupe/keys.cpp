#include "run/dedupe/keys.hpp"

namespace gridsieve {

namespace {

// Then the planes of its solutions are compared as they lie.
bool has_plain_solutions(const Batch& batch) {
  return batch.shape.has_solution() && batch.solutions.clue_starts.size() == 1 &&
         batch.shape.kind->parts.empty();
}

void visit_forms(const Records& records, By by, CanonicalForms& forms, const UseForm& use) {
  forms.clear();
  ParsedRecord parsed;
  std::vector<std::size_t> first_of_batch;
  for (const Batch& batch : records.batches()) {
    first_of_batch.push_back(forms.size());
    with_line_type(batch.shape.size, [&]<class Row>(Row) {
      const Boards& grids = by == By::solution ? batch.solutions : batch.grids;
      const auto* marks = reinterpret_cast<const Row*>(grids.second_plane());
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

void for_each_form(const Records& records, const Comparing& how, CanonicalForms& forms,
                   const UseForm& use) {
  const bool needs_no_copy = how.by == By::puzzle
                                 ? !how.options.in_play
                                 : how.by == By::solution && !how.solves_pairs &&
                                       std::ranges::all_of(records.batches(), has_plain_solutions);
  if (needs_no_copy) return visit_forms(records, how.by, forms, use);
  visit_forms(compared_of(records, how), By::puzzle, forms, use);
}

void Keys::make(const Records& records, const Comparing& how, bool with_solutions) {
  for (std::vector<Numbered>& keys : keys_) keys.clear();
  solution_count_ = 0;
  const auto add = [&](const Comparing& what, CanonicalForms& forms, bool is_compared,
                       bool is_solution) {
    for_each_form(records, what, forms, [&](std::uint32_t place, std::string_view form) {
      const std::uint64_t hash = std::hash<std::string_view>{}(form);
      keys_[hash % table_count].push_back({{form, hash}, place, is_compared, is_solution});
      solution_count_ += is_solution ? 1 : 0;
    });
  };
  const auto is_own_solution = [](const Batch& batch) {
    return batch.shape.form == Form::grid && batch.parts.empty();
  };
  const bool one_key_serves =
      how.by == By::solution ||
      (how.by == By::puzzle && std::ranges::all_of(records.batches(), is_own_solution));
  add(how, forms_, true, with_solutions && one_key_serves);
  if (with_solutions && !one_key_serves)
    add({By::solution, how.options, how.proofs}, solution_forms_, false, true);
}

}  // namespace gridsieve
