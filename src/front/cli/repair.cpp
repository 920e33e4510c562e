#include "run/ops/repair.hpp"
#include <fmt/ranges.h>
#include "front/cli/commands.hpp"
#include "front/report/console.hpp"
#include "front/report/summary.hpp"
#include "run/judging/mending.hpp"
#include "system/io/wording.hpp"

namespace gridsieve {
namespace {

std::string in_words(const RepairSummary& summary) {
  const Tally& tally = summary.read.tally;
  const RepairCounts& counts = summary.counts;
  Tally after = tally;
  after.reasons[static_cast<std::size_t>(Reason::many_solutions)] -= counts.mended;
  std::string text = fmt::format(
      "passed {} of {}: {} mended, {}\n", with_commas(tally.with(Status::valid) + counts.mended),
      counted(tally.records, "record"), with_commas(counts.mended), verdict_counts(after));
  std::vector<std::string> added;
  added.reserve(counts.by_givens_added.size());
  for (const auto& [givens, count] : counts.by_givens_added)
    added.push_back(fmt::format("{} to {}", counted(givens, "given"), counted(count, "puzzle")));
  if (!added.empty()) text += fmt::format("  added {}\n", fmt::join(added, ", "));
  if (counts.clues_changed > 0) {
    text += fmt::format("  changed {}, and at most {} in a puzzle\n",
                        counted(counts.clues_changed, "clue"), counts.most_clues_changed);
  }
  if (counts.not_mendable > 0)
    text += fmt::format("  {} could not be mended\n", with_commas(counts.not_mendable));
  if (counts.maybe_not_fewest > 0) {
    text += fmt::format("  {} reached --max-steps, so fewer givens might do\n",
                        with_commas(counts.maybe_not_fewest));
  }
  if (counts.other_difficulty > 0) {
    text += fmt::format("  {} would be outside --difficulty once mended\n",
                        with_commas(counts.other_difficulty));
  }
  return text;
}

ExitStatus run_repair(SharedFlags& shared) {
  shared.judge.always_proves = true;
  const Config config(shared);
  ByteSource source = shared.source();
  Console console(shared.quiet);
  const RepairSummary summary = repair(config, source, shared.sieve_destinations(), console);
  console.summary(in_words(summary));
  for (const Kind kind : summary.read.kinds) {
    if (!can_be_mended(kind))
      console.note(fmt::format("no given can be added to {} grid, so those were only filtered.",
                               with_article(kind->name)));
  }
  return summary.read.had_errors() || summary.counts.not_writable > 0 ? exit_error : exit_ok;
}

}  // namespace

void add_repair(const Flags& program) {
  const auto shared = std::make_shared<SharedFlags>();
  const Flags flags =
      program.command("repair", "Filter, but mend a puzzle with several solutions",
                      "gridsieve repair set.jsonl --rejects faulty.jsonl -o unique.jsonl",
                      [shared] { return run_repair(*shared); });
  shared->add_rejects_flag(flags);
  shared->add_difficulty_flag(flags);
  shared->add_all_flags(flags);
}

}  // namespace gridsieve
