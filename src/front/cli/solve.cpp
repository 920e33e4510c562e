#include "run/ops/solve.hpp"
#include <fmt/format.h>
#include "front/cli/commands.hpp"
#include "front/report/console.hpp"
#include "read/formats/detect/detect.hpp"
#include "system/io/failure.hpp"
#include "system/io/wording.hpp"

namespace gridsieve {
namespace {

struct SolveFlags {
  SharedFlags shared;
  bool count = false;
  bool all = false;
  bool steps = false;
  const Format* format = nullptr;
};

ExitStatus run_solve(const SolveFlags& options) {
  using Print = SolveOptions::Print;
  if (int{options.count} + int{options.all} + int{options.steps} > 1)
    throw Failure("--count, --all and --steps exclude each other. Give one.");
  if (options.shared.limit && !options.count && !options.all)
    throw Failure("--limit needs --count or --all.");
  const Config config(options.shared);
  ByteSource source = options.shared.source();
  Console console(options.shared.quiet);
  const Print print = options.count   ? Print::count
                      : options.all   ? Print::all
                      : options.steps ? Print::steps
                                      : Print::pair;
  const SolveSummary summary = solve(config, source,
                                     {.print = print,
                                      .limit = options.shared.limit.value_or(no_limit),
                                      .format = options.format,
                                      .to = options.shared.destination()},
                                     console);

  const bool faults = summary.unsolvable + summary.undecided + summary.ambiguous > 0;
  if (faults)
    console.summary(fmt::format(
        "{}: {} with no solution, {} undecided{}", counted(summary.read.tally.records, "record"),
        with_commas(summary.unsolvable), with_commas(summary.undecided),
        summary.ambiguous > 0 ? fmt::format(", {} with several", with_commas(summary.ambiguous))
                              : ""));
  if (summary.read.had_errors()) return exit_error;
  return faults ? exit_faults : exit_ok;
}

}  // namespace

void add_solve(const Flags& program) {
  const auto options = std::make_shared<SolveFlags>();
  const Flags flags = program.command("solve", "Solve puzzles, or count or list their solutions",
                                      "gridsieve solve --count --limit 100 puzzles.txt",
                                      [options] { return run_solve(*options); });
  flags.flag("--count", options->count, "Print only the number of solutions");
  flags.flag("--all", options->all, "Print every solution as a grid");
  flags.flag("--steps", options->steps, "Print as JSON how a person would solve each");
  options->shared.add_limit_flag(flags);
  flags.option("--to", "FORMAT", "Write the pairs as convert does, with their ids",
               [options](const std::string& value) { options->format = &format_named(value); });
  options->shared.add_layout_flag(flags);
  options->shared.add_all_flags(flags);
}

}  // namespace gridsieve
