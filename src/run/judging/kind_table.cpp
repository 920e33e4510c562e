#include "run/judging/kind_table.hpp"

#include <fmt/ranges.h>

#include "system/io/escape.hpp"
#include "system/io/failure.hpp"
#include "system/io/option_names.hpp"
#include "system/io/text.hpp"
#include "system/io/wording.hpp"

namespace gridsieve {

extern const KindRules binario_rules, nurikabe_rules, path_rules, tango_rules;
std::span<const KindRules> marking_rules();

namespace {

struct KindTable {
  KindTable() {
    for (const KindRules* each : {&binario_rules, &nurikabe_rules, &path_rules, &tango_rules})
      add(*each);
    for (const KindRules& each : marking_rules()) add(each);
  }
  void add(const KindRules& more) {
    kinds.push_back(more.kind);
    rules.push_back(&more);
  }

  std::vector<Kind> kinds;
  std::vector<const KindRules*> rules;
};

KindTable& kind_table() {
  static KindTable table;
  return table;
}

}  // namespace

std::span<const Kind> all_kinds() { return kind_table().kinds; }
std::string kind_names() {
  std::string names;
  for (const Kind kind : all_kinds()) names.append(names.empty() ? "" : ", ").append(kind->name);
  return names;
}

void add_kind(const KindRules& rules) { kind_table().add(rules); }

const KindRules& rules_of(Kind kind) {
  return *kind_table().rules.at(std::ranges::find(all_kinds(), kind) - all_kinds().begin());
}

Maker one_at_a_time(
    std::uint64_t seed,
    std::function<void(Random& random, std::uint64_t number, ParsedRecord& made)> make) {
  return {[seed, make_one = std::move(make)](std::span<const std::uint64_t> numbers,
                                             const Maker::Use& use) {
    ParsedRecord made;
    for (const std::uint64_t number : numbers) {
      Random random(seed, number);
      make_one(random, number, made);
      use(made);
    }
  }};
}

RungRange wanted_rungs(Kind kind, const JudgeOptions& options) {
  if (!options.difficulty) return {Rung{}, Rung{rung_count - 1}};
  const std::span<const Rung> ladder = rules_of(kind).ladder;
  if (const std::optional<RungRange> range = options.difficulty->on(ladder)) return *range;
  std::vector<std::string_view> names(ladder.size());
  std::ranges::transform(ladder, names.begin(), [](Rung rung) { return name(rung); });
  throw Failure(fmt::format("for {}, " OPTION(difficulty) " takes a level, or {}.", kind->name,
                            fmt::join(names, ", ")));
}

Explanation explain(const ParsedRecord& parsed, Verdict verdict, const JudgeOptions& options) {
  switch (verdict.reason) {
    case Reason::undecided:
      return {fmt::format("undecided after {} steps; raise " OPTION(max_steps), options.max_steps)};
    case Reason::no_solution: {
      const auto clash_of_totals = rules_of(parsed.shape.kind).clash_of_totals;
      const std::string clash = clash_of_totals != nullptr ? clash_of_totals(parsed, options) : "";
      return {"the puzzle has no solution" + (clash.empty() ? "" : ": " + clash)};
    }
    case Reason::many_solutions: return {"the puzzle has more than one solution"};
    case Reason::difficulty: {
      const Rung grade = rules_of(parsed.shape.kind).grade(parsed, options).rung;
      return {
          fmt::format("the puzzle's difficulty is {} ({}), which is outside " OPTION(difficulty),
                      name(grade), level_name(grade))};
    }
    case Reason::size:
      return {fmt::format("the puzzle is {}, but its solution {}", to_string(parsed.shape.size),
                          parsed.shape.other_size == Size{}
                              ? fmt::format("has a side above {}", max_side)
                              : "is " + to_string(parsed.shape.other_size))};
    case Reason::unreadable_solution:
      return {parsed.faulty_solution.empty() ? "the solution is missing"
                                             : fmt::format("the solution {} is not a grid",
                                                           in_quotes(parsed.faulty_solution))};
    default: return rules_of(parsed.shape.kind).explain(parsed, verdict, options);
  }
}

std::string fault_of_puzzle(const ParsedRecord& parsed, const JudgeOptions& options) {
  const Verdict verdict = rules_of(parsed.shape.kind).check_puzzle(parsed, options);
  if (verdict.valid()) return {};
  ParsedRecord puzzle = parsed;
  puzzle.shape.form = Form::puzzle;
  return fmt::format("the puzzle itself breaks a rule: {}.",
                     explain(puzzle, verdict, options).words);
}

// The records of a chunk have one kind.
void refuse_doubtful(Records& records, const ReadOptions& read) {
  if (records.batches().empty()) return;
  if (const auto refuse = rules_of(records.batches()[0].shape.kind).refuse_doubtful)
    refuse(records, read);
}

bool has_option(Kind kind, std::string_view option) {
  return contains(fmt::format(" {} ", rules_of(kind).options), fmt::format(" {} ", option));
}

void require_option(Kind kind, std::string_view option, bool is_given) {
  if (!is_given || has_option(kind, option)) return;
  std::vector<std::string> others;
  for (const Kind other : all_kinds()) {
    if (has_option(other, option)) others.push_back(marked_option("kind", other->name));
  }
  throw Failure(fmt::format("{} is only for {}. Leave it out, or change the kind.",
                            marked_option(option, {}), fmt::join(others, " or ")));
}

void check_options(Kind kind, const JudgeOptions& options) {
  if (options.level > Level::consistent && !kind->has_puzzles())
    throw Failure(fmt::format(
        "{} has no blanks to solve, so " OPTION(require) " takes only complete or consistent.",
        with_article(kind->name)));
  require_option(kind, "allow_repeats", options.rules.allow_repeats);
  require_option(kind, "allow_odd", options.rules.allow_odd);
  require_option(kind, "difficulty", options.difficulty.has_value());
  wanted_rungs(kind, options);
  require_option(kind, "max_clue", options.max_clue.has_value());
  require_option(kind, "stars", options.stars.has_value());
  require_option(kind, "in_play", options.in_play);
  require_option(kind, "hidden", options.hidden.has_value());
  require_option(kind, "without", !options.without.empty());
  for (const Reason reason : options.without) {
    const std::vector<Reason> droppable = rules_of(kind).droppable();
    if (std::ranges::count(droppable, reason) > 0) continue;
    std::vector<std::string_view> names(droppable.size());
    std::ranges::transform(droppable, names.begin(), [](Reason own) { return name(own); });
    throw Failure(fmt::format("{} cannot do without {}. " OPTION(without) " takes {}.", kind->name,
                              name(reason), fmt::join(names, " or ")));
  }
}

void require_all_rules(const JudgeOptions& options) {
  if (!options.without.empty())
    throw Failure(
        "puzzles are made and mended only under all their rules. Leave out " OPTION(without) ".");
}

}  // namespace gridsieve
