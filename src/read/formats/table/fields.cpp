// Which fields hold a record's puzzle, solution and identifier.
#include "read/formats/table/fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>
#include "read/formats/values/naming.hpp"
#include "read/replies/reply.hpp"
#include "read/spelling/marks.hpp"
#include "read/spelling/run_lists.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {

namespace {

std::string name_paths(const std::vector<std::string>& paths) {
  constexpr std::size_t longest = 120;
  std::vector<std::string> names;
  names.reserve(paths.size());
  for (const std::string& path : paths) names.push_back(for_terminal(shortened(path, longest)));
  return fmt::format("Grids are at {}.", fmt::join(names, ", "));
}

std::string words_on_key_twice(std::string_view name) {
  return fmt::format(
      "the field {} has two values, so it is in doubt which to judge. Remove or rename one.",
      in_quotes(name));
}

// Empty for null.
std::string_view text_of(const Value& value, std::string& storage) {
  return value.present ? value.spelt(storage) : value.text;
}

}  // namespace

const Field& FieldParser::find(std::span<const Field> fields, std::string_view path,
                               std::span<const std::string_view> names, Field& found,
                               Records& records) {
  const Field* named = nullptr;
  found = {path, Value()};
  const auto take_last = [&](auto is_wanted) {
    for (const Field& field : fields) {
      if (!is_wanted(field.name)) continue;
      if (Value earlier = named != nullptr ? named->value : Value();
          earlier.exists && named->name == field.name)
        values_.replace(earlier, field.value);
      named = &field;
    }
    return named != nullptr;
  };
  const auto descend = [&](bool is_loose) {
    bool has_start = false;
    for (std::size_t dot = path.find('.'); dot != npos; dot = path.find('.', dot + 1)) {
      for (const Field& field : fields) {
        if (!values_.is_step(field.name, path.substr(0, dot), is_loose)) continue;
        has_start = true;
        values_.replace(found.value, values_.descend(field.value, path.substr(dot + 1)));
      }
    }
    return has_start;
  };
  std::size_t best = path.empty() ? names.size() : 0;
  int namesakes = 0;
  for (const Field& field : best > 0 ? fields : fields.first(0)) {
    const std::size_t place = place_among_names(field.name, names);
    if (place > best) continue;
    namesakes = place == std::exchange(best, place) ? namesakes + 1 : 1;
    named = &field;
  }
  if (namesakes > 1) {
    named = nullptr;
    if (!take_last([&](std::string_view name) { return equal_ignoring_case(name, names[best]); }))
      take_last([&](std::string_view name) { return is_name(name, names[best]); });
  }
  for (const bool is_loose : {false, true}) {
    const auto is_path = [&](std::string_view name) {
      return values_.is_step(name, path, is_loose);
    };
    if (path.empty() || take_last(is_path) || descend(is_loose)) break;
  }
  const Field& field = named != nullptr ? *named : found;
  if (std::exchange(values_.has_met_key_twice, false)) {
    records.sight(Sight::key_twice, field.name);
    key_twice_ = field.name;
  }
  return field;
}

std::vector<std::string> FieldParser::grid_paths(std::span<const Field> fields) {
  std::vector<std::string> paths;
  for (const Field& field : fields) values_.find_grids(std::string(field.name), field.value, paths);
  return paths;
}

// Only if no other field holds a grid: one that does would be a puzzle left unchecked.
bool FieldParser::read_solution_alone(std::span<const Field> fields, const Field& solution,
                                      Records& records) {
  const std::vector<std::string> paths = grid_paths(fields);
  const bool may_be_alone =
      !options_.has_replies && options_.puzzle_field.empty() && solution.value.present;
  const bool alone =
      may_be_alone && (paths.empty() || (paths.size() == 1 && paths[0] == solution.name));
  // A picture has its own test for a puzzle that would be left unchecked.
  if (!alone && may_be_alone && has_run_lists(options_.kind) &&
      read_puzzle(solution, fields, records) && parsed_.shape.has_solution())
    return true;
  if (!alone) {
    const std::string wanted = options_.puzzle_field.empty()
                                   ? "puzzle field"
                                   : "field " + in_quotes(options_.puzzle_field);
    propose_fields(fields);
    const std::string link = propose_genres(fields);
    return builder_.fail(fmt::format("there is no {}. {}", wanted,
                                     !paths.empty() ? name_paths(paths)
                                     : link.empty() ? "No field holds a grid."
                                                    : link));
  }
  if (!read_puzzle(solution, fields, records)) return false;
  // It is its own solution, so where one is demanded it must be finished.
  if (options_.pairs && !parsed_.shape.has_solution()) {
    parsed_.solution = parsed_.grid;
    make_pair(parsed_, true, {}, options_.alphabet, solution_text_);
  }
  return true;
}

bool FieldParser::meets_conditions(std::span<const Field> fields, Records& records) {
  bool meets = true;
  for (std::size_t i = 0; i < options_.conditions.size(); ++i) {
    const auto& [path, wanted] = options_.conditions[i];
    const Value& value = find(fields, path, {}, found_[0], records).value;
    if (value.exists) records.sightings.conditions_seen |= bit_at(static_cast<int>(i));
    meets = meets && (value.exists ? has_value(value, wanted) : options_.conditions_may_lack);
  }
  return meets;
}

// The ids that solutions are joined by come last. A record that has nothing to keep has no list.
void FieldParser::keep_values(std::span<const Field> fields, Records& records) {
  if (options_.kept_fields.empty() && options_.join_fields.empty()) return;
  std::vector<KeptValue> kept;
  kept.reserve(options_.kept_fields.size() + options_.join_fields.size());
  for (const std::vector<std::string>* paths : {&options_.kept_fields, &options_.join_fields}) {
    for (const std::string& path : *paths) {
      Field found;
      std::string storage;
      const Value& value = find(fields, path, {}, found, records).value;
      const Id spelt = id_of(value, storage);
      kept.push_back({std::string(spelt.text), spelt.is_json, value.exists});
    }
  }
  if (options_.kept_fields.empty() && std::ranges::none_of(kept, &KeptValue::exists)) return;
  records.kept_values[records.line_count] = std::move(kept);
  is_unlike_outlines_ = true;
}

Value FieldParser::take_replies(const Value& value, std::string_view path) {
  further_replies_.clear();
  if (path.empty()) return value;
  values_.add_all_at(value, path, further_replies_);
  if (further_replies_.empty()) return {};
  const Value first = further_replies_.front();
  further_replies_.erase(further_replies_.begin());
  return first;
}

// It can be read only once the size of its puzzle is known.
bool FieldParser::keep_solution_text(std::span<const Field> fields, Records& records) {
  const Value* value = &find_solution(fields, records).value;
  if (value->is_text() && value->text.empty() && options_.solution_field.empty())
    value = &find(fields, {}, usual_puzzle_fields, found_[1], records).value;
  records.sightings.has_solution_field |= value->exists;
  if (!key_twice_.empty()) return builder_.fail(words_on_key_twice(key_twice_));
  return skip(text_of(take_replies(*value, path_of_replies_), solution_text_));
}

bool FieldParser::read_bare_value(const Value& value, Records& records) {
  if (!meets_conditions({}, records)) return skip();
  if (!options_.is_solutions_file) return read_puzzle({"", value}, {}, records);
  records.sightings.has_solution_field |= solution_path_.empty();
  return skip(text_of(take_replies(value, path_of_replies_), solution_text_));
}

bool FieldParser::read_reply(const Value& reply, Records& records) {
  // An array of the right size is its own answer, and need not be spelt to be found.
  if (!options_.demands_a_place() && reply.datum.array() &&
      solution_values_.read_solution(reply, parsed_.solution, parsed_.grid.size) &&
      parsed_.solution.size == parsed_.grid.size) {
    accept_solution(true, {});
    if (parsed_.shape.has_solution()) unmask(parsed_);
    return true;
  }
  if (!replies_.read(reply, parsed_)) return builder_.fail(replies_.doubt());
  if (replies_.lacked_an_origin()) records.sight(Sight::list_of_marks);
  return true;
}

bool FieldParser::read_solution(const Value& value, Records& records, std::string_view path) {
  solution_values_.next_record();
  if (options_.has_replies) return read_reply(take_replies(value, path), records);
  const bool is_readable = read_cells(solution_values_, value, parsed_.grid.size, parsed_.solution);
  const bool is_grid = is_readable && parsed_.solution.size == parsed_.grid.size;
  if (!is_grid && !options_.origin && solution_values_.as_list_of_cells(value))
    return builder_.fail(words_on_cells_without_origin());
  accept_solution(is_readable, {});
  if (parsed_.shape.solution_fault == Reason::unreadable_solution)
    parsed_.faulty_solution = text_of(value, solution_text_);
  if (!value.json && !value.is_text() && parsed_.shape.has_solution()) unmask(parsed_);
  return true;
}

void FieldParser::add_with_replies(bool readable, const Location& location, Records& records) {
  const Id id = parsed_.id;
  add(readable, location, records);
  for (const Value& reply : std::exchange(further_replies_, {})) {
    parsed_.id = id;
    solution_values_.next_record();
    add(options_.is_solutions_file ? skip(text_of(reply, solution_text_))
                                   : read_reply(reply, records),
        location, records);
  }
  key_twice_.clear();
  is_unlike_outlines_ = false;
}

bool FieldParser::read_fields(std::span<const Field> fields, Records& records) {
  is_unwanted_ = !meets_conditions(fields, records);
  if (!is_unwanted_ || !options_.join_fields.empty()) keep_values(fields, records);
  if (is_unwanted_) return skip();
  const Field* id = options_.id_field.empty()
                        ? nullptr
                        : &find(fields, options_.id_field, {}, found_[0], records);
  if (id != nullptr) parsed_.id = id_of(id->value, id_text_);
  // The fields so far have no say in the verdict.
  key_twice_.clear();
  members_.clear();
  if (options_.is_solutions_file) return keep_solution_text(fields, records);
  const Field& named = find_puzzle(fields, records);
  const Field& puzzle = has_puzzle_in_clues(named, fields, records) ? clues_ : named;
  const bool has_puzzle =
      puzzle.value.present || (options_.puzzle_field.empty() && !puzzle.name.empty());
  const bool is_read = has_puzzle && read_puzzle(puzzle, fields, records);
  const Field& solution = find_solution(fields, records);
  records.sightings.has_solution_field |= solution.value.exists;
  if (!has_puzzle && !read_solution_alone(fields, solution, records)) return false;
  if (has_puzzle && !is_read) return refuse_puzzle(fields, puzzle, solution);
  if (!key_twice_.empty()) return builder_.fail(words_on_key_twice(key_twice_));
  const bool may_be_pair = has_puzzle && options_.kind->has_puzzles();
  puzzle_is_solution_ = !has_puzzle;
  puzzle_ = has_puzzle ? &puzzle : &solution;
  solution_ = options_.kind->has_puzzles() ? &solution : nullptr;
  // No reply is read for a record that is in doubt, and none has a say in that.
  if (options_.has_replies && !look_at_other_fields(fields, id, records)) return false;
  if (may_be_pair && (options_.has_replies || is_filled(solution.value))) {
    if (!read_solution(solution.value, records, path_of_replies_)) return false;
  } else if (may_be_pair && !solution.name.empty() && !options_.pairs) {
    records.sight(Sight::empty_solution, solution.name);
  }
  if (!options_.has_replies && !look_at_other_fields(fields, id, records)) return false;
  if (records.fields.empty()) name_grids(records.fields);
  if (options_.proposals != nullptr)
    records.sightings.is_of_other_kind |= speaks_of_other_kind(fields);
  return true;
}

bool FieldParser::refuse_puzzle(std::span<const Field> fields, const Field& puzzle,
                                const Field& solution) {
  const Problem problem = builder_.problem;
  propose_fields(fields);
  propose_genres(fields);
  std::vector<std::string> others = grid_paths(fields);
  std::erase_if(others, [&](const std::string& path) {
    return path == puzzle.name || path == solution.name;
  });
  const std::string place =
      &puzzle == &clues_ ? "" : fmt::format("field {}: ", in_quotes(puzzle.name));
  builder_.fail(fmt::format("{}{}{}{}", place, problem.message, others.empty() ? "" : " ",
                            others.empty() ? "" : name_paths(others)));
  builder_.problem.is_of_size = problem.is_of_size;
  return false;
}

void FieldParser::name_grids(std::string& names) const {
  names = puzzle_->name;
  if (solution_ != nullptr && solution_ != puzzle_ && !solution_->name.empty())
    names.append(" and ").append(solution_->name);
}

bool FieldParser::look_at_other_fields(std::span<const Field> fields, const Field* id,
                                       Records& records) {
  for (const Field& field : fields) {
    const bool holds_parts = &field == puzzle_ && is_puzzle_an_object_;
    if (is_puzzle_or_solution(field) && !holds_parts) continue;
    if (&field != id && (!field.value.is_text() || !field.value.text.empty()))
      records.sightings.text_within_records = true;
    // A namesake has the same value.
    if (holds_parts ||
        (field.name != puzzle_->name && (solution_ == nullptr || field.name != solution_->name)))
      search_.look_at(field, parsed_, records.line_count, records.sightings);
  }
  const std::string doubt = search_.take_doubt();
  return doubt.empty() || builder_.fail(doubt);
}

std::optional<FieldRoles> FieldParser::roles_to_teach(bool readable, std::string_view text,
                                                      const Records& records) {
  const bool is_unwanted = std::exchange(is_unwanted_, false);
  const std::size_t rest = bytes_after(text, records);
  if (!fast_.may_learn() && !is_unwanted) return std::nullopt;
  if (is_unlike_outlines_ || values_.has_matched_loosely || star_ != npos) return std::nullopt;
  if (readable ? !fast_.wants_outline(parsed_, text, rest, options_.has_replies)
               : !is_unwanted || !fast_.wants_outline_of_skipped(text, rest))
    return std::nullopt;
  const KeyNames* names = holes_.names_for(readable ? Doubt::own_size_grid : Doubt::nothing);
  if (names == nullptr) return std::nullopt;
  FieldRoles roles{options_, *names};
  if (readable) {
    roles.others = puzzle_is_solution_ ? Doubt::any_grid : Doubt::own_size_grid;
    roles.puzzle = puzzle_->name;
    roles.id = options_.id_field;
    name_grids(roles.facts.fields);
    if (puzzle_is_solution_
            ? options_.pairs || options_.kind->has_narrow_grids()
            : options_.has_replies && (solution_ == nullptr || solution_->name.empty()))
      return std::nullopt;
    const std::string_view name =
        puzzle_is_solution_ || solution_ == nullptr ? "" : solution_->name;
    if (parsed_.shape.form != Form::pair) {
      roles.facts.empty_solution = name;
    } else {
      (options_.has_replies ? roles.reply : roles.solution) = name;
    }
  }
  // An outline knows an item only by its index from the start, as that is usually spelt.
  const auto has_odd_step = [](std::string_view path) {
    const std::size_t zero = path.find(".0");
    return contains(path, ".-") || contains(path, "..") || path.ends_with('.') ||
           (zero != npos && path.substr(zero + 2).find_first_of("0123456789") != npos);
  };
  return std::ranges::any_of(roles.paths(), has_odd_step) ? std::nullopt : std::optional(roles);
}

void FieldParser::teach(const Outline& outline, const FieldRoles& roles) {
  roles.is_skipped() ? fast_.learn_skipped(outline) : fast_.learn(outline, parsed_);
}

}  // namespace gridsieve
