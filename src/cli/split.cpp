#include "ops/split.hpp"
#include <fmt/format.h>
#include "cli/commands.hpp"
#include "cli/values.hpp"
#include "io/escape.hpp"
#include "io/failure.hpp"
#include "io/wording.hpp"
#include "report/console.hpp"

namespace gridsieve {
namespace {

struct SplitFlags {
  SharedFlags shared;
  SplitOptions split;
};

SplitOptions::Share parse_share(const std::string& value) {
  auto [path, share] =
      parse_assignment(value, value.rfind('='), "PATH=SHARE, such as test.txt=0.1");
  if (share.ends_with('%')) share.pop_back();
  constexpr double least = 1e-9;
  return {{path}, parse_real(share, least, 1 / least)};
}

ExitStatus run_split(SplitFlags& options) {
  if (options.shared.output != "-")
    throw Failure("split writes only the files of --into. Leave out --output.");
  const Config config(options.shared);
  ByteSource source = options.shared.source();
  Console console(options.shared.quiet);
  options.split.rejects = options.shared.sieve_destinations().rejects;
  const SplitSummary summary = split(config, source, options.split, console);

  std::string text = fmt::format("{}, by {}:\n", counted(summary.read.tally.records, "record"),
                                 by_names[static_cast<std::size_t>(options.split.by)]);
  for (std::size_t part = 0; part < summary.counts.size(); ++part)
    text += fmt::format("  {} to {}\n", with_commas(summary.counts[part]),
                        for_terminal(options.split.into[part].to.path));
  console.summary(text);
  if (summary.without_solution > 0)
    console.note(fmt::format("{} with no one solution went by puzzle. `filter` drops those.",
                             counted(summary.without_solution, "record")));
  return summary.read.had_errors() ? exit_error : exit_ok;
}

}  // namespace

void add_split(const Flags& program) {
  const auto options = std::make_shared<SplitFlags>();
  const Flags flags =
      program.command("split", "Deal records into parts, with equal ones together",
                      "gridsieve split set.jsonl --into train.jsonl=0.9 --into test.jsonl=0.1",
                      [options] { return run_split(*options); });
  flags.option(
      "--into", "PATH=SHARE", "A part, and its share of the records; give two or more",
      [options](const std::string& value) { options->split.into.push_back(parse_share(value)); });
  flags.value("--by", "PART", "solution (default), puzzle, or only the clues", options->split.by,
              parse_enum<By>, by_names);
  flags.value("--seed", "K", "Another seed deals other parts (default 0)", options->split.seed,
              parse_count, 0);
  options->shared.add_rejects_flag(flags);
  options->shared.add_all_flags(flags);
}

}  // namespace gridsieve
