#include "run/ops/dedupe.hpp"
#include <fmt/format.h>
#include "front/cli/commands.hpp"
#include "front/report/console.hpp"
#include "system/io/wording.hpp"

namespace gridsieve {
namespace {

using Fate = Deduper::Fate;

std::string in_words(const DedupeSummary& summary, const CompareOptions& options) {
  const Tally& tally = summary.read.tally;
  std::string text = fmt::format("{}: {} distinct, {}", counted(tally.records, "record"),
                                 with_commas(summary.with(Fate::first)),
                                 counted(summary.with(Fate::repeat), "repeat"));
  if (options.against != nullptr) text += ", " + counted(summary.with(Fate::leak), "leak");
  if (const std::uint64_t malformed = tally.with(Reason::malformed); malformed > 0)
    text += fmt::format(", {} malformed", with_commas(malformed));
  text += fmt::format(" (by {}, {})\n", by_names[static_cast<std::size_t>(options.by)],
                      options.exact ? "exact" : "up to symmetry");
  for (const Deduper::Repeated& group : summary.most_repeated)
    text += "  " + group.in_words() + '\n';
  return text;
}

ExitStatus run_dedupe(const SharedFlags& shared) {
  const Config config(shared);
  ByteSource source = shared.source();
  ByteSource against = ByteSource::files(shared.against);
  Console console(shared.quiet);
  CompareOptions options = shared.compare;
  if (!shared.against.empty()) options.against = &against;
  const DedupeSummary summary =
      dedupe(config, source, options, shared.sieve_destinations(), console);

  if (!options.names_all && summary.with(Fate::leak) > most_findings)
    console.note("only the first leaks are named. --all names each.");
  console.summary(in_words(summary, options));
  if (const std::uint64_t passed = summary.with(Fate::not_compared); passed > 0)
    console.note(
        fmt::format("passed on {} with no one solution to compare.", counted(passed, "record")));
  return summary.read.had_errors() ? exit_error : exit_ok;
}

}  // namespace

void add_dedupe(const Flags& program) {
  const auto shared = std::make_shared<SharedFlags>();
  const Flags flags = program.command("dedupe", "Pass on the first of each set of equal records",
                                      "gridsieve dedupe test.txt --against train.txt -o clean.txt",
                                      [shared] { return run_dedupe(*shared); });
  shared->add_compare_flags(flags);
  shared->add_against_flag(flags);
  flags.flag("--all", shared->compare.names_all,
             "Name every leak and every group of repeats, not the first few");
  shared->add_rejects_flag(flags);
  shared->add_all_flags(flags);
}

}  // namespace gridsieve
