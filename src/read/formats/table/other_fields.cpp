#include "read/formats/table/other_fields.hpp"

#include <fmt/format.h>
#include "read/formats/values/lists.hpp"
#include "read/spelling/stray_grids.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {

bool is_rule_name(std::string_view name) {
  return std::ranges::any_of(
      rule_names, [&](std::string_view known) { return equal_ignoring_case(name, known); });
}

std::string options_for_signs(std::string_view path, Kind kind, std::span<const Kind> kinds) {
  const auto with_signs = std::ranges::find_if(kinds, [&](Kind other) {
    return other->has_signs() && other->codec.colours == kind->codec.colours;
  });
  if (with_signs == kinds.end() || !kind->has_puzzles()) return {};
  std::string field = in_message({Setting::field, "signs=" + std::string(path)});
  if (*with_signs == kind) return field;
  const std::string own = in_message({Setting::kind, *with_signs});
  return is_any_name(path, (*with_signs)->parts[0].fields) ? own : own + " " + field;
}

void FieldSearch::note_rules(bool are_signs) {
  const ReadOptions& options = values_.options();
  if (has_chosen_rules(options))
    return sightings_->add(Sight::unapplied_rules, line_, are_signs ? path_ : "");
  if (!doubt_.empty()) return;
  doubt_ = fmt::format("the field {} {}, which would not be applied.", in_quotes(path_),
                       are_signs ? "holds signs between cells" : "may add rules");
  if (const std::string apply = options_for_signs(path_, options.kind, options.known_kinds);
      !apply.empty())
    doubt_ +=
        fmt::format(" {} {}.", are_signs ? "Pass" : "If they are signs between cells, pass", apply);
  doubt_ += options.kind->has_signs() ? " If another field has the signs, name that one instead."
                                      : fmt::format(" To judge without them, pass {}.",
                                                    in_message({Setting::kind, options.kind}));
}

// Whoever names the field of a bare puzzle has chosen it.
void FieldSearch::note_grid() {
  const ReadOptions& options = values_.options();
  const bool is_pair = record_->shape.form == Form::pair;
  if (!options.is_judged || (!is_pair && !options.puzzle_field.empty()))
    return sightings_->add(Sight::grid_in_field, line_, path_);
  if (!doubt_.empty()) return;
  const bool may_be_solution = options.kind->has_puzzles();
  doubt_ = fmt::format(
      "the field {} holds another grid, which would not be checked. If it is the {}, pass {}. "
      "Otherwise name the one to check with {}.",
      in_quotes(path_), may_be_solution ? "solution" : "grid",
      in_message({may_be_solution ? Setting::solution_field : Setting::puzzle_field, path_}),
      in_message({is_pair ? Setting::solution_field : Setting::puzzle_field}));
}

bool FieldSearch::has_rules(const Value& value) {
  if (!value.present || integer_in(value) == 0 || truth_in(value) == false) return false;
  const Value opened = values_.may_open_more() ? values_.opened(value) : value;
  if (opened.is_text()) return !trim(opened.text).empty();
  return !signs_.read(opened, record_->shape.size, 0) || !signs_.signs().empty();
}

// Where any letter is a cell, so is each of a name or a hash.
bool FieldSearch::may_be_meant(const Value& value) const {
  return !values_.options().alphabet.has_all_letters() || !value.is_text() ||
         value.text.find_first_of("/\n, ") != npos || has_only(value.text, "01");
}

bool FieldSearch::is_grid_of_its_size(const Value& value) {
  const Size size = record_->shape.size;
  values_.builder().is_probing = true;
  const bool is_read = values_.read_grid(value, grid_, size);
  values_.builder().is_probing = false;
  return is_read && grid_.size == size;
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
  if (depth > deepest || std::ranges::count(spared_, path_) > 0 || path_ == "gridsieve" ||
      path_ == "gridsieve_answer" ||
      (depth > 0 &&
       (is_name(path_, options.puzzle_field) || is_name(path_, options.solution_field))))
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
                       values_.may_open_more() && is_grid_of_its_size(value);
  const auto is_within = [&](std::string_view part) {
    return take_start(part, path_) && part.starts_with('.');
  };
  if (wants_signs && !is_grid && !value.is_text() && may_hold_more &&
      std::ranges::none_of(spared_, is_within) && signs_.holds_signs(value, size))
    note_rules(true);
  if (is_rule_name(name) && (has_chosen_rules(options) || has_rules(given))) note_rules(false);
  if (!may_hold_more) return nullptr;
  if (is_grid) {
    if (may_be_meant(value) && is_another_grid(grid_, *record_, options.alphabet)) note_grid();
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
