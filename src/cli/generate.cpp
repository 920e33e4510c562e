#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/settings.hpp"
#include "cli/target.hpp"
#include "cli/values.hpp"
#include "pipeline/stages.hpp"

namespace gridsieve {
namespace {

struct Options {
  Settings settings;
  GenerateOptions generate;
  std::uint64_t count = 1;
  std::uint64_t seed = 0;
  const Format* to = &lines_format;
};

// Some of the shard's records, numbered within the shard.
struct Slot {
  std::uint64_t first = 0;
  std::uint64_t count = 0;
  Maker make;
  std::string out;
};

// About a millisecond of work: enough to outweigh the pipeline, and little enough to share out.
std::uint64_t records_per_slot(const GenerateOptions& generate) {
  return std::max(1, (generate.puzzles ? 1'000 : 40'000) / generate.size.cells());
}

void settle(Options& options) {
  Settings& settings = options.settings;
  settings.read.kind_given = true;
  settings.settle();
  if (!settings.read.size) throw Failure("--size is required, such as --size 14.");
  options.generate.size = *settings.read.size;
  options.generate.puzzles |= options.generate.minimal;
  const std::string problem =
      size_problem(options.generate.size, settings.read.kind, settings.judge.rules);
  if (!problem.empty()) throw Failure("--size: " + problem);
  require_kind(*options.to, settings.read.kind);
}

ExitStatus generate(const Options& options) {
  const Settings& settings = options.settings;
  const Format& to = *options.to;
  const auto new_maker = [&] {
    return rules_of(settings.read.kind).maker(options.generate, settings.judge);
  };
  std::vector<Slot> slots(slot_count(settings.run.threads));
  slots[0].make = new_maker();  // which refuses what is impossible before any file is touched
  Sink sink(settings.output);
  sink.expect(envelope_for(to, options.generate.size));

  const Shard shard = settings.run.shard;
  const std::uint64_t total =
      options.count > shard.index ? (options.count - shard.index - 1) / shard.count + 1 : 0;
  std::uint64_t dealt = 0;
  const auto deal = [&](std::size_t index) {
    slots[index].first = dealt;
    slots[index].count = std::min(records_per_slot(options.generate), total - dealt);
    dealt += slots[index].count;
    return slots[index].count > 0;
  };
  const auto make = [&](std::size_t index) {
    Slot& slot = slots[index];
    if (!slot.make) slot.make = new_maker();
    slot.out.clear();
    Entry entry;
    for (std::uint64_t k = slot.first; k < slot.first + slot.count; ++k) {
      Random random(options.seed, shard.index + k * shard.count);
      slot.make(random, entry);
      if (entry.shape.form == Form::pair && !to.holds_solutions) entry.shape.form = Form::puzzle;
      to.write(entry, {.size_given = true}, slot.out);
    }
  };
  Console console(settings.quiet);
  const auto write = [&](std::size_t index) {
    console.write(sink, slots[index].out);
    console.advance(slots[index].count, slots[index].count);
  };
  console.start_progress(total);
  std::atomic<bool> stopping = false;
  run_stages(settings.run.threads, deal,
             {{Stage::Order::parallel, make}, {Stage::Order::serial, write}}, stopping);
  console.stop_progress();
  sink.close();
  sink.file.commit();

  if (options.generate.puzzles && !to.holds_solutions) {
    console.note(fmt::format(
        "{} has no room for solutions, so it has the puzzles alone. `solve` finds the solutions.",
        to.name));
  }
  if (settings.judge.rules.allow_repeats) note_lost_repeat_rule(to, console);
  return exit_ok;
}

}  // namespace

void add_generate(const Flags& program) {
  using Value = const std::string&;
  const auto options = std::make_shared<Options>();
  const Flags flags =
      program.command("generate", "Make random grids or puzzles",
                      "gridsieve generate --size 14 --count 1000 --puzzles", [options] {
                        settle(*options);
                        return generate(*options);
                      });
  flags.option("--count", "N", "How many records (default 1)",
               [options](Value value) { options->count = parse_count(value); });
  flags.option("--seed", "K", "The same seed gives the same records (default 0)",
               [options](Value value) { options->seed = parse_count(value); });
  flags.option("--faulty", "SHARE", "Spoil this share of the grids, from 0 to 1",
               [options](Value value) { options->generate.faulty = parse_real(value, 0, 1); });
  flags.flag("--puzzles", options->generate.puzzles,
             "Binario puzzles with their solutions, unique and needing no guess");
  flags.flag("--minimal", options->generate.minimal,
             "Puzzles with no given to spare, which may need guesses");
  flags.option("--to", "FORMAT", format_names() + " (default lines)",
               [options](Value value) { options->to = &format_named(value); });
  options->settings.add_output_flags(flags);
  options->settings.add_rule_flags(flags);
  options->settings.add_machine_flags(flags);
}

}  // namespace gridsieve
