#include "run/pipeline/joiner.hpp"

#include <fmt/format.h>
#include <utility>
#include "read/formats/format.hpp"
#include "read/formats/table/fields.hpp"

namespace gridsieve {
namespace {

// A field that a puzzle lacks may be beside its solution, as the name of a model is.
void take_lacking_values(std::span<const KeptValue> values, const Record& puzzle, Records& joined) {
  if (values.empty()) return;
  std::vector<KeptValue>& own = joined.kept_values[puzzle.line_in_chunk()];
  own.resize(values.size());
  for (std::size_t i = 0; i < own.size(); ++i) {
    if (!own[i].exists) own[i] = values[i];
  }
}

// Reads a record of the file as the solution of a puzzle.
class SolutionReader {
 public:
  explicit SolutionReader(const ReadOptions& options) : options_(options) {}

  // Returns why that is in doubt, or nothing.
  std::string read(const Record& record, bool has_fields, ParsedRecord& parsed) {
    parsed.grid = parsed.puzzle();
    lacked_an_origin = false;
    if (!record.skipped() && !record.malformed()) {
      record.load(stored_);
      parsed.solution = stored_.shape.has_solution() ? stored_.solution : stored_.grid;
      parsed.solution.parts.clear();
      make_pair(parsed, true, trim(record.bytes()), options_.alphabet, storage_);
      if (options_.has_replies && parsed.shape.has_solution()) unmask(parsed);
      return {};
    }
    // It is not known which part of a damaged record was the solution.
    if (record.malformed() && has_fields) return record.problem();
    const Value text(record.skipped() ? record.kept_text() : trim(record.bytes()));
    if (options_.has_replies) {
      lacked_an_origin = replies_.read(text, parsed) && replies_.lacked_an_origin();
      return replies_.doubt();
    }
    values_.next_record();
    make_pair(parsed, values_.read_solution(text, parsed.solution, parsed.shape.size), text.text,
              options_.alphabet, storage_);
    const bool is_list =
        !parsed.shape.has_solution() && !options_.origin && values_.as_list_of_cells(text);
    return is_list ? words_on_cells_without_origin() : "";
  }

  bool lacked_an_origin = false;

 private:
  const ReadOptions options_;
  BoardBuilder builder_{options_};
  ValueReader values_{builder_};
  ReplyReader replies_{options_};
  ParsedRecord stored_;
  std::string storage_;
};

}  // namespace

void Joiner::take_solutions(Chunk& chunk, Slot& slot) {
  slot.solutions.clear();
  if (!chunk.input->kind) return;
  if (chunk.first) file_.open(chunk.input->kind);
  chunk.records.records_before += further_replies_;
  chunk.records.for_each_in(Shard{}, [&](const Record& record) {
    const auto& solution = slot.solutions.emplace_back(file_.take(*chunk.input, record));
    if (!record.skipped() && !record.malformed()) further_replies_ += solution->further.size();
  });
  if (chunk.last && chunk.fault.empty()) file_.require_all_taken();
}

void Joiner::join(Chunk& chunk, Slot& slot) const {
  if (slot.solutions.empty()) return;
  Records& records = chunk.records;
  Records& joined = slot.joined;
  joined.start_like(records);
  SolutionReader reader(file_.options());
  ParsedRecord parsed;
  records.for_each_in(Shard{}, [&, next = slot.solutions.begin()](const Record& record) mutable {
    const auto& solution = *next++;
    if (record.skipped() || record.malformed()) return joined.add_again(record);
    if (!file_.options().kept_fields.empty())
      take_lacking_values(solution->record.kept_values(), record, joined);
    const auto add = [&](const Record& its) {
      record.load(parsed);
      joined.sightings.text_within_records |= parsed.shape.has_puzzle_and_solution();
      const std::string doubt =
          reader.read(its, solution->owner->input->reader->options.format->has_fields, parsed);
      if (reader.lacked_an_origin)
        joined.sightings.add(Sight::list_of_marks, record.line_in_chunk());
      if (doubt.empty()) return joined.add_again(record, &parsed);
      joined.add_again(record,
                       Problem{fmt::format("in {}:{}, {}", file_.name(), its.line(), doubt)});
    };
    add(solution->record);
    std::ranges::for_each(solution->further, add);
  });
  // The solutions are named, so it is no matter that a field is empty.
  joined.sightings.firsts[static_cast<std::size_t>(Sight::empty_solution)].reset();
  std::swap(records, joined);
  slot.solutions.clear();
}

std::vector<Step> Joiner::steps() {
  return {
      {"solutions", Stage::Order::serial,
       [this](Chunk& chunk) { take_solutions(chunk, slots_[chunk.slot]); }},
      {"join", Stage::Order::parallel, [this](Chunk& chunk) { join(chunk, slots_[chunk.slot]); }}};
}

}  // namespace gridsieve
