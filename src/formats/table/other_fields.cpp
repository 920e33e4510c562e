#include "formats/table/other_fields.hpp"

#include "spelling/stray_grids.hpp"

namespace gridsieve {

bool is_rule_name(std::string_view name) {
  return std::ranges::any_of(
      rule_names, [&](std::string_view known) { return equal_ignoring_case(name, known); });
}

const Board* FieldSearch::look_at(const Field& field, const ParsedRecord& record,
                                  std::uint64_t line, Sightings& sightings) {
  record_ = &record;
  line_ = line;
  sightings_ = &sightings;
  path_ = field.name;
  return look_within(field.name, field.value, 0);
}

const Board* FieldSearch::look_within(std::string_view name, const Value& given, int depth) {
  constexpr int deepest = 6;
  const ReadOptions& options = values_.options();
  if (depth > deepest || std::ranges::count(spared_, path_) > 0 ||
      (depth > 0 && (path_ == options.puzzle_field || path_ == options.solution_field)))
    return nullptr;
  const Size size = record_->shape.size;
  const bool wants_signs = seeks_signs(*sightings_);
  const bool may_hold_more =
      given.is_text()
          ? given.present && (might_be_grid(given.text, given.text.size(), size, options) ||
                              (wants_signs && might_be_list_of_signs(given.text)))
          : given.is_list() || given.is_object();
  const Value value = may_hold_more && values_.may_open_more() ? values_.opened(given) : given;
  const bool is_grid = may_hold_more && !value.is_object() && seeks_grids(*sightings_) &&
                       values_.may_open_more() && values_.read_grid(value, grid_, size) &&
                       grid_.size == size;
  const auto is_within = [&](const std::string& part) { return part.starts_with(path_ + '.'); };
  if (wants_signs && !is_grid && !value.is_text() && may_hold_more &&
      std::ranges::none_of(spared_, is_within) && signs_.holds_signs(value, size))
    sightings_->add(Sight::unapplied_rules, line_, path_);
  if (is_rule_name(name)) sightings_->add(Sight::unapplied_rules, line_);
  if (!may_hold_more) return nullptr;
  if (is_grid) {
    if (is_another_grid(grid_, *record_, values_.options().alphabet))
      sightings_->add(Sight::grid_in_field, line_, path_);
    return &grid_;
  }
  const auto look_at_step = [&](std::string_view step, const Value& inner) {
    if (!inner.is_text() && !inner.is_list() && !inner.is_object()) return;
    const std::size_t length = path_.size();
    path_.append(".").append(step);
    look_within(step, inner, depth + 1);
    path_.resize(length);
  };
  value.for_each_member(look_at_step);
  // Token ids and embeddings are long, and hold no grid but as a whole.
  if (const auto numbers = value.datum.array(); !value.is_list() || (numbers && numbers->axes == 1))
    return nullptr;
  value.all_items([&, index = std::size_t{0}](const auto& item) mutable {
    look_at_step(std::to_string(index++), Value(item));
    return true;
  });
  return nullptr;
}

}  // namespace gridsieve
