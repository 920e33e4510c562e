#include <fmt/format.h>

#include <utility>

#include "core/board/random.hpp"
#include "front/cli/commands.hpp"
#include "front/cli/values.hpp"
#include "front/hidden_cell/judge.hpp"
#include "front/hidden_cell/player.hpp"
#include "front/report/console.hpp"
#include "system/io/failure.hpp"
#include "system/io/input_file.hpp"

namespace gridsieve {
namespace {

using namespace hidden_cell;

void add_size_flag(const Flags& flags, int& n) {
  flags.value("--size", "N", "The board's side, from 3 to 64 (default 50)", n, parse_int,
              smallest_board, max_side);
}

void add_player(const Flags& game) {
  const auto strategy = std::make_shared<Strategy>(strategies.back());
  const Flags flags = game.command(
      "solve", "Play on standard input and output",
      "gridsieve hidden-cell judge -- gridsieve hidden-cell solve --strategy comb", [strategy] {
        InputFile input("-");
        OutputFile output("-");
        if (play(*strategy, input, output)) return exit_ok;
        print_error("the judge replied -1, which ends the game.");
        return exit_faults;
      });
  flags.option("--strategy", "NAME", "scan, scan-bisect, shells, comb or lanes (default)",
               [strategy](const std::string& value) {
                 std::array<std::string_view, strategies.size()> names;
                 std::transform(strategies.begin(), strategies.end(), names.begin(),
                                [](const Strategy& each) { return each.name; });
                 *strategy = strategies[parse_choice(value, names)];
               });
}

struct JudgeFlags {
  Match match;
  std::optional<int> cases;
  bool all = false;
  std::optional<Cell> cell;
  std::uint64_t seed = 0;
  std::string transcript;
  bool quiet = false;
};

void choose_cases(JudgeFlags& given) {
  Match& match = given.match;
  if (int{given.cases.has_value()} + int{given.all} + int{given.cell.has_value()} > 1)
    throw Failure("--cases, --all and --cell exclude each other. Give one.");
  if (given.cell &&
      !Size{match.n - 2, match.n - 2}.contains({given.cell->row - 1, given.cell->column - 1})) {
    throw Failure(fmt::format("--cell: the cell is off the border, so each number is from 1 to {}.",
                              match.n - 2));
  }
  match.cases = given.all    ? count_hiding_places(match.n)
                : given.cell ? 1
                             : given.cases.value_or(match.cases);
  match.hidden = [&given, n = match.n](int index) {
    return given.cell.value_or(hiding_place(
        n, given.all ? index : Random(given.seed, index).below(count_hiding_places(n))));
  };
}

ExitStatus run_judge(JudgeFlags& given) {
  if (given.match.player.empty())
    throw Failure("name the player after --, as in `judge -- ./player`.");
  choose_cases(given);
  std::optional<OutputFile> transcript;
  if (!given.transcript.empty()) given.match.transcript = &transcript.emplace(given.transcript);
  Console console(given.quiet);
  given.match.after_case = [&] { console.advance(1, 1); };
  console.start_progress(given.match.cases, "case");
  const Outcome outcome = judge(given.match);
  console.stop_progress();
  if (transcript) transcript->commit();
  OutputFile("-").write(
      fmt::format(R"({{"cases":{},"solved":{},"max_queries":{},"mean_queries":{:.3f}}})"
                  "\n",
                  given.match.cases, outcome.score.solved, outcome.score.max_queries,
                  outcome.score.mean_queries()));
  if (outcome.fault.empty()) return exit_ok;
  print_error(outcome.fault);
  return exit_faults;
}

void add_judge(const Flags& game) {
  const auto given = std::make_shared<JudgeFlags>();
  const Flags flags =
      game.command("judge", "Run a player, and judge it",
                   "gridsieve hidden-cell judge --all --size 50 -- python3 player.py",
                   [given] { return run_judge(*given); });
  add_size_flag(flags, given->match.n);
  flags.value("--cases", "T", "How many random cells (default 50)", given->cases, parse_int, 1,
              INT32_MAX);
  flags.flag("--all", given->all, "Every cell instead");
  flags.value("--cell", "A,B", "Just this cell", given->cell, parse_cell);
  flags.value("--seed", "K", "Picks the random cells (default 0)", given->seed, parse_count, 0);
  flags.value("--limit", "N", "The most queries in a case (default 120)", given->match.query_limit,
              parse_count, 0);
  flags.value("--timeout", "SECONDS", "For each message (default 5)", given->match.timeout_seconds,
              parse_real, 0.001, 1e6);
  flags.text("--transcript", "FILE", given->transcript,
             "Write what was said: < to the player, > from it");
  flags.flag("-q,--quiet", given->quiet, "No progress");
  flags.arguments("COMMAND", given->match.player, "The player and its arguments, after --");
}

ExitStatus compare(int n) {
  const int places = count_hiding_places(n);
  const auto bound = std::bit_width(static_cast<unsigned>(places - 1));
  std::string table = fmt::format("{:<12}{:>7}{:>9}{:>7}\n", "strategy", "worst", "mean", "bound");
  for (const Strategy& strategy : strategies) {
    const Score score = play_every_cell(strategy, n);
    if (std::cmp_not_equal(score.solved, places))
      throw std::logic_error(fmt::format("{} missed a cell.", strategy.name));
    table += fmt::format("{:<12}{:>7}{:>9.2f}{:>7}\n", strategy.name, score.max_queries,
                         score.mean_queries(), bound);
  }
  OutputFile("-").write(table);
  return exit_ok;
}

}  // namespace

void add_hidden_cell(const Flags& program) {
  const Flags game =
      program.command("hidden-cell", "Play, judge or compare strategies for the hidden-cell game",
                      "gridsieve hidden-cell compare --size 50");
  add_player(game);
  add_judge(game);
  const auto n = std::make_shared<int>(Match{}.n);
  add_size_flag(
      game.command(
          "compare",
          "Count each strategy's queries over every cell, beside the bound of log2 of the cells",
          "gridsieve hidden-cell compare --size 50", [n] { return compare(*n); }),
      *n);
}

}  // namespace gridsieve
