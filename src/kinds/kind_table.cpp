#include "kinds/kind_table.hpp"

#include <fmt/format.h>

#include "io/escape.hpp"
#include "io/failure.hpp"

namespace gridsieve {

const KindRules& rules_of(Kind kind) {
  static constexpr std::array table{&binario_rules, &nurikabe_rules, &path_rules};
  return *table.at(static_cast<std::size_t>(kind));
}

Explanation explain(const Entry& entry, Verdict verdict, const JudgeOptions& options) {
  switch (verdict.reason) {
    case Reason::undecided:
      return {fmt::format("undecided after {} steps; raise --max-steps", options.max_steps)};
    case Reason::size:
      return {fmt::format("the puzzle is {}, but its solution has another size",
                          to_string(entry.shape.size))};
    case Reason::unreadable_solution:
      return {entry.faulty_solution.empty()
                  ? "the solution is missing"
                  : fmt::format("the solution {} is not a grid", in_quotes(entry.faulty_solution))};
    default: return rules_of(entry.shape.kind).explain(entry, verdict, options);
  }
}

void refuse_binario_flags(const JudgeOptions& options) {
  refuse_flag(options.rules.allow_repeats, "--allow-repeats", Kind::binario);
  refuse_flag(options.rules.allow_odd, "--allow-odd", Kind::binario);
}

void refuse_flag(bool given, std::string_view flag, Kind its_kind) {
  if (given)
    throw Failure(fmt::format("{} is only for --kind {}. Leave it out, or change the kind.", flag,
                              name(its_kind)));
}

}  // namespace gridsieve
