#include "front/report/summary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <vector>

#include "run/judging/mending.hpp"
#include "run/judging/proofs.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

using Counts = std::vector<std::pair<std::string, std::uint64_t>>;

Counts reasons_in(const Tally& tally) {
  Counts counts;
  for (std::size_t i = 0; i < tally.reasons.size(); ++i) {
    const Verdict verdict{static_cast<Reason>(i)};
    if (tally.reasons[i] > 0 && verdict.status() == Status::invalid)
      counts.emplace_back(name(verdict.reason), tally.reasons[i]);
  }
  return counts;
}

Counts difficulties_in(const Tally& tally) {
  Counts counts;
  for (std::size_t rung = 0; rung < tally.difficulties.size(); ++rung) {
    if (tally.difficulties[rung] > 0)
      counts.emplace_back(name(static_cast<Rung>(rung)), tally.difficulties[rung]);
  }
  return counts;
}

Counts sizes_in(const Tally& tally) {
  Counts counts;
  for (const auto& [size, count] : tally.sizes)
    counts.emplace_back(to_string(Size{size.first, size.second}), count);
  return counts;
}

std::string as_object(const Counts& counts) {
  std::string members;
  for (const auto& [key, count] : counts)
    members += fmt::format("{}\"{}\":{}", members.empty() ? "" : ",", key, count);
  return "{" + members + "}";
}

std::string as_list(const Counts& counts) {
  constexpr std::size_t most = 12;
  std::vector<std::string> items;
  for (const auto& [key, count] : counts) {
    if (items.size() < most) items.push_back(fmt::format("{} ({})", key, with_commas(count)));
  }
  if (counts.size() > most) items.push_back(fmt::format("{} more", counts.size() - most));
  return fmt::format("{}", fmt::join(items, ", "));
}

std::string hints(const Summary& summary, const JudgeOptions& options,
                  std::uint64_t solvable_with_repeats) {
  const Tally& tally = summary.tally;
  const std::uint64_t invalid = tally.with(Status::invalid);
  const auto explains_most = [&](std::uint64_t count) { return 2 * count > invalid; };
  std::string text;
  if (const std::uint64_t puzzles = tally.with(Form::puzzle);
      puzzles > 0 && std::ranges::any_of(summary.kinds, &KindTraits::has_open_blanks) &&
      options.level != Level::complete) {
    text += fmt::format(
        "{} had blanks, and so {} judged as {}. If all must be finished, pass --require "
        "complete.\n",
        counted(puzzles, "record"), puzzles == 1 ? "was" : "were",
        puzzles == 1 ? "a puzzle" : "puzzles");
  }
  const auto is_unproved = [&](Kind kind) {
    const bool has_finished = kind->finished == Finished::with_a_mark && tally.with(Form::grid) > 0;
    return has_solver(kind) && (level_of(kind, options) < Level::unique ||
                                (has_finished && !proves_finished_grids(options)));
  };
  if (!options.level && tally.with(Status::valid) > 0 &&
      std::ranges::any_of(summary.kinds, is_unproved))
    text += fmt::format(
        "Uniqueness was not checked{}. To prove that each puzzle has one solution, pass --require "
        "unique.\n",
        options.in_play ? "" : " for finished grids");
  const auto may_allow_repeats = [](Kind kind) { return has_option(kind, "allow_repeats"); };
  if (explains_most(tally.with(Reason::repeat) + solvable_with_repeats) &&
      std::ranges::all_of(summary.kinds, may_allow_repeats)) {
    text +=
        "Most faults come from the rule against equal lines. If this corpus allows them, pass "
        "--allow-repeats.\n";
  }
  if (explains_most(tally.with(Reason::many_solutions))) {
    const bool can_mend = std::ranges::any_of(summary.kinds, can_be_mended);
    text +=
        fmt::format("Most faults are puzzles with several solutions.{}{}\n",
                    can_mend ? " `gridsieve repair` adds the givens that they lack." : "",
                    tally.with(Form::pair) > 0
                        ? " To grade answers, where any right one counts, use `gridsieve score`."
                        : "");
  }
  return text + note_on_puzzles_without_blank(tally);
}

}  // namespace

std::string note_on_puzzles_without_blank(const Tally& tally) {
  if (tally.without_blank == 0) return {};
  return fmt::format("{} with a solution {} no blank, and so {} own answer.\n",
                     counted(tally.without_blank, "puzzle"),
                     tally.without_blank == 1 ? "has" : "have",
                     tally.without_blank == 1 ? "holds its" : "hold their");
}

std::string verdict_counts(const Tally& tally) {
  std::string text = with_commas(tally.with(Status::valid)) + " valid";
  for (const Status status : {Status::invalid, Status::undecided, Status::malformed}) {
    if (tally.with(status) > 0)
      text += fmt::format(", {} {}", with_commas(tally.with(status)), name(status));
  }
  if (tally.skipped > 0) text += fmt::format(", and {} skipped", with_commas(tally.skipped));
  return text;
}

std::string json_verdict_counts(const Tally& tally) {
  return fmt::format(R"("records":{},"valid":{},"invalid":{},"undecided":{},"malformed":{},)",
                     tally.records, tally.with(Status::valid), tally.with(Status::invalid),
                     tally.with(Status::undecided), tally.with(Status::malformed));
}

std::string json_reasons_and_grades(const Tally& tally, bool has_grades) {
  return fmt::format(
      R"("reasons":{},{})", as_object(reasons_in(tally)),
      has_grades ? fmt::format(R"("difficulties":{},)", as_object(difficulties_in(tally))) : "");
}

std::string summary_json(const Summary& summary, const JudgeOptions& options,
                         std::string_view further) {
  const Tally& tally = summary.tally;
  return fmt::format(
      R"({{{}"grids":{},"puzzles":{},"pairs":{},"skipped":{},"without_blank":{},"titles":{},)"
      R"("warnings":{},{}"sizes":{},{}"require":"{}","seconds":{:.6f},"isa":"{}","threads":{}}})"
      "\n",
      json_verdict_counts(tally), tally.with(Form::grid), tally.with(Form::puzzle),
      tally.with(Form::pair), tally.skipped, tally.without_blank, tally.titles, summary.warnings,
      json_reasons_and_grades(tally, options.grades || options.difficulty),
      as_object(sizes_in(tally)), further, name(level_of(*summary.kinds.begin(), options)),
      summary.seconds, name(options.isa), summary.threads);
}

std::vector<std::string> rules_in_words(const Summary& summary, const JudgeOptions& options) {
  const Tally& tally = summary.tally;
  std::vector<std::string> all;
  for (const Kind kind : summary.kinds) {
    std::string& rules =
        all.emplace_back(fmt::format("{}: {}", kind->name, rules_of(kind).describe_rules(options)));
    if (has_option(kind, "allow_repeats") && tally.own_repeat_rule > 0 &&
        !options.rules.allow_repeats) {
      rules += fmt::format(" (but {} allow repeats themselves)",
                           counted(tally.own_repeat_rule, "record"));
    }
    if (tally.with(Form::puzzle) + tally.with(Form::pair) > 0)
      rules += fmt::format("; --require {}", name(level_of(kind, options)));
  }
  return all;
}

std::string summary_for_people(const Summary& summary, const JudgeOptions& options,
                               std::uint64_t solvable_with_repeats) {
  const Tally& tally = summary.tally;
  std::string text =
      fmt::format("{}: {}\n", counted(tally.records, "record"), verdict_counts(tally));
  const auto add_row = [&](std::string_view label, const std::string& value) {
    if (!value.empty()) text += fmt::format("  {:<8}{}\n", label, value);
  };
  add_row("faults", as_list(reasons_in(tally)));
  add_row("format", fmt::format("{}", fmt::join(summary.formats, ", ")));
  add_row("fields", for_terminal(fmt::format("{}", fmt::join(summary.fields, "; "))));
  add_row("sizes", as_list(sizes_in(tally)));
  add_row("grades", as_list(difficulties_in(tally)));
  for (const std::string& rules : rules_in_words(summary, options)) add_row("rules", rules);
  const double seconds = std::max(summary.seconds, 1e-6);
  add_row("rate",
          fmt::format(
              "{} records/s, {:.1f} MB/s, in {:.3f} s ({}, {})",
              with_commas(static_cast<std::uint64_t>(static_cast<double>(tally.records) / seconds)),
              static_cast<double>(summary.bytes) / 1e6 / seconds, seconds, name(options.isa),
              counted(summary.threads, "thread")));
  return text + hints(summary, options, solvable_with_repeats);
}

}  // namespace gridsieve
