#include "ops/generate.hpp"
#include "cli/commands.hpp"
#include "cli/shared_flags.hpp"
#include "cli/values.hpp"
#include "report/console.hpp"

namespace gridsieve {
namespace {

struct Options {
  SharedFlags shared;
  GenerateOrder order;
};

ExitStatus run(Options& options) {
  options.shared.read.kind_given = true;
  options.order.to = options.shared.destination();
  Console console(options.shared.quiet);
  generate(Config(options.shared), options.order, console);
  return exit_ok;
}

}  // namespace

void add_generate(const Flags& program) {
  using Value = const std::string&;
  const auto options = std::make_shared<Options>();
  const Flags flags = program.command("generate", "Make random grids or puzzles",
                                      "gridsieve generate --size 14 --count 1000 --puzzles",
                                      [options] { return run(*options); });
  flags.option("--count", "N", "How many records (default 1)",
               [options](Value value) { options->order.count = parse_count(value); });
  flags.option("--seed", "K", "The same seed gives the same records (default 0)",
               [options](Value value) { options->order.seed = parse_count(value); });
  flags.option("--faulty", "SHARE", "Spoil this share of the grids, from 0 to 1",
               [options](Value value) { options->order.what.faulty = parse_real(value, 0, 1); });
  flags.flag("--puzzles", options->order.what.puzzles,
             "Puzzles that have one solution, each with that solution");
  flags.flag("--minimal", options->order.what.minimal,
             "Binario puzzles with no given to spare, which may need guesses");
  flags.option("--to", "FORMAT", format_names() + " (default lines)",
               [options](Value value) { options->order.format = &format_named(value); });
  options->shared.add_output_flags(flags);
  options->shared.add_difficulty_flag(flags);
  options->shared.add_rule_flags(flags);
  options->shared.add_machine_flags(flags);
}

}  // namespace gridsieve
