// The two exercise protocols. Their answers have no line for bad input, so that ends the run.
#include "front/cli/commands.hpp"
#include "front/report/console.hpp"
#include "read/formats/format.hpp"
#include "run/ops/check.hpp"

namespace gridsieve {
namespace {

void render_answers(const Chunk& chunk, Page& page) {
  chunk.records.for_each([&](const Record& record) {
    if (!page.findings.empty()) return;
    const Verdict verdict = record.verdict();
    if (record.malformed()) {
      page.findings.push_back({place_of(chunk.input->name, record) + record.problem()});
    } else if (verdict.valid()) {
      page.text += "VALID\n";
    } else {
      page.text +=
          std::to_string(verdict.place == Place::row ? verdict.row : verdict.column) + '\n';
    }
  });
}

ExitStatus classic_binario(SharedFlags& shared) {
  shared.read.format = &classic_format;
  shared.read.exercise = shared.read.kind_given = true;
  std::string problem;
  const auto stop_at_problem = [&](const Chunk&, Page& page) {
    if (!page.findings.empty()) problem = page.findings.front().line;
    return problem.empty();
  };
  const auto fail_at_problem = [&](const Summary&) {
    if (!problem.empty()) throw Failure(problem);
    return std::string();
  };
  ByteSource source = shared.source();
  Console console(shared.quiet);
  const Reporter answers{.names_malformed = true,
                         .render = render_answers,
                         .edit = stop_at_problem,
                         .conclude = fail_at_problem};
  return check(Config(shared), source, answers, shared.destination(), console).had_errors()
             ? exit_error
             : exit_ok;
}

}  // namespace

void add_classic(const Flags& program) {
  const Flags classic =
      program.command("classic", "Answer in the protocols of the well-known exercises",
                      "gridsieve classic binario < grids.txt");
  const auto shared = std::make_shared<SharedFlags>();
  const Flags binario = classic.command(
      "binario", "For N and N x N cells, print VALID or the index of the first faulty line",
      "echo 4  0 1 0 1  1 0 1 0  0 0 1 1  1 1 0 0 | gridsieve classic binario",
      [shared] { return classic_binario(*shared); });
  binario.flag("--allow-repeats", shared->judge.rules.allow_repeats,
               "Equal rows or columns are fine");
  binario.flag("--allow-odd", shared->judge.rules.allow_odd, "Admit odd sides");
  const Flags nurikabe = classic.command(
      "nurikabe", "For N and N x N integers, print No if one other than 20 is above 10, else Yes",
      "echo 2  20 3  20 20 | gridsieve classic nurikabe",
      [shared] { return classic_nurikabe(*shared); });
  for (const Flags& flags : {binario, nurikabe}) {
    flags.arguments("FILE", shared->files, "Files to read; none, or -, is standard input");
    flags.text("-o,--output", "FILE", shared->output, "Write here");
    flags.flag("-q,--quiet", shared->quiet, "No progress");
    shared->add_machine_flags(flags);
  }
}

}  // namespace gridsieve
