#include "kinds/kind_table.hpp"

#include <fmt/format.h>

#include "io/escape.hpp"
#include "io/failure.hpp"
#include "io/option_names.hpp"

namespace gridsieve {

const KindRules& rules_of(Kind kind) {
  static constexpr std::array table{&binario_rules, &nurikabe_rules, &path_rules};
  static_assert(table.size() == kind_count);
  return *table.at(static_cast<std::size_t>(kind));
}

Maker one_at_a_time(std::uint64_t seed,
                    std::function<void(Random& random, ParsedRecord& made)> make) {
  return {[seed, make_one = std::move(make)](std::span<const std::uint64_t> numbers,
                                             const Maker::Use& use) {
    ParsedRecord made;
    for (const std::uint64_t number : numbers) {
      Random random(seed, number);
      make_one(random, made);
      use(made);
    }
  }};
}

Explanation explain(const ParsedRecord& parsed, Verdict verdict, const JudgeOptions& options) {
  switch (verdict.reason) {
    case Reason::undecided:
      return {fmt::format("undecided after {} steps; raise " OPTION(max_steps), options.max_steps)};
    case Reason::no_solution: return {"the puzzle has no solution"};
    case Reason::many_solutions: return {"the puzzle has more than one solution"};
    case Reason::difficulty: {
      const Difficulty grade = rules_of(parsed.shape.kind).grade(parsed, options.isa);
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

void refuse_binario_options(const JudgeOptions& options) {
  refuse_option(options.rules.allow_repeats, OPTION(allow_repeats), Kind::binario);
  refuse_option(options.rules.allow_odd, OPTION(allow_odd), Kind::binario);
  refuse_option(options.difficulty.has_value(), OPTION(difficulty), Kind::binario);
}

void refuse_nurikabe_options(const JudgeOptions& options) {
  refuse_option(options.max_clue.has_value(), OPTION(max_clue), Kind::nurikabe);
  refuse_option(options.in_play, OPTION(in_play), Kind::nurikabe);
}

void refuse_option(bool given, std::string_view option, Kind its_kind) {
  if (given)
    throw Failure(
        fmt::format("{} is only for " OPTION_SET(kind, "{}") ". Leave it out, or change the kind.",
                    option, name(its_kind)));
}

}  // namespace gridsieve
