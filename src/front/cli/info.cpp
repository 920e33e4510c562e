#include <fmt/format.h>

#include "front/cli/commands.hpp"
#include "front/cli/values.hpp"
#include "system/io/output_file.hpp"

namespace gridsieve {

void add_info(const Flags& program) {
  const auto shared = std::make_shared<SharedFlags>();
  shared->add_machine_flags(program.command(
      "info", "Show the version, threads and back ends", "gridsieve info", [shared] {
        const Config config(*shared);
        OutputFile("-").write(fmt::format("version: {}\nthreads: {}\nisa: {}\navailable: {}\n",
                                          GRIDSIEVE_VERSION, config->run.threads,
                                          name(config->judge.isa), available_isas()));
        return exit_ok;
      }));
}

}  // namespace gridsieve
