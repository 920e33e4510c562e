#include "cli/record_run.hpp"

#include <fmt/format.h>

#include "formats/format.hpp"
#include "io/escape.hpp"
#include "io/failure.hpp"
#include "pipeline/judge.hpp"
#include "pipeline/stages.hpp"
#include "report/verdicts.hpp"

namespace gridsieve {

void RecordRun::work(const Steps& steps, Chunk& chunk, Slot& slot) {
  if (steps.judges) judge(chunk.records, settings_.judge);
  slot.rendered.tally = {};
  slot.rendered.tally.add(chunk.records, steps.judges);
  slot.colours = {};
  slot.colours.add(chunk.records);
  slot.malformed.clear();
  if (steps.names_malformed && chunk.records.malformed_count() > 0 &&
      malformed_named_ < most_findings) {
    chunk.records.for_each([&](const Record& record) {
      if (record.malformed() && slot.malformed.size() < most_findings) {
        slot.malformed.push_back(place_of(chunk.input->name, record) + record.problem());
      }
    });
  }
  slot.rendered.out.clear();
  slot.rendered.passed.clear();
  slot.rendered.rejects.clear();
  slot.rendered.findings.clear();
  if (steps.render) steps.render(chunk, slot.rendered);
  console.advance(chunk.file_bytes, slot.rendered.tally.records);
}

void RecordRun::account(const Chunk& chunk, const Slot& slot) {
  summary.tally.add(slot.rendered.tally);
  summary.bytes += chunk.length;
  const Reader* reader = chunk.input->reader.get();
  if (reader == nullptr) return;
  if (chunk.first) {
    summary.kinds.insert(reader->options.kind);
    summary.formats.emplace(reader->options.format->name);
  }
  constexpr std::size_t most_field_sets = 4;
  if (!chunk.records.fields.empty() && summary.fields.size() < most_field_sets)
    summary.fields.insert(chunk.records.fields);
  // Titles belong to no record, so one shard counts them, and the shards' summaries add up.
  if (settings_.run.shard.index == 0)
    summary.tally.titles += chunk.frames.titles + (chunk.first ? reader->preamble_titles : 0);
}

void RecordRun::tell_of_input(const Chunk& chunk, const Slot& slot) {
  for (const std::string& line : slot.malformed) {
    if (malformed_named_ == most_findings) break;
    console.finding(line);
    ++malformed_named_;
  }
  if (chunk.first) {
    colours_ = {};
    suspect_line_.reset();
  }
  colours_.add(slot.colours);
  if (const auto line = chunk.records.suspect_line(); line && !suspect_line_)
    suspect_line_ = chunk.records.lines_before + *line;
  const auto about_input = [&](std::string_view text) {
    return fmt::format("{}: {}", for_terminal(chunk.input->name), text);
  };
  if (!chunk.fault.empty()) {
    ++unreadable_inputs_;
    console.error(about_input(chunk.fault));
  }
  if (!chunk.note.empty()) console.note(about_input(chunk.note));
  if (chunk.last && colours_.suspicious()) {
    console.note(
        about_input("warning: it has blanks but only one colour. If -1 or - is the other colour, "
                    "write 0 for it; "
                    "for other symbols, see --symbols."));
  }
  if (chunk.last && suspect_line_) {
    console.note(
        about_input(fmt::format("warning: a label seems to hold a grid, first in line {}. Labels "
                                "are not checked. If a line end is missing there, add it.",
                                *suspect_line_)));
  }
}

void RecordRun::run(const std::vector<std::string>& files, const Steps& steps) {
  std::vector<Slot> slots(slot_count(settings_.run.threads));
  for (std::size_t i = 0; i < slots.size(); ++i) slots[i].rendered.slot = i;
  const Job job{.admit =
                    [&](const Input& input) {
                      const Kind kind = input.reader->options.kind;
                      rules_of(kind).check_options(settings_.judge);
                      if (steps.admit) steps.admit(kind);
                    },
                .work = [&](Chunk& chunk, std::size_t slot) { work(steps, chunk, slots[slot]); },
                .deliver =
                    [&](Chunk& chunk, std::size_t slot) {
                      account(chunk, slots[slot]);
                      if (steps.deliver) steps.deliver(chunk, slots[slot].rendered);
                      tell_of_input(chunk, slots[slot]);
                    }};
  console.start_reading(files);
  run_pipeline(files, settings_.read, settings_.run, job, stopping_);
  console.stop_progress();

  summary.seconds = console.seconds();
  summary.threads = settings_.run.threads;
  if (summary.kinds.empty()) summary.kinds.insert(settings_.read.kind);
  if (const std::uint64_t malformed = tally().with(Reason::malformed);
      steps.names_malformed && malformed > most_findings) {
    console.error(fmt::format("{} in all. `check --all` names each.",
                              counted(malformed, "malformed record")));
  }
  if (tally().titles > 0)
    console.note(fmt::format("skipped {}.", counted(tally().titles, "title")));
}

void RecordRun::commit(const std::vector<OutputFile*>& outputs, bool keeps_malformed) {
  const bool drops_records = tally().with(Reason::malformed) > 0 && !keeps_malformed;
  for (const OutputFile* output : outputs) {
    if (!output->replaces_a_file()) continue;
    const bool is_input =
        std::any_of(settings_.files.begin(), settings_.files.end(),
                    [&](const std::string& file) { return same_file(file, output->path()); });
    if (unreadable_inputs_ > 0 || (is_input && drops_records)) {
      throw Failure(fmt::format("{} is left as it was, because {}", for_terminal(output->path()),
                                unreadable_inputs_ > 0
                                    ? "an input could not be read whole."
                                    : "its malformed records would be lost. Write elsewhere, or "
                                      "keep them with --rejects."));
    }
  }
  for (OutputFile* output : outputs) output->commit();
}

}  // namespace gridsieve
