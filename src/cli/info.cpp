#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/settings.hpp"
#include "cli/values.hpp"
#include "io/output_file.hpp"

namespace gridsieve {

void add_info(const Flags& program) {
  const auto settings = std::make_shared<Settings>();
  settings->add_machine_flags(program.command(
      "info", "Show the version, threads and back ends", "gridsieve info", [settings] {
        settings->settle();
        OutputFile("-").write(fmt::format("version: {}\nthreads: {}\nisa: {}\navailable: {}\n",
                                          GRIDSIEVE_VERSION, settings->run.threads,
                                          name(settings->judge.isa), available_isas()));
        return exit_ok;
      }));
}

}  // namespace gridsieve
