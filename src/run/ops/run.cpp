#include "run/ops/run.hpp"

#include <absl/cleanup/cleanup.h>
#include "run/pipeline/joiner.hpp"
#include "run/pipeline/judge.hpp"
#include "system/io/escape.hpp"
#include "system/io/failure.hpp"
#include "system/io/option_names.hpp"
#include "system/io/wording.hpp"

namespace gridsieve {

namespace {

Outputs::Reads reads_of(const Config& config, const Source& source, const Source* references) {
  Outputs::Reads reads{source.paths(),
                       references != nullptr ? references->paths() : std::vector<std::string>()};
  if (config->solutions.empty()) return reads;
  if (reads.inputs.size() > 1)
    throw Failure(OPTION(solutions) " goes with one input. Give one, or join them.");
  if (config->solutions == "-" && reads.inputs == std::vector<std::string>{"-"})
    throw Failure(
        "standard input cannot be both " OPTION(solutions) " and the input. Name a file for one.");
  reads.references.push_back(config->solutions);
  return reads;
}

}  // namespace

Run::Run(const Config& config, Source& source, const std::vector<Destination>& destinations,
         Writes writes, Observer& observer, const Source* references)
    : team_(config->run.threads),
      outputs_(destinations, writes, reads_of(config, source, references), config, observer),
      config_(config),
      observer_(observer),
      writes_(writes),
      read_options_(config->read),
      warnings_(config, observer),
      advisor_(config, observer) {
  // The fast path does not note the fields and comments that it passes over.
  if (writes == Writes::cells && outputs_.replace_an_input())
    read_options_.general_reader_only = true;
}

void Run::count(const Steps& steps, Chunk& chunk, Noted& noted) const {
  refuse_doubtful(chunk.records, config_->read);
  if (steps.judges) chunk.proofs = judge(chunk.records, config_->judge);
  chunk.tally = {};
  chunk.tally.add(chunk.records, steps.judges);
  noted = {};
  noted.colours.add(chunk.records);

  if (!steps.counts_like_errors || chunk.records.malformed_count() == 0 ||
      chunk.input->opening.has_no_clean_record)
    return;
  std::string_view last_problem;
  Causes::Cause* cause = nullptr;
  chunk.records.for_each([&](const Record& record) {
    if (!record.malformed()) return;
    if (cause == nullptr || record.kept_text() != last_problem)
      cause = &noted.malformed.find(cause_of(last_problem = record.kept_text()));
    if (cause->count++ == 0)
      cause->message = place_of(chunk.input->name, record) + record.problem();
    if (cause->wants_places())
      cause->places.push_back(fmt::format("{}:{}", for_terminal(chunk.input->name), record.line()));
  });
}

void Run::add_to_summary(const Chunk& chunk) {
  const Input& input = *chunk.input;
  summary_.tally.add(chunk.tally);
  summary_.bytes += chunk.length;
  if (chunk.records.count() > chunk.records.skipped_count()) summary_.any_record = true;
  if (chunk.records.skipped_count() > 0) inputs_with_skipped_.insert(input.name);
  has_solution_field_ |= chunk.records.sightings.has_solution_field;
  conditions_seen_ |= chunk.records.sightings.conditions_seen;
  if (chunk.first && input.kind) {
    summary_.kinds.insert(input.kind);
    summary_.formats.emplace(input.format);
  }
  constexpr std::size_t most_field_sets = 4;
  if (!chunk.records.fields.empty() && summary_.fields.size() < most_field_sets)
    summary_.fields.insert(chunk.records.fields);
  const auto add = [&](const Sightings& sightings) {
    // Titles belong to no record, so one shard counts them, and the shards' summaries add up.
    if (config_->run.shard.index == 0) summary_.tally.titles += sightings.titles;
    note_what_is_left_out(chunk, sightings);
  };
  if (chunk.first && input.reader) add(input.reader->preamble);
  add(chunk.records.sightings);
}

void Run::note_what_is_left_out(const Chunk& chunk, const Sightings& sightings) {
  const std::string& input = chunk.input->name;
  if (sightings.titles > 0) outputs_.leave_out(input, "titles");
  if (sightings.text_between_records)
    outputs_.leave_out(input, "comments or other text around the records");
  if (sightings.text_within_records && writes_ == Writes::cells)
    outputs_.leave_out(input, "other fields or comments within the records");
}

void Run::hold_to_count_line(Chunk& chunk) {
  records_in_input_ = (chunk.first ? 0 : records_in_input_) + chunk.records.count();
  const Reader* reader = chunk.input->reader.get();
  if (!chunk.last || !chunk.fault.empty() || reader == nullptr ||
      reader->promised_count.value_or(records_in_input_) == records_in_input_)
    return;
  chunk.fault = fmt::format(
      "the number at its top is {}, but it has {}. Is it cut off? If not, mend or remove that "
      "line.",
      *reader->promised_count, counted(records_in_input_, "record"));
}

void Run::tell_of_faults(const Steps& steps, const Chunk& chunk, const Noted& noted) {
  for (const Causes::Cause& cause : noted.malformed.list()) {
    if (malformed_.add(cause) && steps.names_malformed && !advisor_.has_told(cause.message))
      observer_.tell(Notice::record, cause.message);
  }
  if (chunk.fault.empty()) return;
  ++summary_.unreadable_inputs;
  const std::string name = for_terminal(chunk.input->name);
  if (!steps.counts_like_errors || faults_.add(chunk.fault, name))
    observer_.tell(Notice::fault, name + ": " + chunk.fault);
}

void Run::tell_of_counts() {
  std::vector<std::string> sentences = malformed_.counts("malformed record");
  for (const Causes* inputs : {&advisor_.told(), &std::as_const(faults_)})
    std::ranges::move(inputs->counts("input"), std::back_inserter(sentences));
  if (!sentences.empty()) sentences.back() += " `check` names each with " OPTION(all) ".";
  for (const std::string& sentence : sentences) observer_.tell(Notice::error, sentence);
}

// A field or a value that no record has was mistyped.
void Run::look_at_named_fields() {
  const ReadOptions& read = config_->read;
  if (config_->is_partition || (!summary_.any_record && inputs_with_skipped_.empty())) return;
  for (std::size_t i = 0; i < read.conditions.size(); ++i) {
    if (!has_bit(conditions_seen_, static_cast<int>(i)))
      throw Failure("no record has the field " + in_quotes(read.conditions[i].path) +
                    ". Check the path of " OPTION(where) ".");
  }
  if (!summary_.any_record)
    warn("no record meets " OPTION(where) ", so all are skipped. Check its value.");
  if (read.has_replies && summary_.any_record && !has_solution_field_)
    throw Failure("no record has the field " + in_quotes(read.solution_field) +
                  ". Check the path of " OPTION(solution_field) ".");
}

void Run::read_in_steps(Source& source, const Steps& steps) {
  std::monostate none;
  std::vector<Noted> noted(slot_count(team_.size()));
  const auto admit = [&](const Input& input) {
    check_options(input.kind, config_->judge);
    if (steps.admit) steps.admit(input.kind);
  };
  const auto prepare = [&](Chunk& chunk) {
    count(steps, chunk, noted[chunk.slot]);
    steps.prepare(chunk, none);
    observer_.advance(chunk.progress, chunk.tally.records);
  };
  const auto deliver = [&](Chunk& chunk) {
    if (source.is_from_user()) {
      advisor_.look_at(chunk, steps.counts_like_errors);
      advisor_.weigh_other_reading(chunk);
    }
    hold_to_count_line(chunk);
    add_to_summary(chunk);
    steps.deliver(chunk, none);
    tell_of_faults(steps, chunk, noted[chunk.slot]);
    if (source.is_from_user()) warnings_.look_at(chunk, noted[chunk.slot].colours);
  };
  ReadOptions read = steps.read != nullptr ? *steps.read : read_options_;
  read.is_judged = read.is_judged && steps.judges;
  advisor_.set_references(steps.read);
  std::optional<Joiner> joiner;
  if (!config_->solutions.empty() && steps.read == nullptr)
    joiner.emplace(config_->solutions, config_.read_solutions(), config_->run, stopping_);
  std::vector<Step> all = joiner ? joiner->steps() : std::vector<Step>();
  all.push_back({"prepare", Stage::Order::parallel, prepare});
  for (const Steps::Between& step : steps.between)
    all.push_back({step.name, step.order, [&](Chunk& chunk) { step.work(chunk, none); }});
  all.push_back({"deliver", Stage::Order::serial, deliver});
  {
    source.start({read, config_->run.chunk_bytes, team_.size(), admit, stopping_});
    observer_.start_progress(source);
    const absl::Cleanup stop = [&] {
      observer_.stop_progress();
      source.stop();
    };
    run_pipeline(team_, source, config_->run, all, stopping_);
  }
  if (steps.read == nullptr && !stopping_) look_at_named_fields();
  const Tally& tally = summary_.tally;
  if (steps.read == nullptr) tell_of_counts();
  if (tally.titles > 0)
    observer_.tell(Notice::note, fmt::format("skipped {}.", counted(tally.titles, "title")));
}

const Summary& Run::summary() {
  summary_.seconds =
      std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  summary_.threads = team_.size();
  if (summary_.kinds.empty()) summary_.kinds.insert(config_->read.kind);
  summary_.warnings = config_->run.shard.index == 0 ? warnings_.count() : 0;
  summary_.failed_strict = config_->strict && warnings_.count() > 0;
  return summary_;
}

Summary Run::finish(bool keeps_malformed) {
  for (const std::string& input : inputs_with_skipped_) {
    if (!keeps_malformed) outputs_.leave_out(input, "skipped records");
  }
  outputs_.commit(summary(), keeps_malformed);
  return summary_;
}

}  // namespace gridsieve
