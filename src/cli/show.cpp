#include <fmt/format.h>

#include <cstdlib>

#include "cli/commands.hpp"
#include "cli/record_run.hpp"
#include "cli/values.hpp"
#include "io/failure.hpp"
#include "report/picture.hpp"

namespace gridsieve {
namespace {

struct Options {
  Settings settings;
  std::optional<std::uint64_t> record;
  bool invalid = false;
  bool svg = false;
};

bool wants_colour(const OutputFile& output) {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  return output.is_terminal() && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

ExitStatus show(Options& options) {
  Settings& settings = options.settings;
  if (options.record && settings.sharded)
    throw Failure("--record and --shard exclude each other. Give one.");
  // A shard of one record spares the others their proofs.
  if (options.record)
    settings.run.shard = {*options.record - 1, std::numeric_limits<std::uint64_t>::max()};
  settings.settle();
  RecordRun run(settings);
  OutputFile output(settings.output);
  const bool colour = wants_colour(output);
  const auto render = [&](Chunk& chunk, Rendered& rendered) {
    chunk.records.for_each([&](const Record& record) {
      if ((options.invalid && record.verdict().valid()) || (options.svg && !rendered.out.empty()))
        return;
      const Picture picture = picture_of(chunk.input->name, record, settings.judge);
      rendered.out += options.svg ? draw_svg(picture) : draw_text(picture, colour);
    });
  };
  bool drawn = false;
  const auto deliver = [&](Chunk&, Rendered& rendered) {
    if (!options.svg || !drawn) run.console.write(output, rendered.out);
    drawn = drawn || !rendered.out.empty();
    if (options.record && rendered.tally.records > 0) run.stop_early();
  };
  run.run({.render = render, .deliver = deliver});

  const Tally& tally = run.tally();
  if (options.record && tally.records == 0)
    throw Failure(fmt::format("there is no record {}. Records count from 1.", *options.record));
  if (options.svg && !drawn) throw Failure("there is no record to draw.");
  output.close();
  run.commit({&output}, false);
  if (const std::uint64_t chosen =
          tally.records - (options.invalid ? tally.with(Status::valid) : 0);
      options.svg && chosen > 1) {
    run.console.note(fmt::format("drew the first of {}. --record N chooses another.",
                                 counted(chosen, "record")));
  }
  return run.had_errors() ? exit_error : exit_ok;
}

}  // namespace

void add_show(const Flags& program) {
  const auto options = std::make_shared<Options>();
  const Flags flags = program.command("show", "Draw records, with their faults marked",
                                      "gridsieve show corpus.txt --record 41 --svg -o fault.svg",
                                      [options] { return show(*options); });
  flags.option("--record", "N", "Only this record, counting from 1",
               [options](const std::string& value) { options->record = parse_count(value, 1); });
  flags.flag("--invalid", options->invalid, "Only the records that are not valid");
  flags.flag("--svg", options->svg, "Draw one record as SVG");
  options->settings.add_all_flags(flags);
}

}  // namespace gridsieve
