#include "ops/convert.hpp"

#include <fmt/format.h>
#include "ops/run.hpp"
#include "ops/target.hpp"

namespace gridsieve {
namespace {

using Only = ConvertOptions::Only;

// The half is written as it is stored, right or wrong.
void keep_only(Only half, ParsedRecord& parsed) {
  if (half == Only::puzzle && parsed.shape.form == Form::grid) parsed.grid = parsed.clues_alone();
  if (half == Only::solution && parsed.shape.form != Form::grid) {
    if (!parsed.shape.has_solution())
      throw CannotHold("it has no solution of its size. Run `solve` or `filter` first.");
    parsed.grid = parsed.solution.clues.empty() ? parsed.solution_with_clues() : parsed.solution;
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

class Convert {
 public:
  Convert(const Config& config, Source& source, const ConvertOptions& options, Observer& observer)
      : config_(config),
        options_(options),
        format_(*options.format),
        observer_(observer),
        run_(config, source, {options.to}, Writes::cells, observer),
        sink_(run_.outputs()[0]) {}

  Summary run(Source& source) {
    run_.read(source,
              Job<Converted>{
                  .judges = false,
                  .prepare = [this](Chunk& chunk, Converted& state) { render(chunk, state); },
                  .deliver = [this](Chunk& chunk, Converted& state) { deliver(chunk, state); }});
    if (!size_) sink_.expect(envelope_for(format_, config_->read.size.value_or(Size{})));
    sink_.end();
    Summary summary = run_.finish();
    if (summary.tally.own_repeat_rule > 0) note_lost_repeat_rule(format_, observer_);
    return summary;
  }

 private:
  [[nodiscard]] std::string other_size(Size found, Size first) const {
    return fmt::format("{} holds one size, and this grid is {}, not {}. Convert each size apart.",
                       format_.name, to_string(found), to_string(first));
  }

  void write(ParsedRecord& parsed, Converted& state) const {
    if (!parsed.id.text.empty() && !holds_label(format_, parsed.id.text)) state.lost_labels = true;
    if (options_.only) {
      const Form before = parsed.shape.form;
      keep_only(*options_.only, parsed);
      if (parsed.shape.form != before) state.lost_half = true;
    }
    format_.write(parsed, {.size_given = config_->read.size.has_value()}, state.text);
  }

  void render(const Chunk& chunk, Converted& state) const {
    state.text.clear();
    state = {.text = std::move(state.text)};
    const auto place = [&](const Record& record) {
      return fmt::format("{}record {}: ", place_of(chunk.input->name, record), record.number());
    };
    ParsedRecord parsed;
    chunk.records.for_each([&](const Record& record) {
      if (record.malformed() || !state.failure.empty()) return;
      record.load(parsed);
      if (format_.has_fields) parsed.id = record.name();
      const std::size_t written = state.text.size();
      try {
        require_kind(format_, parsed.shape.kind);
        if (!state.size) {
          state.size = parsed.shape.size;
          state.first_place = place(record);
        }
        if (format_.one_size && state.size != parsed.shape.size)
          throw CannotHold(other_size(parsed.shape.size, *state.size));
        write(parsed, state);
      } catch (const CannotHold& failure) {
        state.text.resize(written);
        state.failure = place(record) + failure.what();
      }
    });
  }

  void deliver(const Chunk& chunk, const Converted& state) {
    if (state.size && !size_) {
      size_ = state.size;
      sink_.expect(envelope_for(format_, *state.size));
    }
    if (format_.one_size && state.size && state.size != size_)
      throw Failure(state.first_place + other_size(*state.size, *size_));
    sink_.write(state.text);
    if (!state.failure.empty()) throw Failure(state.failure);

    if (chunk.first && !chunk.records.keys.empty() &&
        (!format_.has_fields ||
         (!config_->read.id_field.empty() && !config_.read_solutions().is_id_unasked)))
      note_lost_keys(*chunk.input, observer_);
    Outputs& outputs = run_.outputs();
    if (state.lost_labels) outputs.leave_out(chunk.input->name, "labels");
    if (state.lost_half)
      outputs.leave_out(chunk.input->name, options_.only == Only::puzzle ? "solutions" : "puzzles");
    if (chunk.tally.own_repeat_rule > 0 && !format_.holds_repeat_rule &&
        !config_->judge.rules.allow_repeats)
      outputs.leave_out(chunk.input->name, "rule on repeats");
  }

  const Config& config_;
  const ConvertOptions& options_;
  const Format& format_;
  Observer& observer_;
  Run run_;
  Sink sink_;
  std::optional<Size> size_;  // of the first record of all
};

}  // namespace

Summary convert(const Config& config, Source& source, const ConvertOptions& options,
                Observer& observer) {
  return Convert(config, source, options, observer).run(source);
}

}  // namespace gridsieve
