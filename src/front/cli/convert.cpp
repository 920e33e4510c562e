#include "run/ops/convert.hpp"
#include "front/cli/commands.hpp"
#include "front/cli/values.hpp"
#include "front/report/console.hpp"
#include "read/formats/detect/detect.hpp"

namespace gridsieve {
namespace {

constexpr std::array<std::string_view, 2> half_names{"puzzle", "solution"};

struct ConvertFlags {
  SharedFlags shared;
  ConvertOptions convert;
};

ExitStatus run_convert(ConvertFlags& options) {
  const Config config(options.shared);
  ByteSource source = options.shared.source();
  Console console(options.shared.quiet);
  options.convert.to = options.shared.destination();
  return convert(config, source, options.convert, console).had_errors() ? exit_error : exit_ok;
}

}  // namespace

void add_convert(const Flags& program) {
  const auto options = std::make_shared<ConvertFlags>();
  const Flags flags = program.command("convert", "Rewrite records in another format",
                                      "gridsieve convert --to npy grids.txt -o grids.npy",
                                      [options] { return run_convert(*options); });
  flags.option(
      "--to", "FORMAT", format_names(),
      [options](const std::string& value) { options->convert.format = &format_named(value); },
      true);
  options->shared.add_layout_flag(flags);
  flags.value("--only", "PART",
              "Of a puzzle with its solution, write only the puzzle, or only the solution",
              options->convert.only, parse_enum<ConvertOptions::Only>, half_names);
  options->shared.add_solutions_flag(flags);
  options->shared.add_all_flags(flags);
}

}  // namespace gridsieve
