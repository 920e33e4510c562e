// Which fields hold a record's puzzle, solution and identifier.
#include "formats/table/fields.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>
#include "formats/table/naming.hpp"
#include "formats/table/reply.hpp"
#include "io/escape.hpp"
#include "spelling/marks.hpp"

namespace gridsieve {

namespace {

std::string name_paths(const std::vector<std::string>& paths) {
  constexpr std::size_t longest = 120;
  std::vector<std::string> names;
  names.reserve(paths.size());
  for (const std::string& path : paths) names.push_back(for_terminal(path.substr(0, longest)));
  return fmt::format("Grids are at {}.", fmt::join(names, ", "));
}

}  // namespace

const Field& FieldParser::find(std::span<const Field> fields, std::string_view path,
                               std::span<const std::string_view> names, Field& found,
                               Records& records) {
  const Field* named = nullptr;
  for (const std::string_view name : path.empty() ? names : std::span(&path, 1)) {
    for (const Field& field : fields) {
      if (field.name != name && !(path.empty() && equal_ignoring_case(field.name, name))) continue;
      if (named != nullptr && named->name == field.name)
        values_.replace(found.value = named->value, field.value);
      named = &field;
    }
    if (named != nullptr) break;
  }
  if (named == nullptr) found = {path, Value()};
  for (const Field& field : named == nullptr ? fields : fields.first(0)) {
    if (path.size() > field.name.size() && path.starts_with(field.name) &&
        path[field.name.size()] == '.') {
      values_.replace(found.value,
                      values_.descend(field.value, path.substr(field.name.size() + 1)));
    }
  }
  const Field& field = named != nullptr ? *named : found;
  if (std::exchange(values_.has_met_key_twice, false)) records.sight(Sight::key_twice, field.name);
  return field;
}

std::vector<std::string> FieldParser::grid_paths(std::span<const Field> fields) {
  std::vector<std::string> paths;
  for (const Field& field : fields) values_.find_grids(std::string(field.name), field.value, paths);
  return paths;
}

std::string_view FieldParser::text_of_solution(const Value& value, Records& records) {
  if (!options_.has_replies) return value.present ? value.spelt(solution_text_) : value.text;
  const Reply reply = reply_in(value, values_, solution_text_);
  if (reply.is_one_of_several) records.sight(Sight::several_replies, options_.solution_field);
  return reply.text;
}

// Only if no other field holds a grid: one that does would be a puzzle left unchecked.
bool FieldParser::read_solution_alone(std::span<const Field> fields, const Field& solution,
                                      Records& records) {
  const std::vector<std::string> paths = grid_paths(fields);
  const bool alone = !options_.has_replies && options_.puzzle_field.empty() &&
                     solution.value.present &&
                     (paths.empty() || (paths.size() == 1 && paths[0] == solution.name));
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
  if (options_.pairs) {
    parsed_.solution = parsed_.grid;
    accept_solution(true, {});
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

void FieldParser::keep_values(std::span<const Field> fields, Records& records) {
  for (const std::string& path : options_.kept_fields) {
    Field found;
    std::string storage;
    const Value& value = find(fields, path, {}, found, records).value;
    const Id spelt = id_of(value, storage);
    records.kept_values[records.line_count].push_back(
        {std::string(spelt.text), spelt.is_json, value.exists});
  }
}

// It can be read only once the size of its puzzle is known.
bool FieldParser::keep_solution_text(std::span<const Field> fields, Records& records) {
  const Value* value =
      &find(fields, options_.solution_field, solution_names, found_[2], records).value;
  if (value->is_text() && value->text.empty() && options_.solution_field.empty())
    value = &find(fields, {}, puzzle_names, found_[1], records).value;
  records.sightings.has_solution_field |= value->exists;
  return skip(text_of_solution(*value, records));
}

bool FieldParser::read_bare_value(const Value& value, Records& records) {
  if (!meets_conditions({}, records)) return skip();
  if (!options_.is_solutions_file) return read_puzzle({"", value}, {}, records);
  records.sightings.has_solution_field |= options_.solution_field.empty();
  return skip(text_of_solution(value, records));
}

void FieldParser::doubt_list_of_marks(const Value& solution, Records& records) {
  if (!options_.kind->is_marking() || options_.origin || parsed_.shape.has_solution()) return;
  std::string storage;
  const std::optional<std::string_view> list = last_list_of_cells(solution.spelt(storage));
  if (list && contains(*list, ',')) records.sight(Sight::list_of_marks);
}

void FieldParser::read_solution(const Value& value, Records& records) {
  const auto read_as_grid = [&] {
    return options_.kind->is_marking()
               ? values_.read_solution(value, parsed_.solution, parsed_.grid.size)
               : read_cells(value, parsed_.grid.size, parsed_.solution);
  };
  if (!options_.has_replies) {
    const bool readable = read_as_grid();
    accept_solution(readable, readable ? value.text : text_of_solution(value, records));
  } else if (!options_.demands_a_place() && value.datum.array() && read_as_grid() &&
             parsed_.solution.size == parsed_.grid.size) {
    // An array of the right size is its own answer, and need not be spelt to be found.
    accept_solution(true, {});
  } else {
    answers_.read(text_of_solution(value, records), parsed_);
    return doubt_list_of_marks(value, records);
  }
  doubt_list_of_marks(value, records);
  if (!value.json && !value.is_text() && parsed_.shape.has_solution()) unmask(parsed_);
}

bool FieldParser::read_fields(std::span<const Field> fields, Records& records) {
  is_unwanted_ = !meets_conditions(fields, records);
  if (is_unwanted_) return skip();
  const Field* id = options_.id_field.empty()
                        ? nullptr
                        : &find(fields, options_.id_field, {}, found_[0], records);
  if (id != nullptr) parsed_.id = id_of(id->value, id_text_);
  keep_values(fields, records);
  if (options_.is_solutions_file) return keep_solution_text(fields, records);
  const Field& named = find_puzzle(fields, records);
  const Field& puzzle = has_puzzle_in_clues(named, fields, records) ? clues_ : named;
  const Field& solution = find(fields, options_.solution_field, solution_names, found_[2], records);
  records.sightings.has_solution_field |= solution.value.exists;
  const bool has_puzzle =
      puzzle.value.present || (options_.puzzle_field.empty() && !puzzle.name.empty());
  if (!has_puzzle) {
    if (!read_solution_alone(fields, solution, records)) return false;
  } else if (!read_puzzle(puzzle, fields, records)) {
    const Problem problem = builder_.problem;
    propose_fields(fields);
    propose_genres(fields);
    std::vector<std::string> others = grid_paths(fields);
    std::erase_if(others, [&](const std::string& path) {
      return path == puzzle.name || path == solution.name;
    });
    return builder_.fail(fmt::format("field {}: {}{}{}", in_quotes(puzzle.name), problem.message,
                                     others.empty() ? "" : " ",
                                     others.empty() ? "" : name_paths(others)));
  } else if (options_.has_replies ||
             (options_.kind->has_puzzles() && solution.value.present &&
              (!solution.value.is_text() || !trim(solution.value.text).empty()))) {
    read_solution(solution.value, records);
  } else if (options_.kind->has_puzzles() && !solution.name.empty() && !options_.pairs) {
    records.sight(Sight::empty_solution, solution.name);
  }
  puzzle_is_solution_ = !has_puzzle;
  puzzle_ = has_puzzle ? &puzzle : &solution;
  solution_ = options_.kind->has_puzzles() ? &solution : nullptr;
  look_at_other_fields(fields, id, records);
  if (records.fields.empty()) records.fields = names_of_grids();
  return true;
}

std::string FieldParser::names_of_grids() const {
  const bool has_two = solution_ != nullptr && solution_ != puzzle_ && !solution_->name.empty();
  return has_two ? fmt::format("{} and {}", puzzle_->name, solution_->name)
                 : std::string(puzzle_->name);
}

void FieldParser::look_at_other_fields(std::span<const Field> fields, const Field* id,
                                       Records& records) {
  for (const Field& field : fields) {
    const bool holds_parts = &field == puzzle_ && is_puzzle_an_object_;
    if (is_puzzle_or_solution(field) && !holds_parts) continue;
    if (&field != id && (!field.value.is_text() || !field.value.text.empty()))
      records.sightings.text_within_records = true;
    // A namesake has had its warning.
    if (holds_parts ||
        (field.name != puzzle_->name && (solution_ == nullptr || field.name != solution_->name)))
      search_.look_at(field, parsed_, records.line_count, records.sightings);
  }
}

std::optional<FieldRoles> FieldParser::roles_to_teach(bool readable, std::string_view text,
                                                      const Records& records) {
  const bool is_unwanted = std::exchange(is_unwanted_, false);
  const std::size_t rest = bytes_after(text, records);
  if (readable
          ? has_scattered_parts_ || !fast_.wants_outline(parsed_, text, rest, options_.has_replies)
          : !is_unwanted || !fast_.wants_outline_of_skipped(text, rest))
    return std::nullopt;
  const KeyNames* names = holes_.names_for(readable ? Doubt::own_size_grid : Doubt::nothing);
  if (names == nullptr) return std::nullopt;
  FieldRoles roles{options_, *names};
  if (readable) {
    roles.others = puzzle_is_solution_ ? Doubt::any_grid : Doubt::own_size_grid;
    roles.puzzle = puzzle_->name;
    roles.id = options_.id_field;
    roles.facts.fields = names_of_grids();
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
