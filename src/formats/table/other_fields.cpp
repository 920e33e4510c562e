// The fields that are not judged. They are searched for what the user may have meant to be.
#include "formats/table/fields.hpp"
#include "spelling/stray_grids.hpp"

namespace gridsieve {

void FieldParser::look_within(std::string_view name, const Value& given, int depth,
                              Records& records) {
  constexpr int deepest = 6;
  if (depth > deepest ||
      (depth > 0 && (path_ == options_.puzzle_field || path_ == options_.solution_field)))
    return;
  if (is_rule_name(name)) records.sight(Sight::unapplied_rules);
  const Size size = parsed_.shape.size;
  if (given.is_text() ? !given.present || !might_be_grid(given.text, size, options_)
                      : !given.is_list() && !given.is_object())
    return;
  const Value value = values_.may_open_more() ? values_.opened(given) : given;

  // Whoever names the solution has chosen among the grids.
  const bool may_be_grid = value.is_text() || value.is_list();
  if (may_be_grid && options_.solution_field.empty() && !records.sightings[Sight::grid_in_field] &&
      values_.may_open_more() && values_.read_grid(value, other_grid_, size) &&
      other_grid_.size == size) {
    if (is_another_grid(other_grid_, parsed_)) records.sight(Sight::grid_in_field, path_);
    return;
  }
  const auto look_at = [&](std::string_view step, const Value& inner) {
    if (!inner.is_text() && !inner.is_list() && !inner.is_object()) return;
    const std::size_t length = path_.size();
    path_.append(".").append(step);
    look_within(step, inner, depth + 1, records);
    path_.resize(length);
  };
  value.for_each_member(look_at);
  if (!value.is_list()) return;
  // Token ids and embeddings are long, and hold no grid but as a whole.
  if (const auto numbers = value.datum.array(); numbers && numbers->axes == 1) return;
  value.all_items([&, index = std::size_t{0}](const auto& item) mutable {
    look_at(std::to_string(index++), Value(item));
    return true;
  });
}

void FieldParser::look_at_other_fields(std::span<const Field> fields, const Field* id,
                                       Records& records) {
  for (const Field& field : fields) {
    const auto holds_part = [&](const Part& part) {
      return std::ranges::count(part.fields, field.name) > 0;
    };
    if (is_puzzle_or_solution(field) || std::ranges::any_of(options_.kind->parts, holds_part))
      continue;
    if (&field != id && (!field.value.is_text() || !field.value.text.empty()))
      records.sightings.text_within_records = true;
    // A namesake has had its warning.
    if (field.name == puzzle_->name || (solution_ != nullptr && field.name == solution_->name))
      continue;
    path_ = field.name;
    look_within(field.name, field.value, 0, records);
  }
}

}  // namespace gridsieve
