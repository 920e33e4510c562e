#include "run/ops/split.hpp"
#include <fmt/format.h>
#include "front/cli/commands.hpp"
#include "front/cli/values.hpp"
#include "front/report/console.hpp"
#include "system/io/escape.hpp"
#include "system/io/failure.hpp"
#include "system/io/wording.hpp"

namespace gridsieve {
namespace {

SplitOptions::Share parse_share(const std::string& value) {
  auto [path, share] =
      parse_assignment(value, value.rfind('='), "PATH=SHARE, such as test.txt=0.1");
  if (share.ends_with('%')) share.pop_back();
  constexpr double least = 1e-9;
  return {{path}, parse_real(share, least, 1 / least)};
}

ExitStatus run_split(SharedFlags& shared) {
  if (shared.output != "-")
    throw Failure("split writes only the files of --into. Leave out --output.");
  const Config config(shared);
  ByteSource source = shared.source();
  Console console(shared.quiet);
  shared.split.rejects = shared.sieve_destinations().rejects;
  const SplitSummary summary = split(config, source, shared.split, console);

  std::string text = fmt::format("{}, by {}:\n", counted(summary.read.tally.records, "record"),
                                 by_names[static_cast<std::size_t>(summary.by)]);
  for (std::size_t part = 0; part < summary.counts.size(); ++part)
    text += fmt::format("  {} to {}\n", with_commas(summary.counts[part]),
                        for_terminal(shared.split.into[part].to.path));
  console.summary(text);
  if (summary.without_solution > 0)
    console.note(fmt::format("{} with no one solution went by puzzle. `filter` drops those.",
                             counted(summary.without_solution, "record")));
  return summary.read.had_errors() ? exit_error : exit_ok;
}

}  // namespace

void add_split(const Flags& program) {
  const auto shared = std::make_shared<SharedFlags>();
  const Flags flags =
      program.command("split", "Deal records into parts, with equal ones together",
                      "gridsieve split set.jsonl --into train.jsonl=0.9 --into test.jsonl=0.1",
                      [shared] { return run_split(*shared); });
  flags.option(
      "--into", "PATH=SHARE", "A part, and its share of the records; give two or more",
      [shared](const std::string& value) { shared->split.into.push_back(parse_share(value)); });
  shared->add_dealing_flags(flags);
  shared->add_rejects_flag(flags);
  shared->add_all_flags(flags);
}

}  // namespace gridsieve
