#include "ops/dedupe.hpp"
#include <fmt/format.h>
#include "cli/commands.hpp"
#include "cli/values.hpp"
#include "io/wording.hpp"
#include "report/console.hpp"

namespace gridsieve {
namespace {

using Fate = Deduper::Fate;

struct DedupeFlags {
  SharedFlags shared;
  DedupeOptions dedupe;
  std::vector<std::string> against;
};

std::string in_words(const DedupeSummary& summary, const DedupeOptions& options) {
  const Tally& tally = summary.read.tally;
  std::string text = fmt::format("{}: {} distinct, {}", counted(tally.records, "record"),
                                 with_commas(summary.with(Fate::first)),
                                 counted(summary.with(Fate::repeat), "repeat"));
  if (options.against != nullptr) text += ", " + counted(summary.with(Fate::leak), "leak");
  if (const std::uint64_t malformed = tally.with(Reason::malformed); malformed > 0)
    text += fmt::format(", {} malformed", with_commas(malformed));
  text += fmt::format(" (by {}, {})\n", by_names[static_cast<std::size_t>(options.by)],
                      options.exact ? "exact" : "up to symmetry");
  for (const Deduper::Repeated& repeated : summary.most_repeated) {
    text += fmt::format("  {} times: first {}, last {}\n", with_commas(repeated.count),
                        repeated.first, repeated.last);
  }
  return text;
}

ExitStatus run_dedupe(const DedupeFlags& given) {
  const Config config(given.shared);
  ByteSource source = given.shared.source();
  ByteSource against = ByteSource::files(given.against);
  Console console(given.shared.quiet);
  DedupeOptions options = given.dedupe;
  options.to = given.shared.sieve_destinations();
  if (!given.against.empty()) options.against = &against;
  const DedupeSummary summary = dedupe(config, source, options, console);

  if (!options.all_leaks && summary.with(Fate::leak) > most_findings)
    console.note("only the first leaks are named. --all names each.");
  console.summary(in_words(summary, options));
  if (const std::uint64_t passed = summary.with(Fate::not_compared); passed > 0)
    console.note(
        fmt::format("passed on {} with no one solution to compare.", counted(passed, "record")));
  return summary.read.had_errors() ? exit_error : exit_ok;
}

}  // namespace

void add_dedupe(const Flags& program) {
  using Choices = std::array<std::string_view, 2>;
  const auto options = std::make_shared<DedupeFlags>();
  const Flags flags = program.command("dedupe", "Pass on the first of each set of equal records",
                                      "gridsieve dedupe test.txt --against train.txt -o clean.txt",
                                      [options] { return run_dedupe(*options); });
  flags.option("--up-to", "WHAT", "symmetry (default: turns, mirrors, swapped colours) or exact",
               [options](const std::string& value) {
                 options->dedupe.exact = parse_choice(value, Choices{"symmetry", "exact"}) == 1;
               });
  flags.text("--against-puzzle-field", "PATH", options->dedupe.against_puzzle_field,
             "The puzzle's field in the files of --against");
  flags.text("--against-solution-field", "PATH", options->dedupe.against_solution_field,
             "The solution's field in them");
  flags.value("--by", "PART", "puzzle (default), solution, or only the clues", options->dedupe.by,
              parse_enum<By>, by_names);
  flags.option("--against", "FILE", "Also drop what occurs here; may be given again",
               [options](const std::string& value) { options->against.push_back(value); });
  flags.flag("--all", options->dedupe.all_leaks, "Name every leak, not the first 20");
  options->shared.add_rejects_flag(flags);
  options->shared.add_all_flags(flags);
}

}  // namespace gridsieve
