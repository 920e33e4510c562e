// The two exercise protocols. Their answers have no line for bad input, so that ends the run.
#include <fmt/format.h>

#include <utility>

#include "cli/commands.hpp"
#include "cli/record_run.hpp"
#include "formats/format.hpp"
#include "io/escape.hpp"
#include "io/word_reader.hpp"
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
    run.write(output, rendered.out);
    if (!rendered.findings.empty()) throw Failure(rendered.findings.front());
  };
  run.run({.names_malformed = false, .render = render, .deliver = deliver});
  output.close();
  run.commit({&output}, false);
  return run.had_errors() ? exit_error : exit_ok;
}

// The exercise allows any size and any integer, so its grids are not records of ours.
class NurikabeExercise {
 public:
  NurikabeExercise(const std::string& path, ByteStream& input, OutputFile& output)
      : path_(path), output_(output), words_(input, [this] { flush(); }) {}

  void answer_all() {
    constexpr std::int64_t empty = 20;
    constexpr std::int64_t largest_clue = 10;
    while (const std::optional<std::int64_t> side = next_integer()) {
      if (*side < 1 || *side > INT32_MAX) fail(fmt::format("{} cannot be a grid's size.", *side));
      bool fine = true;
      for (std::int64_t read = 0; read < *side * *side; ++read) {
        const std::optional<std::int64_t> cell = next_integer();
        if (!cell)
          fail(fmt::format("the grid ends after {} of {} cells. Is it cut off?", read,
                           *side * *side));
        fine = fine && (*cell == empty || *cell <= largest_clue);
      }
      answers_ += fine ? "Yes\n" : "No\n";
    }
    flush();
  }

 private:
  void flush() { output_.write(std::exchange(answers_, {})); }

  [[noreturn]] void fail(const std::string& problem) {
    flush();
    throw Failure(fmt::format("{}:{}: {}", for_terminal(path_), words_.line(), problem));
  }

  // One that is too large to hold counts as the largest of its sign.
  std::optional<std::int64_t> next_integer() {
    const std::string_view word = words_.next();
    if (word.empty()) return std::nullopt;
    const std::string_view digits = word.substr(contains("+-", word[0]) ? 1 : 0);
    if (digits.empty() || word.size() > WordReader::longest ||
        !std::all_of(digits.begin(), digits.end(), is_digit)) {
      fail(in_quotes(word) + " is not an integer. The input is N and then N x N integers.");
    }
    return (word[0] == '-' ? -1 : 1) * parse_number<std::int64_t>(digits).value_or(INT64_MAX);
  }

  const std::string& path_;
  OutputFile& output_;
  WordReader words_;
  std::string answers_;
};

Lookahead open_text(const std::string& path) {
  try {
    Lookahead stream(std::make_shared<InputFile>(path));
    decompress(stream);
    decode_text(stream);
    return stream;
  } catch (const Failure& failure) {
    throw Failure(fmt::format("{}: {}", for_terminal(path), failure.what()));
  }
}

ExitStatus classic_nurikabe(Settings& settings) {
  settings.settle();
  OutputFile output(settings.output);
  for (const std::string& path : settings.files) {
    Lookahead input = open_text(path);
    NurikabeExercise(path, input, output).answer_all();
  }
  output.commit();
  return exit_ok;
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
