#include "run/ops/filter.hpp"
#include <fmt/format.h>
#include "front/cli/commands.hpp"
#include "front/report/console.hpp"
#include "front/report/summary.hpp"

namespace gridsieve {
namespace {

struct FilterFlags {
  SharedFlags shared;
  bool invert = false;
};

ExitStatus run_filter(const FilterFlags& options) {
  const Config config(options.shared);
  ByteSource source = options.shared.source();
  Console console(options.shared.quiet);
  const Summary summary =
      filter(config, source, {.to = options.shared.sieve_destinations(), .invert = options.invert},
             console);

  const Tally& tally = summary.tally;
  const std::uint64_t faulty = tally.with(Status::invalid) + tally.with(Status::undecided);
  console.summary(fmt::format("passed {} of {}: {}",
                              with_commas(options.invert ? faulty : tally.with(Status::valid)),
                              counted(tally.records, "record"), verdict_counts(tally)));
  if (const std::uint64_t puzzles = tally.with(Form::puzzle);
      puzzles > 0 && tally.with(Form::grid) > 0 && !config->judge.level) {
    console.note(
        fmt::format("{} among the finished grids {} judged as unfinished. If all must be finished, "
                    "pass --require complete.",
                    counted(puzzles, "record"), puzzles == 1 ? "was" : "were"));
  }
  return summary.had_errors() ? exit_error : exit_ok;
}

}  // namespace

void add_filter(const Flags& program) {
  const auto options = std::make_shared<FilterFlags>();
  const Flags flags =
      program.command("filter", "Pass valid records on, byte for byte",
                      "my-generator | gridsieve filter --rejects bad.txt > good.txt",
                      [options] { return run_filter(*options); });
  flags.flag("--invert", options->invert, "Pass the invalid and undecided records instead");
  options->shared.add_rejects_flag(flags);
  options->shared.add_difficulty_flag(flags);
  options->shared.add_all_flags(flags);
}

}  // namespace gridsieve
