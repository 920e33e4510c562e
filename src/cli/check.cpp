#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/record_run.hpp"
#include "cli/values.hpp"
#include "io/escape.hpp"
#include "pipeline/judge.hpp"
#include "report/verdicts.hpp"

namespace gridsieve {
namespace {

enum class Report { findings, verdicts, jsonl, summary };
constexpr std::array<std::string_view, 4> report_names{"findings", "verdicts", "jsonl", "summary"};

struct Options {
  Settings settings;
  Report report = Report::findings;
  bool all = false;
};

class Check {
 public:
  explicit Check(const Options& options)
      : options_(options),
        rules_(options.settings.judge),
        run_(options.settings),
        output_(options.settings.output) {}

  ExitStatus run() {
    const bool findings = options_.report == Report::findings;
    run_.run({.names_malformed = !findings,
              .render = [this](Chunk& chunk, Rendered& rendered) { render(chunk, rendered); },
              .deliver = [this](Chunk&, Rendered& rendered) { deliver(rendered); }});
    run_.summary.solvable_with_repeats = solvable_with_repeats_;
    if (options_.report == Report::summary) output_.write(summary_json(run_.summary, rules_));
    output_.close();
    run_.commit({&output_}, false);

    const Tally& tally = run_.tally();
    const std::uint64_t faults = tally.records - tally.with(Status::valid);
    if (findings && !options_.all && faults > most_findings) {
      run_.console.note(fmt::format("{} more are not shown. --all names each.",
                                    with_commas(faults - most_findings)));
    }
    if (findings && tally.records > 0)
      run_.console.summary(summary_for_people(run_.summary, rules_));
    // A shard of a short input may well be empty.
    if (!any_record_ && !run_.had_errors()) {
      run_.console.error(
          "there is no record to check. Is the input empty, or all comments? For Nurikabe, pass "
          "--kind nurikabe.");
    }
    if (!any_record_ || run_.had_errors()) return exit_error;
    return faults > 0 ? exit_faults : exit_ok;
  }

 private:
  void render(const Chunk& chunk, Rendered& rendered) {
    const Records& records = chunk.records;
    if (records.count() > 0) any_record_.store(true, std::memory_order_relaxed);
    if (options_.report == Report::findings) {
      render_findings(chunk, rendered);
      if (!options_.settings.quiet && rendered.tally.with(Reason::no_solution) > 0)
        retry_with_repeats(records);
    } else if (options_.report == Report::verdicts) {
      records.for_each(
          [&](const Record& record) { append_verdict_line(record.verdict(), rendered.out); });
    } else if (options_.report == Report::jsonl) {
      std::string file;
      append_json_string(file, chunk.input->name);
      records.for_each(
          [&](const Record& record) { append_json_line(file, record, rules_, rendered.out); });
    }
  }

  void render_findings(const Chunk& chunk, Rendered& rendered) const {
    if (shown_ == most_findings || rendered.tally.with(Reason::none) == rendered.tally.records)
      return;
    chunk.records.for_each([&](const Record& record) {
      if (record.verdict().valid() || rendered.findings.size() == most_findings) return;
      std::string line =
          place_of(chunk.input->name, record) + fault_in_words(record, rules_) + '\n';
      if (options_.all) {
        rendered.out += line;
      } else {
        rendered.findings.push_back(std::move(line));
      }
    });
  }

  // So that the summary can tell whether --allow-repeats would explain the puzzles with no
  // solution.
  void retry_with_repeats(const Records& records) {
    Entry entry;
    records.for_each([&](const Record& record) {
      if (record.verdict().reason != Reason::no_solution) return;
      record.load(entry);
      binario::Task task = task_for(entry, rules_);
      task.rules.allow_repeats = true;
      constexpr std::uint64_t quick = 20'000;
      task.max_steps = std::min(task.max_steps, quick);
      if (thread_search(rules_.isa).prove(task, Level::solvable).valid()) ++solvable_with_repeats_;
    });
  }

  void deliver(Rendered& rendered) {
    for (const std::string& line : rendered.findings) {
      if (shown_ == most_findings) break;
      rendered.out += line;
      ++shown_;
    }
    run_.console.write(output_, rendered.out);
  }

  const Options& options_;
  const JudgeOptions& rules_;
  RecordRun run_;
  OutputFile output_;
  std::atomic<std::size_t> shown_ = 0;
  std::atomic<bool> any_record_ = false;
  std::atomic<std::uint64_t> solvable_with_repeats_ = 0;
};

}  // namespace

void add_check(const Flags& program) {
  const auto options = std::make_shared<Options>();
  const Flags flags = program.command("check", "Judge every record",
                                      "gridsieve check corpus.txt.zst --report summary", [options] {
                                        options->settings.settle();
                                        return Check(*options).run();
                                      });
  flags.option("--report", "REPORT", "findings (default), verdicts, jsonl or summary",
               [options](const std::string& value) {
                 options->report = static_cast<Report>(parse_choice(value, report_names));
               });
  flags.flag("--all", options->all, "Show every finding, not the first 20");
  options->settings.add_all_flags(flags);
}

}  // namespace gridsieve
