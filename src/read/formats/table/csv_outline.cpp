#include "read/formats/table/csv_outline.hpp"

#include <fmt/format.h>

#include "read/formats/table/other_fields.hpp"
#include "read/formats/values/lists.hpp"

namespace gridsieve {

std::optional<Outline> outline_of_csv(std::string_view row, std::span<const std::string_view> texts,
                                      const CsvHeader& header, const FieldRoles& roles) {
  Outline outline{.text = row, .facts = roles.facts, .has_fields = true};
  // Each must be the name of a column, not a path into one.
  std::set<std::string_view> missing = roles.paths();
  std::set<std::string> names;
  bool follows_another = false;  // field without a role
  for (std::size_t i = 0; i < texts.size(); ++i) {
    const std::string_view name = header.names[i];
    std::optional<HoleRule> rule = roles.rule_for(name);
    // Of two with one name the last counts, with a warning if they differ.
    const bool is_named = sort_of_key(roles.names, name.data(), name.size()) != 0;
    if (!rule || (is_named && !names.insert(plain_name(name, npos)).second)) return std::nullopt;
    const bool has_role = missing.erase(name) > 0;
    if (!name.empty() && name == roles.facts.empty_solution) {
      follows_another = false;
      continue;
    }
    if (rule->hole == Hole::none) {
      outline.facts.has_unapplied_rules |=
          !rule->is_reply && !roles.is_skipped() && is_rule_name(name);
      rule->hole = Hole::csv_fields;
      rule->delimiter = header.delimiter;
      rule->starts_row = i == 0;
    }
    if (follows_another && !has_role && texts[i].data() == texts[i - 1].end() + 1 &&
        outline.pieces.back().rule.count < UINT16_MAX) {
      Outline::Piece& others = outline.pieces.back();
      others.text = {others.text.begin(), texts[i].end()};
      ++others.rule.count;
    } else {
      outline.add(texts[i], *rule);
      outline.pieces.back().place = name;
    }
    follows_another = !has_role;
    // How the fields were padded makes no difference to those after them.
    outline.pieces.back().state =
        fmt::format("{} {} {}", i, static_cast<int>(roles.others),
                    !roles.facts.empty_solution.empty() &&
                        names.contains(plain_name(roles.facts.empty_solution, npos)));
  }
  // Then each row's field decides whether it is read.
  if (outline.facts.has_unapplied_rules && !has_chosen_rules(roles.options)) return std::nullopt;
  return missing.empty() ? std::optional(std::move(outline)) : std::nullopt;
}

}  // namespace gridsieve
