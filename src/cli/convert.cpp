#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/record_run.hpp"
#include "cli/target.hpp"
#include "cli/values.hpp"
#include "pipeline/stages.hpp"
#include "report/verdicts.hpp"

namespace gridsieve {
namespace {

enum class Part { puzzle, solution, both };
constexpr std::array<std::string_view, 2> part_names{"puzzle", "solution"};

struct Options {
  Settings settings;
  const Format* to = nullptr;
  Part only = Part::both;
};

void keep_only(Part part, Entry& entry) {
  if (part == Part::solution && entry.shape.form != Form::grid) {
    if (!entry.shape.has_solution())
      throw CannotHold("it has no solution of its size. Run `solve` or `filter` first.");
    entry.grid = entry.solution_with_clues();
    for (int r = 0; r < entry.shape.size.rows && entry.shape.kind == Kind::nurikabe; ++r) {
      if ((entry.grid.ones[r] & entry.grid.givens[r]) != 0)
        throw CannotHold("one grid cannot hold a clue that is black. Run `filter` first.");
    }
  }
  if (part == Part::both || entry.shape.form != Form::pair) return;
  entry.shape.form = form_of(entry.grid, entry.shape.kind);
  entry.shape.solution_fault = Reason::none;
}

class Convert {
 public:
  explicit Convert(const Options& options)
      : options_(options),
        to_(*options.to),
        run_(options.settings),
        sink_(options.settings.output),
        slots_(slot_count(options.settings.run.threads)) {}

  ExitStatus run() {
    run_.run({.judges = false,
              .render = [this](Chunk& chunk, Rendered& rendered) { render(chunk, rendered); },
              .deliver = [this](Chunk&, Rendered& rendered) { deliver(rendered); }});
    if (!size_) sink_.expect(envelope_for(to_, options_.settings.read.size.value_or(Size{})));
    sink_.close();
    run_.commit({&sink_.file}, false);
    if (run_.tally().own_repeat_rule > 0) note_lost_repeat_rule(to_, run_.console);
    return run_.had_errors() ? exit_error : exit_ok;
  }

 private:
  struct Slot {
    std::optional<Size> size;  // of the first record
    std::string first_place;
    std::string failure;  // ends the run, after the records before it
  };

  [[nodiscard]] std::string other_size(Size found, Size first) const {
    return fmt::format("{} holds one size, and this grid is {}, not {}. Convert each size apart.",
                       to_.name, to_string(found), to_string(first));
  }

  void render(const Chunk& chunk, Rendered& rendered) {
    Slot& slot = slots_[rendered.slot] = {};
    const WriteOptions how{.size_given = options_.settings.read.size.has_value()};
    const auto place = [&](const Record& record) {
      return fmt::format("{}record {}: ", place_of(chunk.input->name, record), record.number());
    };
    Entry entry;
    chunk.records.for_each([&](const Record& record) {
      if (record.malformed() || !slot.failure.empty()) return;
      record.load(entry);
      const std::size_t written = rendered.out.size();
      try {
        require_kind(to_, entry.shape.kind);
        if (!slot.size) slot = {entry.shape.size, place(record)};
        if (to_.one_size && slot.size != entry.shape.size)
          throw CannotHold(other_size(entry.shape.size, slot.size.value_or(Size{})));
        keep_only(options_.only, entry);
        to_.write(entry, how, rendered.out);
      } catch (const CannotHold& failure) {
        rendered.out.resize(written);
        slot.failure = place(record) + failure.what();
      }
    });
  }

  void deliver(const Rendered& rendered) {
    const Slot& slot = slots_[rendered.slot];
    if (slot.size && !size_) {
      size_ = slot.size;
      sink_.expect(envelope_for(to_, *slot.size));
    }
    if (to_.one_size && slot.size && size_ && slot.size != size_)
      throw Failure(slot.first_place + other_size(*slot.size, *size_));
    run_.console.write(sink_, rendered.out);
    if (!slot.failure.empty()) throw Failure(slot.failure);
  }

  const Options& options_;
  const Format& to_;
  RecordRun run_;
  Sink sink_;
  std::vector<Slot> slots_;
  std::optional<Size> size_;  // of the first record of all
};

}  // namespace

void add_convert(const Flags& program) {
  const auto options = std::make_shared<Options>();
  const Flags flags =
      program.command("convert", "Rewrite records in another format",
                      "gridsieve convert --to npy grids.txt -o grids.npy", [options] {
                        options->settings.settle();
                        return Convert(*options).run();
                      });
  flags.option(
      "--to", "FORMAT", format_names(),
      [options](const std::string& value) { options->to = &format_named(value); }, true);
  flags.option("--only", "PART",
               "Of a puzzle with its solution, write only the puzzle, or only the solution",
               [options](const std::string& value) {
                 options->only = static_cast<Part>(parse_choice(value, part_names));
               });
  options->settings.add_all_flags(flags);
}

}  // namespace gridsieve
