#include "run/ops/convert.hpp"

#include <fmt/format.h>
#include "run/ops/run.hpp"
#include "run/ops/target.hpp"

namespace gridsieve {
namespace {

using Only = ConvertOptions::Only;

// The half is written as it is stored, right or wrong.
void keep_only(Only half, ParsedRecord& parsed) {
  if (half == Only::puzzle && parsed.shape.form == Form::grid) parsed.grid = parsed.clues_alone();
  if (half == Only::solution && parsed.shape.form != Form::grid) {
    if (!parsed.shape.has_solution())
      throw CannotHold("it has no solution of its size. Run `solve` or `filter` first.");
    parsed.grid =
        parsed.solution.clues.empty() ? parsed.solution_with_own_clues() : parsed.solution;
    if (parsed.shape.kind->may_lack_parts()) parsed.grid.parts.clear();
    for (int r = 0; r < parsed.shape.size.rows; ++r) {
      if ((parsed.grid.ones[r] & parsed.grid.clue_cells[r]) != 0)
        throw CannotHold("one grid cannot hold a clue that is black. Run `filter` first.");
    }
  }
  const bool is_position = parsed.shape.in_play && half == Only::puzzle;
  parsed.shape.form = is_position ? Form::puzzle : form_of(parsed.grid, parsed.shape.kind);
  parsed.shape.solution_fault = Reason::none;
}

struct Converted {
  std::string text;
  std::optional<Size> size;  // of the first record
  std::string first_place;
  std::string failure;  // ends the run, after the records before it
  bool lost_labels = false;
  bool lost_half = false;
};

std::string other_size(const Format& format, Size found, Size first) {
  return fmt::format("{} holds one size, and this grid is {}, not {}. Convert each size apart.",
                     format.name, to_string(found), to_string(first));
}

void render(const Chunk& chunk, const ConvertOptions& options, WriteOptions how, Converted& state) {
  const Format& format = *options.format;
  state.text.clear();
  state = {.text = std::move(state.text)};
  const auto place = [&](const Record& record) {
    return fmt::format("{}record {}: ", place_of(chunk.input->name, record), record.number());
  };
  const bool has_keys = chunk.input->reader && chunk.input->reader->options.format->has_keys;
  ParsedRecord parsed;
  chunk.records.for_each([&](const Record& record) {
    if (record.malformed() || !state.failure.empty()) return;
    record.load(parsed);
    if (format.has_fields) parsed.id = record.name();
    const std::size_t written = state.text.size();
    try {
      require_kind(format, parsed.shape.kind);
      if (!state.size) {
        state.size = parsed.shape.size;
        state.first_place = place(record);
      }
      if (format.one_size && state.size != parsed.shape.size)
        throw CannotHold(other_size(format, parsed.shape.size, *state.size));
      state.lost_labels |= !parsed.id.text.empty() && !holds_label(format, parsed.id.text);
      if (has_keys && !format.has_keys && !format.has_fields) {
        state.lost_labels = true;
        parsed.id = {};
      }
      const Form before = parsed.shape.form;
      if (options.only) keep_only(*options.only, parsed);
      state.lost_half |= parsed.shape.form != before;
      format.write(parsed, how, state.text);
    } catch (const CannotHold& failure) {
      state.text.resize(written);
      state.failure = place(record) + failure.what();
    }
  });
}

}  // namespace

Summary convert(const Config& config, Source& source, const ConvertOptions& options,
                Observer& observer) {
  const Format& format = *options.format;
  const WriteOptions how = write_options_for(format, config);
  Run run(config, source, {options.to}, Writes::cells, observer);
  Sink sink(run.outputs()[0]);
  std::optional<Size> size;  // of the first record of all
  const auto prepare = [&](const Chunk& chunk, Converted& state) {
    render(chunk, options, how, state);
  };
  const auto deliver = [&](const Chunk& chunk, const Converted& state) {
    if (state.size && !size) sink.expect(envelope_for(format, size.emplace(*state.size)));
    if (format.one_size && state.size && state.size != size)
      throw Failure(state.first_place + other_size(format, *state.size, *size));
    sink.write(state.text);
    if (!state.failure.empty()) throw Failure(state.failure);
    const bool has_other_ids = !config->read.id_field.empty();
    if (chunk.first && !chunk.records.keys.empty() && (!format.has_fields || has_other_ids))
      note_lost_keys(*chunk.input, observer);

    const std::string& input = chunk.input->name;
    if (state.lost_labels) run.outputs().leave_out(input, "labels");
    if (state.lost_half)
      run.outputs().leave_out(input, options.only == Only::puzzle ? "solutions" : "puzzles");
    if (chunk.tally.own_repeat_rule > 0 && !format.holds_repeat_rule &&
        !config->judge.rules.allow_repeats)
      run.outputs().leave_out(input, "rule on repeats");
  };
  run.read(source, Job<Converted>{.judges = false, .prepare = prepare, .deliver = deliver});
  if (!size) sink.expect(envelope_for(format, config->read.size.value_or(Size{})));
  sink.end();
  Summary summary = run.finish();
  if (summary.tally.own_repeat_rule > 0) note_lost_repeat_rule(format, observer);
  return summary;
}

}  // namespace gridsieve
