#include "run/ops/generate.hpp"
#include "front/cli/commands.hpp"
#include "front/report/console.hpp"
#include "read/formats/detect/detect.hpp"

namespace gridsieve {
namespace {

ExitStatus run(SharedFlags& shared) {
  shared.read.kind_given = true;
  shared.order.to = shared.destination();
  Console console(shared.quiet);
  generate(Config(shared), shared.order, console);
  return exit_ok;
}

}  // namespace

void add_generate(const Flags& program) {
  const auto shared = std::make_shared<SharedFlags>();
  const Flags flags = program.command("generate", "Make random grids or puzzles",
                                      "gridsieve generate --size 14 --count 1000 --puzzles",
                                      [shared] { return run(*shared); });
  shared->add_generator_flags(flags);
  flags.option("--to", "FORMAT", format_names() + " (default lines)",
               [shared](const std::string& value) { shared->order.format = &format_named(value); });
  shared->add_layout_flag(flags);
  shared->add_output_flags(flags);
  shared->add_difficulty_flag(flags);
  shared->add_rule_flags(flags);
  shared->add_machine_flags(flags);
}

}  // namespace gridsieve
