// `check`, and `score`, which differs from it in how it reads a solution.
#include <fmt/format.h>
#include "front/cli/commands.hpp"
#include "front/cli/values.hpp"
#include "front/report/annotated_records.hpp"
#include "front/report/console.hpp"
#include "front/report/reporters.hpp"
#include "front/report/summary.hpp"
#include "system/io/option_names.hpp"

namespace gridsieve {
namespace {

enum class Report { findings, verdicts, jsonl, records, summary, table };
constexpr std::array<std::string_view, 6> report_names{"findings", "verdicts", "jsonl",
                                                       "records",  "summary",  "table"};

struct CheckFlags {
  SharedFlags shared;
  Report report = Report::findings;
  bool all = false;
};

ExitStatus run_check(const CheckFlags& options) {
  const Config config(options.shared);
  ByteSource source = options.shared.source();
  Console console(options.shared.quiet);
  const SharedFlags& shared = options.shared;
  Findings findings(config->judge, options.all, !shared.quiet);
  if (options.report < Report::summary &&
      !(shared.grouping.by.empty() && shared.grouping.pass_at.empty()))
    throw Failure(OPTION(by) " and " OPTION(
        pass_at) " are for the reports table and summary. Leave them out.");
  Scores scores(config, shared.grouping, shared.facts);
  Reporter of_groups = scores.reporter();
  of_groups.conclude = [&](const Summary& summary) {
    return options.report == Report::table
               ? scores.table()
               : summary_json(summary, config->judge, scores.json_member());
  };
  const std::array reporters{findings.reporter(),
                             verdict_lines(),
                             json_lines(config->judge, shared.facts),
                             annotated_records(config->judge, shared.facts),
                             config->scores ? of_groups : json_summary(config->judge),
                             of_groups};
  const Summary summary = check(config, source, reporters[static_cast<std::size_t>(options.report)],
                                shared.destination(), console);

  const Tally& tally = summary.tally;
  const std::uint64_t faults = tally.records - tally.with(Status::valid);
  if (options.report == Report::findings && tally.records > 0) {
    if (!options.all && faults > most_findings && findings.shown() == most_findings)
      console.note(fmt::format("{} more are not shown. --all names each.",
                               with_commas(faults - findings.shown())));
    console.summary(summary_for_people(summary, config->judge, findings.solvable_with_repeats()));
  } else if (options.report == Report::table && tally.records > 0) {
    console.summary(fmt::format("{}: {}\n{}", counted(tally.records, "record"),
                                verdict_counts(tally), note_on_puzzles_without_blank(tally)));
  }
  if (lacks_records(summary, config, console) || summary.had_errors()) return exit_error;
  return faults > 0 && !config->scores ? exit_faults : exit_ok;
}

void add_flags(const Flags& flags, const std::shared_ptr<CheckFlags>& options,
               const std::string& reports) {
  flags.option("--report", "REPORT", reports, [options](const std::string& value) {
    const auto names =
        std::span(report_names).first(report_names.size() - (options->shared.scores ? 0 : 1));
    options->report = static_cast<Report>(parse_choice(value, names));
  });
  flags.flag("--all", options->all, "Show every finding, not the first 20 and one of each error");
  options->shared.add_facts_flag(flags);
  options->shared.add_solutions_flag(flags);
  options->shared.add_all_flags(flags);
}

}  // namespace

bool lacks_records(const Summary& summary, const Config& config, Observer& observer) {
  // A fault or a warning may have said why.
  if (!summary.any_record && !summary.had_errors() &&
      (config->read.conditions.empty() || summary.bytes == 0))
    observer.tell(Notice::error,
                  "there is no record to check. Is the input empty, or all comments?");
  return !summary.any_record;
}

void add_check(const Flags& program) {
  const auto options = std::make_shared<CheckFlags>();
  const Flags flags = program.command("check", "Judge every record",
                                      "gridsieve check corpus.txt.zst --report summary",
                                      [options] { return run_check(*options); });
  options->shared.add_difficulty_flag(flags);
  add_flags(flags, options, "findings (default), verdicts, jsonl, records or summary");
}

void add_score(const Flags& program) {
  const auto options = std::make_shared<CheckFlags>();
  options->shared.scores = true;
  options->report = Report::table;
  const Flags flags = program.command("score", "Judge the answers that a model or a person wrote",
                                      "gridsieve score replies.jsonl --solution-field output",
                                      [options] { return run_check(*options); });
  options->shared.add_answer_flags(flags);
  options->shared.add_grouping_flags(flags);
  add_flags(flags, options, "table (default), findings, verdicts, jsonl, records or summary");
}

}  // namespace gridsieve
