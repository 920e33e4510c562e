#include "pipeline/joiner.hpp"

#include <fmt/format.h>
#include <utility>
#include "formats/format.hpp"
#include "formats/table/fields.hpp"
#include "io/escape.hpp"
#include "io/option_names.hpp"
#include "io/wording.hpp"

namespace gridsieve {
namespace {

bool has_fields(const Chunk& chunk) { return chunk.input->reader->options.format->has_fields; }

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

  void read(const Record& record, ParsedRecord& parsed) {
    parsed.grid = parsed.puzzle();
    if (!record.skipped() && !record.malformed()) {
      record.load(stored_);
      parsed.solution = stored_.shape.has_solution() ? stored_.solution : stored_.grid;
      if (parsed.shape.kind->is_marking()) parsed.solution.parts.clear();
      make_pair(parsed, true, {}, options_.alphabet, storage_);
      if (options_.has_replies && parsed.shape.has_solution()) unmask(parsed);
      return;
    }
    const std::string_view text = record.skipped() ? record.kept_text() : trim(record.bytes());
    if (options_.has_replies) return answers_.read(text, parsed);
    values_.next_record();
    make_pair(parsed, values_.read_solution(Value(text), parsed.solution, parsed.shape.size), text,
              options_.alphabet, storage_);
  }

 private:
  const ReadOptions& options_;
  BoardBuilder builder_{options_};
  ValueReader values_{builder_};
  AnswerReader answers_{options_};
  ParsedRecord stored_;
  std::string storage_;
};

}  // namespace

Joiner::Joiner(const std::string& path, ReadOptions read, const RunOptions& run,
               const std::atomic<bool>& stopping)
    : name_(for_terminal(path)),
      read_(std::move(read)),
      run_(run),
      stopping_(stopping),
      source_(ByteSource::files({path})),
      slots_(slot_count(run.threads)) {}

// The file is opened only once the input has shown the kind.
bool Joiner::read_more(Kind kind) {
  if (!std::exchange(is_started_, true)) {
    read_.change_kind(kind);
    read_.kind_given = true;
    source_.start({read_, run_.chunk_bytes, run_.threads, [](const Input&) {}, stopping_});
  }
  while (unused_.empty() && !stopping_) {
    const auto chunk = std::make_shared<Chunk>();
    if (!read_chunk(source_, *chunk)) return false;
    if (!chunk->fault.empty()) throw Failure(name_ + ": " + chunk->fault);
    has_field_ = has_field_ || chunk->records.sightings.has_solution_field ||
                 (read_.solution_field.empty() && !has_fields(*chunk));
    chunk->records.for_each_in(Shard{}, [&](const Record& record) { unused_.push_back(record); });
    latest_ = chunk;
  }
  return !unused_.empty();
}

void Joiner::compare_ids(Chunk& chunk, const Slot& slot) const {
  Records& records = chunk.records;
  // The labels of other formats are no such field.
  if (read_.is_id_unasked && (!has_fields(chunk) || !has_fields(*latest_))) return;
  records.for_each_in(Shard{}, [&, next = slot.solutions.begin()](const Record& record) mutable {
    const Record& solution = *next++;
    const std::string_view own = record.id().text;
    const std::string_view other = solution.id().text;
    if (own.empty() || other.empty() || own == other) return;
    if (read_.is_id_unasked)
      return records.sightings.add(Sight::ids_differ, record.line_in_chunk(), read_.id_field);
    throw Failure(
        fmt::format("{}:{}: the puzzle's id is {}, but its solution's, at {}:{}, is {}. {} joins "
                    "records by their places, so sort both files by {}. For JSON Lines: "
                    "jq -sc 'sort_by(.{})[]' FILE",
                    for_terminal(chunk.input->name), record.line(), in_quotes(own), name_,
                    solution.line(), in_quotes(other), OPTION(solutions), in_quotes(read_.id_field),
                    for_terminal(read_.id_field)));
  });
}

void Joiner::take_solutions(Chunk& chunk, Slot& slot) {
  slot.solutions.clear();
  if (!chunk.input->kind) return;
  const auto has_more = [&] { return !unused_.empty() || read_more(chunk.input->kind); };
  for (; slot.solutions.size() < chunk.records.count(); ++count_, unused_.pop_front()) {
    if (!has_more())
      throw Failure(
          fmt::format("{} ends after {}, but the input has more "
                      "puzzles. " OPTION(solutions) " needs one for each, in the same order.",
                      name_, counted(count_, "solution")));
    if (slot.owners.empty() || slot.owners.back() != latest_) slot.owners.push_back(latest_);
    slot.solutions.push_back(unused_.front());
  }
  if (!slot.solutions.empty()) compare_ids(chunk, slot);
  if (!chunk.last || !chunk.fault.empty()) return;
  if (has_more())
    throw Failure(
        fmt::format("{} has more solutions than the input's "
                    "{}. " OPTION(solutions) " needs one for each, in the same order.",
                    name_, counted(count_, "puzzle")));
  if (count_ > 0 && !has_field_)
    throw Failure(fmt::format(
        "no record of {} has the field {}. Name it with " OPTION(solution_field) ".", name_,
        in_quotes(read_.solution_field.empty() ? "solution" : read_.solution_field)));
}

void Joiner::join(Chunk& chunk, Slot& slot) const {
  if (slot.solutions.empty()) return;
  Records& records = chunk.records;
  slot.joined.start_like(records);
  SolutionReader reader(read_);
  ParsedRecord parsed;
  records.for_each_in(Shard{}, [&, next = slot.solutions.begin()](const Record& record) mutable {
    const Record& solution = *next++;
    // A warning about a solution is given at its puzzle.
    for (const Sight sight : {Sight::key_twice, Sight::several_replies}) {
      if (const Sighting* first = solution.first_sighting(sight))
        slot.joined.sightings.add(sight, record.line_in_chunk(), first->field);
    }
    if (record.skipped() || record.malformed()) return slot.joined.add_again(record);
    take_lacking_values(solution.kept_values(), record, slot.joined);
    record.load(parsed);
    slot.joined.sightings.text_within_records |= parsed.shape.has_puzzle_and_solution();
    reader.read(solution, parsed);
    slot.joined.add_again(record, &parsed);
  });
  // Whoever names the solutions has chosen among the grids.
  for (const Sight sight : {Sight::grid_in_field, Sight::empty_solution})
    slot.joined.sightings.firsts[static_cast<std::size_t>(sight)].reset();
  if (read_.is_id_unasked && has_fields(chunk)) slot.joined.drop_ids();
  std::swap(records, slot.joined);
  slot.owners.clear();
}

std::vector<Step> Joiner::steps() {
  return {
      {"solutions", Stage::Order::serial,
       [this](Chunk& chunk) { take_solutions(chunk, slots_[chunk.slot]); }},
      {"join", Stage::Order::parallel, [this](Chunk& chunk) { join(chunk, slots_[chunk.slot]); }}};
}

}  // namespace gridsieve
