#include "read/formats/table/field_roles.hpp"

namespace gridsieve {

std::set<std::string_view> FieldRoles::paths() const {
  std::set<std::string_view> all{puzzle, solution, reply, id};
  for (const Condition& condition : options.conditions) all.insert(condition.path);
  all.erase("");
  return all;
}

std::optional<HoleRule> FieldRoles::rule_for(std::string_view path) const {
  if (path.empty()) return HoleRule{.doubt = others};
  const auto condition = std::ranges::find(options.conditions, path, &Condition::path);
  HoleRule rule{.is_id = path == id, .is_reply = path == reply};
  if (condition != options.conditions.end())
    rule.condition = static_cast<std::uint8_t>(condition - options.conditions.begin() + 1);
  if (path != puzzle && path != solution && path != facts.empty_solution) {
    rule.doubt = rule.is_reply ? Doubt::nothing : others;
    return rule;
  }
  if (rule != HoleRule{} || puzzle == solution) return std::nullopt;
  return HoleRule{path == puzzle ? Hole::puzzle : path == solution ? Hole::solution : Hole::none};
}

}  // namespace gridsieve
