#include "run/ops/solve.hpp"

#include <fmt/format.h>
#include "run/judging/chunk_proofs.hpp"
#include "run/judging/proofs.hpp"
#include "run/ops/run.hpp"
#include "run/ops/sink.hpp"
#include "run/ops/steps.hpp"
#include "run/ops/target.hpp"
#include "system/io/option_names.hpp"

namespace gridsieve {
namespace {

using Print = SolveOptions::Print;

void require_room_for_solutions(const Format& format, bool has_room) {
  if (!has_room)
    throw Failure(fmt::format(
        "{} has no room for solutions. Choose another format for " OPTION(to) ".", format.name));
}

void admit(Kind kind, Print print) {
  require_option(kind, "steps", print == Print::steps);
  require_solver(kind);
}

void append_solution(const ParsedRecord& parsed, const Lines& ones, std::string& out) {
  spell_line_grid(solved_board(parsed, ones), parsed.shape.kind, out);
  out += '\n';
}

bool is_stored(const Lines& ones, const ParsedRecord& parsed) {
  const Lines* stored = parsed.stored_solution();
  const int rows = parsed.shape.size.rows;
  return stored != nullptr &&
         (!parsed.shape.kind->has_open_blanks() || !parsed.solution.has_blank()) &&
         std::ranges::equal(first_lines(ones, rows), first_lines(*stored, rows));
}

struct Answer {
  Record record;
  Count count;
  bool drops_solution = false;  // the record has one of its own, which the text lacks
};

struct Answers {
  std::vector<Answer> list;
  std::string text;                // of all the pairs or counts
  std::vector<std::string> texts;  // or else of each record, since any thread may write those
};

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
                  .admit =
                      [this](Kind kind) {
                        admit(kind, options_.print);
                        require_room_for_solutions(format_, format_.holds_solutions_of(kind));
                      },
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

  // It leaves the record changed. A puzzle with no solution is written bare.
  void write_pair(ParsedRecord& parsed, const Lines* ones, Answer& answer,
                  std::string& text) const {
    const Kind kind = parsed.shape.kind;
    answer.drops_solution =
        (parsed.shape.form == Form::pair || parsed.stored_solution() != nullptr) &&
        (ones == nullptr || !is_stored(*ones, parsed));
    if (parsed.shape.form == Form::grid) parsed.grid = parsed.puzzle();
    parsed.shape.form = ones != nullptr ? Form::pair : Form::puzzle;
    parsed.shape.solution_fault = Reason::none;
    if (options_.format != nullptr) {
      if (ones != nullptr) parsed.solution = solved_board(parsed, *ones);
      parsed.id = answer.record.name();
      require_kind(format_, kind);
      return format_.write(parsed, how_, text);
    }
    parsed.shape.form = Form::puzzle;
    require_line_spelling(parsed);
    spell_line_grid(parsed.grid, kind, text);
    text += ' ';
    if (ones == nullptr) {
      text += answer.count.undecided ? "undecided" : "no-solution";
    } else {
      fill_in(parsed.grid, *ones, kind);
      parsed.grid.parts.clear();
      spell_line_grid(parsed.grid, kind, text);
    }
    text += '\n';
  }

  void solve_together(const Records& records, Answers& answers) const {
    const bool is_count = options_.print == Print::count;
    const ChunkProofs proofs(
        records, [](const Batch&) { return ChunkProofs::Of::all; },
        {.limit = is_count ? options_.limit : 1, .wants_solutions = !is_count}, config_->judge);
    ParsedRecord parsed;
    Lines ones{};
    for (Answer& answer : answers.list) {
      if (answer.record.malformed()) {
        answers.text += is_count ? "malformed\n" : "";
        continue;
      }
      const Count count = answer.count = proofs[answer.record].count;
      if (is_count) {
        answers.text.append(count.undecided ? "undecided"
                                            : fmt::format_int(count.solutions).c_str()) += '\n';
        continue;
      }
      answer.record.load(parsed);
      if (count.solutions > 0) proofs.get_solution(answer.record, ones);
      write_pair(parsed, count.solutions > 0 ? &ones : nullptr, answer, answers.text);
    }
  }

  Count list_solutions(const ParsedRecord& parsed, std::string& text) const {
    require_line_spelling(parsed);
    std::uint64_t found = 0;
    return search(parsed, limits_, config_->judge, [&](const Lines& ones) {
      append_solution(parsed, ones, text);
      return ++found <= most_held;
    });
  }

  void solve_all(const Records& records, Answers& answers) const {
    answers.list.clear();
    answers.text.clear();
    records.for_each([&](const Record& record) { answers.list.push_back({record}); });
    if (options_.print == Print::pair || options_.print == Print::count)
      return solve_together(records, answers);
    answers.texts.assign(answers.list.size(), {});
    share_out(answers.list.size(), [&](std::size_t first, std::size_t end) {
      ParsedRecord parsed;
      for (std::size_t i = first; i < end; ++i) {
        Answer& answer = answers.list[i];
        if (options_.print == Print::steps) {
          answer.count = append_steps(answer.record, config_->judge, answers.texts[i]);
        } else if (!answer.record.malformed()) {
          answer.record.load(parsed);
          answer.count = list_solutions(parsed, answers.texts[i]);
        }
      }
    });
  }

  Count stream(const Record& record) {
    using Clock = std::chrono::steady_clock;
    constexpr std::size_t flush_bytes = 64 << 10;
    constexpr std::chrono::milliseconds flush_time(100);
    const ParsedRecord parsed = record.parsed();
    Clock::time_point flushed_at;
    return search(parsed, limits_, config_->judge, [&](const Lines& ones) {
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
    for (std::size_t i = 0; i < answers.list.size(); ++i) {
      Answer& answer = answers.list[i];
      if (options_.print == Print::all && answer.count.solutions > most_held) {
        answer.count = stream(answer.record);
      } else if (!answers.texts.empty()) {
        text_ += answers.texts[i];
      }
      if (!answer.record.malformed()) account(chunk, answer);
    }
    flush();
    sink_.write(answers.text);
    if (chunk.first && !chunk.records.keys.empty() && options_.print == Print::pair &&
        options_.format == nullptr)
      note_lost_keys(*chunk.input, observer_);
    if (has_own_rule(chunk.tally)) run_.outputs().leave_out(chunk.input->name, "rule on repeats");
  }

  const Config& config_;
  const SolveOptions& options_;
  Observer& observer_;
  const SearchLimits limits_{.solutions = options_.limit, .steps = config_->judge.max_steps};
  Run run_;
  const Format& format_ = options_.format != nullptr ? *options_.format : lines_format;
  const WriteOptions how_ = write_options_for(format_, config_);
  Sink sink_{run_.outputs()[0]};
  std::string text_;  // not yet written
  SolveSummary result_;
};

}  // namespace

SolveSummary solve(const Config& config, Source& source, const SolveOptions& options,
                   Observer& observer) {
  admit(config->read.kind, options.print);
  if (options.format != nullptr && options.print != Print::pair)
    throw Failure(fmt::format("{} writes each puzzle with one solution. Leave out {}, {} and {}.",
                              OPTION(to), OPTION(count), OPTION(all), OPTION(steps)));
  if (const Format* format = options.format)
    require_room_for_solutions(*format, format->holds_solutions || format->holds_marks);
  return Solve(config, source, options, observer).run(source);
}

}  // namespace gridsieve
