#include "ops/solve.hpp"

#include <fmt/format.h>
#include "io/option_names.hpp"
#include "kinds/proofs.hpp"
#include "ops/run.hpp"
#include "ops/sink.hpp"
#include "ops/steps.hpp"
#include "ops/target.hpp"

namespace gridsieve {
namespace {

using Print = SolveOptions::Print;

void admit(Kind kind, Print print) {
  refuse_option(print == Print::steps && rules_of(kind).steps == nullptr, OPTION(steps),
                Kind::binario);
  require_solver(kind);
}

void append_solution(const ParsedRecord& parsed, const Lines& ones, std::string& out) {
  spell_line_grid(solved_board(parsed, ones), parsed.shape.kind, out);
  out += '\n';
}

bool is_stored(const Lines& ones, const ParsedRecord& parsed) {
  const Lines* stored = parsed.stored_solution();
  const int rows = parsed.shape.size.rows;
  return stored != nullptr && (parsed.shape.has_clue_cells() || !parsed.solution.has_blank()) &&
         std::ranges::equal(first_lines(ones, rows), first_lines(*stored, rows));
}

struct Answer {
  Record record;
  std::string text;
  Count count;
  bool drops_solution = false;  // the record has one of its own, which the text lacks
};

using Answers = std::vector<Answer>;

class Solve {
 public:
  Solve(const Config& config, Source& source, const SolveOptions& options, Observer& observer)
      : config_(config),
        options_(options),
        observer_(observer),
        run_(config, source, {options.to},
             options.print == Print::pair ? Writes::cells : Writes::report, observer) {}

  SolveSummary run(Source& source) {
    sink_.expect(envelope_for(format_, {}));
    run_.read(source,
              Job<Answers>{
                  .judges = false,
                  .admit = [this](Kind kind) { admit(kind, options_.print); },
                  .prepare = [this](Chunk& chunk,
                                    Answers& answers) { solve_all(chunk.records, answers); },
                  .deliver = [this](Chunk& chunk, Answers& answers) { deliver(chunk, answers); }});
    sink_.end();
    result_.read = run_.finish();
    if (options_.print != Print::count && options_.print != Print::steps &&
        has_own_rule(result_.read.tally))
      note_lost_repeat_rule(format_, observer_);
    return result_;
  }

 private:
  // A puzzle that has more solutions to print than this is streamed when its turn comes.
  static constexpr std::uint64_t most_held = 4;

  [[nodiscard]] bool has_own_rule(const Tally& tally) const {
    return tally.own_repeat_rule > 0 && !config_->judge.rules.allow_repeats;
  }

  [[nodiscard]] Count search(const ParsedRecord& parsed, const VisitSolution& visit) const {
    const SearchLimits limits{.solutions = options_.print == Print::pair ? 1 : options_.limit,
                              .steps = config_->judge.max_steps};
    return rules_of(parsed.shape.kind).search(parsed, limits, config_->judge, visit);
  }

  // A puzzle with no solution is written bare.
  void solve_into_format(const ParsedRecord& parsed, Answer& answer) const {
    ParsedRecord pair{.shape = parsed.shape, .grid = parsed.puzzle(), .id = answer.record.name()};
    pair.shape.form = Form::puzzle;
    pair.shape.solution_fault = Reason::none;
    answer.drops_solution = parsed.shape.form == Form::pair || parsed.stored_solution() != nullptr;
    answer.count = search(parsed, [&](const Lines& ones) {
      pair.shape.form = Form::pair;
      pair.solution = solved_board(parsed, ones);
      answer.drops_solution = answer.drops_solution && !is_stored(ones, parsed);
      return false;
    });
    require_kind(format_, parsed.shape.kind);
    format_.write(pair, {.size_given = config_->read.size.has_value()}, answer.text);
  }

  void solve(const ParsedRecord& parsed, Answer& answer) const {
    std::string& text = answer.text;
    if (options_.print == Print::count) {
      answer.count = search(parsed, {});
      text = answer.count.undecided ? "undecided\n" : fmt::format("{}\n", answer.count.solutions);
      return;
    }
    if (options_.format != nullptr) return solve_into_format(parsed, answer);
    require_line_spelling(parsed);
    if (options_.print == Print::pair) {
      spell_line_grid(parsed.puzzle(), parsed.shape.kind, text);
      text += ' ';
    }
    std::uint64_t found = 0;
    answer.drops_solution = parsed.shape.form == Form::pair || parsed.stored_solution() != nullptr;
    answer.count = search(parsed, [&](const Lines& ones) {
      append_solution(parsed, ones, text);
      if (is_stored(ones, parsed)) answer.drops_solution = false;
      return ++found <= most_held;
    });
    if (found == 0 && options_.print == Print::pair)
      text += answer.count.undecided ? "undecided\n" : "no-solution\n";
  }

  void solve_all(const Records& records, Answers& answers) const {
    answers.clear();
    records.for_each([&](const Record& record) { answers.push_back({record}); });
    share_out(answers.size(), [&](std::size_t first, std::size_t end) {
      ParsedRecord parsed;
      for (Answer& answer : std::span(answers).subspan(first, end - first)) {
        if (options_.print == Print::steps) {
          answer.count = append_steps(answer.record, config_->judge, answer.text);
        } else if (!answer.record.malformed()) {
          answer.record.load(parsed);
          solve(parsed, answer);
        } else if (options_.print == Print::count) {
          answer.text = "malformed\n";
        }
      }
    });
  }

  Count stream(const Record& record) {
    using Clock = std::chrono::steady_clock;
    constexpr std::size_t flush_bytes = 64 << 10;
    constexpr std::chrono::milliseconds flush_time(100);
    ParsedRecord parsed;
    record.load(parsed);
    Clock::time_point flushed_at;
    return search(parsed, [&](const Lines& ones) {
      append_solution(parsed, ones, text_);
      if (const auto now = Clock::now();
          text_.size() >= flush_bytes || now > flushed_at + flush_time) {
        flush();
        flushed_at = now;
      }
      return true;
    });
  }

  void flush() {
    sink_.write(text_);
    text_.clear();
  }

  void account(const Chunk& chunk, const Answer& answer) {
    if (!answer.record.id().text.empty() &&
        (options_.format == nullptr || !holds_label(format_, answer.record.id().text)))
      run_.outputs().leave_out(chunk.input->name, "labels");
    if (answer.drops_solution) run_.outputs().leave_out(chunk.input->name, "stored solutions");
    if (options_.print == Print::steps && answer.count.solutions > 1) ++result_.ambiguous;
    if (!answer.count.undecided && answer.count.solutions > 0) return;
    ++(answer.count.undecided ? result_.undecided : result_.unsolvable);
    // These outputs have no place to say this.
    if ((options_.print == Print::all || options_.format != nullptr) &&
        result_.unsolvable + result_.undecided <= most_findings) {
      observer_.tell(Notice::record,
                     place_of(chunk.input->name, answer.record) +
                         (answer.count.undecided
                              ? "undecided, so solutions may be missing; raise " OPTION(max_steps)
                              : "the puzzle has no solution"));
    }
  }

  void deliver(const Chunk& chunk, Answers& answers) {
    for (Answer& answer : answers) {
      if (options_.print == Print::all && answer.count.solutions > most_held) {
        answer.count = stream(answer.record);
      } else {
        text_ += answer.text;
      }
      if (!answer.record.malformed()) account(chunk, answer);
    }
    flush();
    if (chunk.first && !chunk.records.keys.empty() && options_.print == Print::pair &&
        options_.format == nullptr)
      note_lost_keys(*chunk.input, observer_);
    if (has_own_rule(chunk.tally)) run_.outputs().leave_out(chunk.input->name, "rule on repeats");
  }

  const Config& config_;
  const SolveOptions& options_;
  Observer& observer_;
  Run run_;
  const Format& format_ = options_.format != nullptr ? *options_.format : lines_format;
  Sink sink_{run_.outputs()[0]};
  std::string text_;  // not yet written
  SolveSummary result_;
};

}  // namespace

SolveSummary solve(const Config& config, Source& source, const SolveOptions& options,
                   Observer& observer) {
  admit(config->read.kind, options.print);
  if (options.format != nullptr && options.print != Print::pair)
    throw Failure(OPTION(to) " writes each puzzle with one solution. Leave out " OPTION(
        count) ", " OPTION(all) " and " OPTION(steps) ".");
  if (options.format != nullptr && !options.format->holds_solutions)
    throw Failure(
        fmt::format("{} has no room for solutions. Choose another format for " OPTION(to) ".",
                    options.format->name));
  return Solve(config, source, options, observer).run(source);
}

}  // namespace gridsieve
