// The fields that are not judged. They are searched for what the user may have meant to be.
#include "formats/table/fields.hpp"
#include "spelling/stray_grids.hpp"

namespace gridsieve {

void FieldParser::look_within(std::string_view name, Value value, int depth, Records& records) {
  constexpr int deepest = 6;
  if (depth > deepest ||
      (depth > 0 && (path_ == options_.puzzle_field || path_ == options_.solution_field)))
    return;
  if (is_rule_name(name)) records.sight(Sight::unapplied_rules);
  const Size size = parsed_.shape.size;
  if (!value.json && (!value.present || !might_be_grid(value.text, size, options_))) return;
  if (values_.may_open_more()) value = values_.opened(value);

  // Whoever names the solution has chosen among the grids.
  const bool may_be_grid = !value.json || value.json->is_array();
  if (may_be_grid && options_.solution_field.empty() && !records.sightings[Sight::grid_in_field] &&
      values_.may_open_more() && values_.read_grid(value, other_grid_, size) &&
      other_grid_.size == size) {
    if (is_another_grid(other_grid_, parsed_)) records.sight(Sight::grid_in_field, path_);
    return;
  }
  const auto look_at = [&](std::string_view step, Json inner) {
    if (!inner.is_string() && !inner.is_array() && !inner.is_object()) return;
    const std::size_t length = path_.size();
    path_.append(".").append(step);
    look_within(step, Value(inner), depth + 1, records);
    path_.resize(length);
  };
  if (simdjson::dom::object object; value.json && value.json->get(object) == simdjson::SUCCESS) {
    for (const auto member : object) look_at(member.key, member.value);
  } else if (simdjson::dom::array array;
             value.json && value.json->get(array) == simdjson::SUCCESS) {
    std::size_t index = 0;
    for (const Json item : array) look_at(std::to_string(index++), item);
  }
}

void FieldParser::look_at_other_fields(std::span<const Field> fields, const Field* id,
                                       Records& records) {
  for (const Field& field : fields) {
    if (is_puzzle_or_solution(field)) continue;
    if (&field != id && (field.value.json || !field.value.text.empty()))
      records.sightings.text_within_records = true;
    path_ = field.name;
    look_within(field.name, field.value, 0, records);
  }
}

}  // namespace gridsieve
