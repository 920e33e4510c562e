#include <fmt/format.h>
#include "cli/commands.hpp"
#include "cli/shared_flags.hpp"
#include "cli/values.hpp"
#include "report/console.hpp"
#include "report/reporters.hpp"
#include "report/summary.hpp"

namespace gridsieve {
namespace {

enum class Report { findings, verdicts, jsonl, summary };
constexpr std::array<std::string_view, 4> report_names{"findings", "verdicts", "jsonl", "summary"};

struct Options {
  SharedFlags shared;
  Report report = Report::findings;
  bool all = false;
};

ExitStatus run(const Options& options) {
  const Config config(options.shared);
  ByteSource source = options.shared.source();
  Console console(options.shared.quiet);
  Findings findings(config->judge, options.all, !options.shared.quiet);
  const std::array reporters{findings.reporter(), verdict_lines(), json_lines(config->judge),
                             json_summary(config->judge)};
  const Summary summary = check(config, source, reporters[static_cast<std::size_t>(options.report)],
                                options.shared.destination(), console);

  const std::uint64_t faults = summary.tally.records - summary.tally.with(Status::valid);
  if (options.report == Report::findings && summary.tally.records > 0) {
    if (!options.all && faults > most_findings && findings.shown() > 0)
      console.note(fmt::format("{} more are not shown. --all names each.",
                               with_commas(faults - findings.shown())));
    console.summary(summary_for_people(summary, config->judge, findings.solvable_with_repeats()));
  }
  if (summary.had_errors()) return exit_error;
  if (!summary.any_record) {
    console.error("there is no record to check. Is the input empty, or all comments?");
    return exit_error;
  }
  return faults > 0 ? exit_faults : exit_ok;
}

}  // namespace

void add_check(const Flags& program) {
  const auto options = std::make_shared<Options>();
  const Flags flags = program.command("check", "Judge every record",
                                      "gridsieve check corpus.txt.zst --report summary",
                                      [options] { return run(*options); });
  flags.option("--report", "REPORT", "findings (default), verdicts, jsonl or summary",
               [options](const std::string& value) {
                 options->report = static_cast<Report>(parse_choice(value, report_names));
               });
  flags.flag("--all", options->all, "Show every finding, not the first 20");
  options->shared.add_all_flags(flags);
}

}  // namespace gridsieve
