// The two exercise protocols. Their answers have no line for bad input, so that ends the run.
#include <fmt/format.h>

#include "cli/classic_nurikabe.hpp"
#include "cli/commands.hpp"
#include "cli/record_run.hpp"
#include "formats/format.hpp"
#include "report/verdicts.hpp"

namespace gridsieve {
namespace {

ExitStatus classic_binario(Settings& settings) {
  settings.read.format = &classic_format;
  settings.read.exercise = settings.read.kind_given = true;
  settings.settle();
  RecordRun run(settings);
  OutputFile output(settings.output);
  const auto render = [](Chunk& chunk, Rendered& rendered) {
    chunk.records.for_each([&](const Record& record) {
      if (!rendered.findings.empty()) return;
      const Verdict verdict = record.verdict();
      if (record.malformed()) {
        rendered.findings.push_back(place_of(chunk.input->name, record) + record.problem());
      } else if (verdict.valid()) {
        rendered.out += "VALID\n";
      } else {
        rendered.out
            .append(
                fmt::format_int(verdict.place == Place::row ? verdict.row : verdict.column).c_str())
            .append("\n");
      }
    });
  };
  const auto deliver = [&](Chunk&, Rendered& rendered) {
    run.console.write(output, rendered.out);
    if (!rendered.findings.empty()) throw Failure(rendered.findings.front());
  };
  run.run({.names_malformed = false, .render = render, .deliver = deliver});
  output.close();
  run.commit({&output}, false);
  return run.had_errors() ? exit_error : exit_ok;
}

}  // namespace

void add_classic(const Flags& program) {
  const Flags classic =
      program.command("classic", "Answer in the protocols of the well-known exercises",
                      "gridsieve classic binario < grids.txt");
  const auto settings = std::make_shared<Settings>();
  const Flags binario = classic.command(
      "binario", "For N and N x N cells, print VALID or the index of the first faulty line",
      "echo 4  0 1 0 1  1 0 1 0  0 0 1 1  1 1 0 0 | gridsieve classic binario",
      [settings] { return classic_binario(*settings); });
  binario.flag("--allow-repeats", settings->judge.rules.allow_repeats,
               "Equal rows or columns are fine");
  binario.flag("--allow-odd", settings->judge.rules.allow_odd, "Admit odd sides");
  const Flags nurikabe = classic.command(
      "nurikabe", "For N and N x N integers, print No if one other than 20 is above 10, else Yes",
      "echo 2  20 3  20 20 | gridsieve classic nurikabe",
      [settings] { return classic_nurikabe(*settings); });
  for (const Flags& flags : {binario, nurikabe}) {
    flags.arguments("FILE", settings->files, "Files to read; none, or -, is standard input");
    flags.text("-o,--output", "FILE", settings->output, "Write here");
    flags.flag("-q,--quiet", settings->quiet, "No progress");
    settings->add_machine_flags(flags);
  }
}

}  // namespace gridsieve
