#include <fmt/format.h>
#include <unistd.h>
#include <cstdlib>
#include "front/cli/commands.hpp"
#include "front/cli/values.hpp"
#include "front/report/console.hpp"
#include "front/report/flag_names.hpp"
#include "front/report/picture.hpp"
#include "run/ops/check.hpp"
#include "system/io/failure.hpp"
#include "system/io/wording.hpp"

namespace gridsieve {
namespace {

struct ShowFlags {
  SharedFlags shared;
  std::optional<std::uint64_t> record;
  bool invalid = false;
  bool svg = false;
};

bool wants_colour(const std::string& output) {
  const auto variable = [](const char* name) {
    const char* value = std::getenv(name);
    return std::string_view(value != nullptr ? value : "");
  };
  const bool to_terminal = output == "/dev/tty" || ((output == "-" || output == "/dev/stdout") &&
                                                    isatty(STDOUT_FILENO) != 0);
  return to_terminal && variable("NO_COLOR").empty() && variable("TERM") != "dumb";
}

ExitStatus show(ShowFlags& options) {
  SharedFlags& shared = options.shared;
  if (options.record && shared.sharded)
    throw Failure("--record and --shard exclude each other. Give one.");
  // A shard of one record spares the others their proofs.
  if (options.record)
    shared.run.shard = {*options.record - 1, std::numeric_limits<std::uint64_t>::max()};
  if (!shared.scores && shared.read.demands_a_place())
    throw Failure("--within and --after say where an answer is. Pass --score too.");
  const Config config(shared);
  const bool colour = wants_colour(shared.output);
  bool drawn = false;
  Reporter pictures;
  pictures.render = [&](const Chunk& chunk, Page& page) {
    chunk.records.for_each([&](const Record& record) {
      if ((options.invalid && record.verdict().valid()) || (options.svg && !page.text.empty()))
        return;
      Picture picture = picture_of({chunk.input->name, record}, config->judge);
      picture.words = with_flags(picture.words);
      page.text += options.svg ? draw_svg(picture) : draw_text(picture, colour);
    });
  };
  pictures.edit = [&](const Chunk& chunk, Page& page) {
    if (options.svg && drawn) page.text.clear();
    drawn = drawn || !page.text.empty();
    return !options.record || chunk.tally.records == 0;
  };
  pictures.conclude = [&](const Summary& summary) {
    if (options.record && summary.tally.records == 0)
      throw Failure(fmt::format("there is no record {}. Records count from 1.", *options.record));
    if (options.svg && !drawn) throw Failure("there is no record to draw.");
    return std::string();
  };
  ByteSource source = shared.source();
  Console console(shared.quiet);
  const Summary summary = check(config, source, pictures, shared.destination(), console);

  const Tally& tally = summary.tally;
  if (const std::uint64_t chosen =
          tally.records - (options.invalid ? tally.with(Status::valid) : 0);
      options.svg && chosen > 1) {
    console.note(fmt::format("drew the first of {}. --record N chooses another.",
                             counted(chosen, "record")));
  }
  if (!shared.scores && tally.with(Reason::unreadable_solution) > 0)
    console.note("if the solutions are replies, --score finds the answer in each.");
  return summary.had_errors() ? exit_error : exit_ok;
}

}  // namespace

void add_show(const Flags& program) {
  const auto options = std::make_shared<ShowFlags>();
  const Flags flags = program.command("show", "Draw records, with their faults marked",
                                      "gridsieve show corpus.txt --record 41 --svg -o fault.svg",
                                      [options] { return show(*options); });
  flags.value("--record", "N", "Only this record, counting from 1", options->record, parse_count,
              1);
  flags.flag("--invalid", options->invalid, "Only the records that are not valid");
  flags.flag("--svg", options->svg, "Draw one record as SVG");
  flags.flag("--score", options->shared.scores, "Draw the answer that score finds in each reply");
  options->shared.add_answer_flags(flags);
  options->shared.add_solutions_flag(flags);
  options->shared.add_all_flags(flags);
}

}  // namespace gridsieve
