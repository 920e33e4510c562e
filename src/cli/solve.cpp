#include <fmt/format.h>

#include "cli/commands.hpp"
#include "cli/record_run.hpp"
#include "cli/values.hpp"
#include "formats/spell.hpp"
#include "io/failure.hpp"
#include "pipeline/judge.hpp"
#include "pipeline/stages.hpp"
#include "report/verdicts.hpp"

namespace gridsieve {
namespace {

struct Options {
  Settings settings;
  bool count = false;
  bool all = false;
  std::optional<std::uint64_t> limit;
};

void append_grid(Size size, const Lines& rows, std::string& out) {
  Board board;
  board.set_finished(size, rows);
  spell_line_grid(board, Kind::binario, out);
  out += '\n';
}

class Solve {
 public:
  explicit Solve(const Options& options)
      : options_(options),
        run_(options.settings),
        output_(options.settings.output),
        slots_(slot_count(options.settings.run.threads)) {}

  ExitStatus run() {
    run_.run(
        {.judges = false,
         .render = [this](Chunk& chunk,
                          Rendered& rendered) { solve_all(chunk.records, slots_[rendered.slot]); },
         .deliver =
             [this](Chunk& chunk, Rendered& rendered) {
               deliver(chunk, slots_[rendered.slot], rendered.out);
             },
         .admit = require_binario});
    output_.close();
    run_.commit({&output_}, false);
    if (unsolvable_ + undecided_ > 0) {
      run_.console.summary(fmt::format("{}: {} with no solution, {} undecided",
                                       counted(run_.tally().records, "record"),
                                       with_commas(unsolvable_), with_commas(undecided_)));
    }
    if (run_.had_errors()) return exit_error;
    return unsolvable_ + undecided_ > 0 ? exit_faults : exit_ok;
  }

  static void require_binario(Kind kind) {
    if (kind != Kind::binario)
      throw Failure(fmt::format("solve is for Binario puzzles, not {}. Use check.", name(kind)));
  }

 private:
  // With --all, a puzzle that has more solutions than this is streamed when its turn comes.
  static constexpr std::uint64_t most_held = 4;

  struct Answer {
    Record record;
    std::string text;
    binario::Count count;
  };

  [[nodiscard]] binario::Count search(const Entry& entry, const binario::Visit& visit) const {
    binario::Task task = task_for(entry, options_.settings.judge);
    task.limit = options_.count || options_.all ? options_.limit.value_or(binario::no_limit) : 1;
    return thread_search(options_.settings.judge.isa).run(task, visit);
  }

  void solve(const Entry& entry, Answer& answer) const {
    std::string& text = answer.text;
    if (options_.count) {
      answer.count = search(entry, {});
      text = answer.count.undecided ? "undecided\n" : fmt::format("{}\n", answer.count.solutions);
      return;
    }
    if (!options_.all) {
      spell_line_grid(entry.grid, Kind::binario, text);
      text += ' ';
    }
    std::uint64_t found = 0;
    answer.count = search(entry, [&](const Lines& rows) {
      append_grid(entry.shape.size, rows, text);
      return ++found <= most_held;
    });
    if (found == 0 && !options_.all)
      text += answer.count.undecided ? "undecided\n" : "no-solution\n";
  }

  void solve_all(const Records& records, std::vector<Answer>& answers) const {
    answers.clear();
    records.for_each([&](const Record& record) {
      if (!record.malformed()) answers.push_back({record});
    });
    share_out(answers.size(), [&](std::size_t first, std::size_t end) {
      Entry entry;
      for (Answer& answer : std::span(answers).subspan(first, end - first)) {
        answer.record.load(entry);
        solve(entry, answer);
      }
    });
  }

  binario::Count stream(const Record& record, std::string& out) {
    constexpr std::size_t flush_bytes = 64 << 10;
    constexpr double flush_seconds = 0.1;
    Entry entry;
    record.load(entry);
    double flushed_at = 0;
    return search(entry, [&](const Lines& rows) {
      append_grid(entry.shape.size, rows, out);
      if (const double now = run_.console.seconds();
          out.size() >= flush_bytes || now > flushed_at + flush_seconds) {
        run_.console.write(output_, out);
        out.clear();
        flushed_at = now;
      }
      return true;
    });
  }

  void deliver(const Chunk& chunk, std::vector<Answer>& answers, std::string& out) {
    for (Answer& answer : answers) {
      if (options_.all && answer.count.solutions > most_held) {
        answer.count = stream(answer.record, out);
      } else {
        out += answer.text;
      }
      if (!answer.count.undecided && answer.count.solutions > 0) continue;
      ++(answer.count.undecided ? undecided_ : unsolvable_);
      // The list of solutions has no place to say this.
      if (options_.all && unsolvable_ + undecided_ <= most_findings) {
        run_.console.finding(place_of(chunk.input->name, answer.record) +
                             (answer.count.undecided
                                  ? "undecided, so solutions may be missing; raise --max-steps"
                                  : "the puzzle has no solution"));
      }
    }
    run_.console.write(output_, out);
  }

  const Options& options_;
  RecordRun run_;
  OutputFile output_;
  std::vector<std::vector<Answer>> slots_;
  std::uint64_t unsolvable_ = 0;
  std::uint64_t undecided_ = 0;
};

}  // namespace

void add_solve(const Flags& program) {
  const auto options = std::make_shared<Options>();
  const Flags flags =
      program.command("solve", "Solve Binario puzzles, or count or list their solutions",
                      "gridsieve solve --count --limit 100 puzzles.txt", [options] {
                        if (options->count && options->all)
                          throw Failure("--count and --all exclude each other. Give one.");
                        if (options->limit && !options->count && !options->all)
                          throw Failure("--limit needs --count or --all.");
                        Solve::require_binario(options->settings.read.kind);
                        options->settings.settle();
                        return Solve(*options).run();
                      });
  flags.flag("--count", options->count, "Print only the number of solutions");
  flags.flag("--all", options->all, "Print every solution as a grid");
  flags.option("--limit", "N", "Stop either at N solutions",
               [options](const std::string& value) { options->limit = parse_count(value, 1); });
  options->settings.add_all_flags(flags);
}

}  // namespace gridsieve
