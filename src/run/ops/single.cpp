#include "run/ops/single.hpp"

#include "read/formats/memory/tree.hpp"
#include "run/ops/advisor.hpp"
#include "run/ops/warnings.hpp"
#include "run/pipeline/judge.hpp"
#include "run/pipeline/memory_source.hpp"
#include "system/io/failure.hpp"
#include "system/io/option_names.hpp"

namespace gridsieve {

Single::Single(Settings settings) : config_(std::move(settings)), parser_(config_->read) {
  chunk_.input = std::make_shared<Input>(Input{.name = "grid"});
  chunk_.first = chunk_.last = true;
}

Single& Single::for_kind_of(const Datum& grid) {
  const bool is_open = !config_->read.kind_given;
  const Kind named = is_open ? kind_named_in(grid) : nullptr;
  if (named == nullptr) {
    if (is_open) check_options(config_->read.kind, config_->judge);
    return *this;
  }
  std::unique_ptr<Single>& other = for_named_kinds_[named];
  if (!other) {
    Settings settings = *config_;
    settings.read.kind = named;
    settings.read.kind_given = true;
    other = std::make_unique<Single>(std::move(settings));
  }
  return *other;
}

Record Single::only_record() const {
  std::optional<Record> only;
  chunk_.records.for_each([&](const Record& record) { only = record; });
  if (!only) throw Failure("the record does not meet " OPTION(where) ".");
  return *only;
}

void Single::refuse(const Datum& grid, const Datum* solution) const {
  Tree tree;
  const Datum solutions = solution != nullptr ? tree.list({solution, 1}) : Datum();
  const std::string advice = advice_on_stand_in(
      stand_in_for(tree.list({&grid, 1}), solution != nullptr ? &solutions : nullptr,
                   chunk_.records, config_->read),
      *config_);
  throw Failure(only_record().problem() + (advice.empty() ? "" : " ") + advice);
}

Record Single::read(const Datum& grid, const Datum* solution, Observer& observer) {
  Records& records = chunk_.records;
  records.reset({});
  parser_.parse_one(grid, solution, records);
  refuse_doubtful(records, config_->read);
  const Record record = only_record();
  // No reply may end a training loop.
  if (record.malformed() && parser_.doubts_the_reply()) return record;
  if (record.malformed()) refuse(grid, solution);

  Colours colours;
  colours.add(records);

  const Batch& batch = record.batch();
  if (colours.suspicious() || records.sightings.has_any() || batch.lacks_parts()) {
    Warnings warnings(config_, observer);
    warnings.look_at(chunk_, colours);
  }
  return record;
}

Record Single::judge(const Datum& grid, const Datum* solution, Observer& observer) {
  if (const Record record = read(grid, solution, observer); record.malformed()) return record;
  gridsieve::judge(chunk_.records, config_->judge);
  const Record record = only_record();
  if (record.malformed()) throw Failure(record.problem());
  return record;
}

}  // namespace gridsieve
