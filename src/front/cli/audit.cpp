#include "front/cli/commands.hpp"
#include "front/cli/next_commands.hpp"
#include "front/cli/values.hpp"
#include "front/report/audit_reports.hpp"
#include "front/report/console.hpp"
#include "front/report/flag_names.hpp"

namespace gridsieve {
namespace {

enum class AuditReport : std::uint8_t { text, summary, html };
constexpr std::array<std::string_view, 3> audit_report_names{"text", "summary", "html"};

struct AuditFlags {
  SharedFlags shared;
  AuditReport report = AuditReport::text;
  FlagsToRepeat given;
};

ExitStatus run_audit(AuditFlags& flags) {
  SharedFlags& shared = flags.shared;
  static_cast<Settings&>(shared) = for_audit(shared);
  const Config config(shared);
  ByteSource source = shared.source();
  ByteSource against = ByteSource::files(shared.against);
  if (!shared.against.empty()) shared.compare.against = &against;
  Console console(shared.quiet);
  const Dialect dialect{with_flags,
                        std::bind_front(commands_for, std::cref(shared), std::cref(flags.given))};
  const auto report = [&](const AuditSummary& found) {
    return flags.report == AuditReport::summary ? audit_json(found, config->judge)
           : flags.report == AuditReport::html  ? audit_page(found, config->judge, dialect)
                                                : audit_text(found, config->judge, dialect);
  };
  const AuditSummary found =
      audit(config, source, shared.compare, report, shared.destination(), console);
  if (lacks_records(found.read, config, console) || found.read.had_errors()) return exit_error;
  return found.is_sound() ? exit_ok : exit_faults;
}

}  // namespace

void add_audit(const Flags& program) {
  const auto options = std::make_shared<AuditFlags>();
  SharedFlags& shared = options->shared;
  const Flags flags = program.command(
      "audit", "Say whether a set is fit to use, and what to do next",
      "gridsieve audit test.jsonl --against train.jsonl --report html -o audit.html",
      [options] { return run_audit(*options); });
  flags.value("--report", "REPORT", "text (default), summary or html", options->report,
              parse_enum<AuditReport>, audit_report_names);
  flags.arguments("FILE", shared.files, files_help);
  shared.add_compare_flags(options->given.comparing.noting(flags));
  shared.add_against_flag(options->given.comparing.noting(flags));
  shared.add_output_flags(flags);
  shared.add_solutions_flag(options->given.reading.noting(flags));
  shared.add_input_flags(options->given.reading.noting(flags));
  shared.add_rule_flags(options->given.reading.noting(flags));
  shared.add_difficulty_flag(options->given.grading.noting(flags));
  shared.add_machine_flags(flags);
}

}  // namespace gridsieve
