#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/sieve.hpp"

namespace gridsieve {
namespace {

struct Options {
  Settings settings;
  bool invert = false;
  std::string rejects;
};

ExitStatus filter(const Options& options) {
  RecordRun run(options.settings);
  Sieve sieve(run, options.settings.output, options.rejects);
  const auto render = [&](Chunk& chunk, Rendered& rendered) {
    chunk.records.for_each([&](const Record& record) {
      sieve.sort(chunk, record, !record.malformed() && record.verdict().valid() != options.invert,
                 rendered);
    });
  };
  run.run({.render = render,
           .deliver = [&](Chunk& chunk, Rendered& rendered) { sieve.deliver(chunk, rendered); }});
  sieve.finish();

  const Tally& tally = run.tally();
  const std::uint64_t faulty = tally.with(Status::invalid) + tally.with(Status::undecided);
  run.console.summary(fmt::format("passed {} of {}: {}",
                                  with_commas(options.invert ? faulty : tally.with(Status::valid)),
                                  counted(tally.records, "record"), verdict_counts(tally)));
  if (const std::uint64_t puzzles = tally.with(Form::puzzle);
      puzzles > 0 && tally.with(Form::grid) > 0 && !options.settings.judge.level) {
    run.console.note(
        fmt::format("{} among the finished grids {} judged as unfinished. If all must be finished, "
                    "pass --require complete.",
                    counted(puzzles, "record"), puzzles == 1 ? "was" : "were"));
  }
  return run.had_errors() ? exit_error : exit_ok;
}

}  // namespace

void add_filter(const Flags& program) {
  const auto options = std::make_shared<Options>();
  const Flags flags =
      program.command("filter", "Pass valid records on, byte for byte",
                      "my-generator | gridsieve filter --rejects bad.txt > good.txt", [options] {
                        options->settings.settle();
                        return filter(*options);
                      });
  flags.flag("--invert", options->invert, "Pass the invalid and undecided records instead");
  Sieve::add_flags(flags, options->rejects);
  options->settings.add_all_flags(flags);
}

}  // namespace gridsieve
