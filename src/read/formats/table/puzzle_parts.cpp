// Where the parts of a puzzle are: in its field if that is an object, and otherwise beside it.
#include <fmt/format.h>

#include "core/board/board_text.hpp"
#include "read/formats/table/fields.hpp"
#include "read/formats/table/json_arrays.hpp"
#include "read/formats/values/part_values.hpp"
#include "read/spelling/run_lists.hpp"
#include "read/spelling/spellings.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {

const Field& FieldParser::find_puzzle(std::span<const Field> fields, Records& records) {
  const Field& puzzle =
      find(fields, options_.puzzle_field, options_.kind->fields, found_[1], records);
  const std::string_view path = options_.path_of("grid");
  if (path.empty() || values_.descend(puzzle.value, path).exists) return puzzle;
  return find(fields, path, {}, found_[1], records);
}

Field FieldParser::find_part(std::string_view path, std::span<const std::string_view> names,
                             std::span<const Field> fields, Records& records) {
  Field found;
  const Field own = find(members_, path, names, found, records);
  const Field field = own.value.exists ? own : find(fields, path, names, found, records);
  if (field.value.exists) {
    if (own.value.exists) search_.spare(holder_, field.name);
    if (!own.value.exists) search_.spare(field.name);
    is_unlike_outlines_ = true;
  }
  return field;
}

void FieldParser::find_all(std::span<const std::string_view> names, std::span<const Field> fields,
                           std::vector<Field>& found) {
  named_.clear();
  std::uint64_t own_names = 0;
  for (const Field& member : members_) {
    const std::size_t place = place_among_names(member.name, names);
    if (place == npos) continue;
    own_names |= bit_at(static_cast<int>(place));
    named_.emplace_back(place, &member);
    search_.spare(holder_, member.name);
  }
  for (const Field& field : fields) {
    const std::size_t place = place_among_names(field.name, names);
    if (place == npos || has_bit(own_names, static_cast<int>(place))) continue;
    named_.emplace_back(place, &field);
    search_.spare(field.name);
  }
  if (named_.size() > 1) std::ranges::sort(named_);
  found.clear();
  for (const auto& [place, field] : named_) found.push_back(*field);
  is_unlike_outlines_ |= !found.empty();
}

const Field& FieldParser::find_solution(std::span<const Field> fields, Records& records) {
  if (!options_.solution_field.empty()) return find(fields, solution_path_, {}, found_[2], records);
  const Field* chosen = nullptr;
  bool is_nested = false;
  for (const bool is_own : {true, false}) {
    if (is_own && members_.empty()) continue;
    for (const std::string_view& name : solution_names) {
      if (chosen != nullptr && is_filled(chosen->value)) break;
      const Field& field = find(is_own ? members_ : fields, {}, {&name, 1}, found_[2], records);
      if (!field.value.exists) continue;
      // An outline knows only one field that may be the solution.
      is_unlike_outlines_ |= chosen != nullptr;
      if (chosen != nullptr && !is_filled(field.value)) continue;
      chosen = &field;
      is_nested = is_own;
    }
  }
  if (!is_nested) return chosen != nullptr ? *chosen : found_[2];
  nested_solution_ = search_.spare(holder_, chosen->name);
  return found_[2] = {nested_solution_, chosen->value};
}

// Returns the value that has the cells.
Value FieldParser::open_puzzle(const Field& puzzle, std::span<const Field> fields,
                               Records& records) {
  const auto take_members = [&](std::string_view path, const Value& object) {
    holder_ = path;
    object.for_each_member(
        [&](std::string_view name, const Value& member) { members_.emplace_back(name, member); });
  };
  const Value value =
      trim(puzzle.value.text).starts_with('{') ? values_.opened(puzzle.value) : puzzle.value;
  if (value.is_object()) {
    take_members(puzzle.name, value);
    if (has_clues_for_a_grid({}, records)) return value;
    const Field grid = find_part(options_.path_of("grid"), options_.kind->fields, {}, records);
    is_puzzle_an_object_ = grid.value.exists;
    return is_puzzle_an_object_ ? grid.value : value;
  }
  const std::size_t dot = puzzle.name.rfind('.');
  if (Field found; dot != npos) {
    const std::string_view path = puzzle.name.substr(0, dot);
    take_members(path, values_.opened(find(fields, path, {}, found, records).value));
  }
  return value;
}

bool FieldParser::read_cells(ValueReader& values, const Value& cells, std::optional<Size> size,
                             Board& board) {
  BoardBuilder& builder = values.builder();
  if (builder.is_for_solution && size) return values.read_solution(cells, board, *size);
  if (!options_.reads_lists()) return values.read_grid(cells, board, size);
  if (const Value list = values.opened(cells); is_list_of_givens(list))
    return read_list_of_givens(values, builder, list, size, board);
  return are_given_lines(cells.text, options_) ? read_given_lines(builder, cells.text, size, board)
                                               : values.read_grid(cells, board, size);
}

bool FieldParser::read_sized_cells(const Value& cells, std::span<const Field> fields,
                                   Records& records) {
  const std::string_view path = options_.path_of("size");
  std::optional<Size> size = options_.size;
  if (options_.reads_lists() || !path.empty()) {
    const Field field = find_part(path, size_names, fields, records);
    const std::optional<Size> stated = size_in(values_.opened(field.value));
    if (!stated && !path.empty())
      return builder_.fail(
          fmt::format("the field {} is no size. Write 6, [6, 8] or \"6x8\".", in_quotes(path)));
    if (!size || !path.empty()) size = stated;
  }
  if (!read_cells(values_, cells, size, parsed_.grid)) return false;
  return path.empty() || parsed_.grid.size == size ||
         builder_.fail(fmt::format("the grid is {}, but the field {} says {}.",
                                   to_string(parsed_.grid.size), in_quotes(path),
                                   to_string(*size)));
}

bool FieldParser::add_signs(const Field& field) {
  Board& grid = parsed_.grid;
  const Value value = values_.opened(field.value);
  if (!value.present || (value.is_text() && trim(value.text).empty())) return true;
  if (!signs_.read(value, grid.size, options_.origin.value_or(0), field.name)) {
    options_.propose_origins();
    return builder_.fail(fmt::format(
        "in the field {}, {}{}", in_quotes(field.name), signs_.problem(),
        options_.path_of("signs").empty()
            ? " If the signs are elsewhere, say where with " + in_message({Setting::field}) + "."
            : ""));
  }
  for (const auto& [cell, part, is_different] : signs_.signs()) {
    Board& edges = grid.parts[part];
    if (has_bit(edges.known[cell.row], cell.column) &&
        has_bit(edges.ones[cell.row], cell.column) != is_different)
      return builder_.fail(fmt::format("there are both = and x {} row {}, column {}. Remove one.",
                                       part == 0 ? "right of" : "below", cell.row, cell.column));
    edges.known[cell.row] |= bit_at(cell.column);
    edges.ones[cell.row] |= is_different ? bit_at(cell.column) : 0;
  }
  return true;
}

// The signs of all their fields count, and so do those that the grid has itself.
bool FieldParser::read_signs(std::span<const Field> fields, Records& records) {
  const std::span<const std::string_view> names = options_.kind->parts[0].fields;
  if (const std::string_view path = options_.path_of(names[0]); !path.empty())
    return add_signs(find_part(path, {}, fields, records));
  find_all(names, fields, of_parts_[0]);
  return std::ranges::all_of(of_parts_[0], [&](const Field& field) { return add_signs(field); });
}

// Beside lines, a bare number under a name such as `rows` is a size and no list of clues.
std::span<const Field> FieldParser::find_clues(std::size_t index, std::span<const Field> fields,
                                               Records& records) {
  const Part& part = options_.kind->parts[index];
  std::vector<Field>& found = of_parts_[index];
  found.clear();
  if (const std::string_view path = options_.path_of(part.fields[0]); !path.empty()) {
    if (const Field field = find_part(path, {}, fields, records); field.value.present)
      found.push_back(field);
    return found;
  }
  const auto find_among = [&](std::span<const Field> outer) {
    find_all(part.fields, outer, found);
    std::erase_if(found, [&](const Field& field) {
      return !is_filled(field.value) || (part.lies != Part::Lies::apart && integer_in(field.value));
    });
  };
  // Those in the puzzle's own object hide those of the record.
  if (!members_.empty()) find_among({});
  if (found.empty()) find_among(fields);
  return found;
}

// A part that is given twice must be the same both times.
bool FieldParser::accept_part(std::size_t index, const Field& field) {
  const Part& part = options_.kind->parts[index];
  Board& grid = parsed_.grid;
  // It may be the stars of the whole board, or a rating.
  const int most_stars = (std::min(grid.size.rows, grid.size.columns) + 1) / 2;
  if (const auto count = integer_in(field.value);
      part.lies == Part::Lies::apart && count > most_stars) {
    return options_.stars ||
           builder_.fail(fmt::format("the field {} says {} stars, but no line could hold more than "
                                     "{}. Give the stars of each line with {}.",
                                     in_quotes(field.name), *count, most_stars,
                                     in_message({Setting::stars})));
  }
  const Value value = values_.opened(field.value);
  if (grid.parts.size() == index) return add_part(builder_, value, grid);
  if (grid.parts.size() < index) return true;  // `accept_grid` names the one that is missing
  return repeats_part(value, part, grid.size, grid.parts[index], part_again_) ||
         builder_.fail(
             fmt::format("its {} are given twice, and the field {} has other ones. Remove the "
                         "wrong ones, or name the right field with {}.",
                         part.fields[0], in_quotes(field.name), in_message({Setting::field})));
}

bool FieldParser::read_parts(bool has_grid, std::span<const Field> fields, Records& records) {
  const std::span<const Part> parts = options_.kind->parts;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (find_clues(i, fields, records).empty() && !has_grid)
      return builder_.fail(fmt::format("the puzzle lacks its {}.", parts[i].fields[0]));
  }
  if (!has_grid) {
    is_puzzle_an_object_ = !members_.empty();
    if (!start_between(builder_, values_.opened(of_parts_[0][0].value),
                       values_.opened(of_parts_[1][0].value), parsed_.grid))
      return false;
  }
  for (std::size_t i = 0; i < parts.size(); ++i) {
    for (const Field& field : std::span(of_parts_[i]).subspan(has_grid ? 0 : 1)) {
      if (!accept_part(i, field)) return false;
    }
  }
  return true;
}

bool FieldParser::has_clues_for_a_grid(std::span<const Field> fields, Records& records) {
  return options_.kind->cells == CellsAre::none && !find_clues(0, fields, records).empty();
}

// Beside lists of clues, a field such as `question` may as well hold a prompt as a puzzle.
bool FieldParser::has_puzzle_in_clues(const Field& puzzle, std::span<const Field> fields,
                                      Records& records) {
  if (!options_.puzzle_field.empty() || !has_clues_for_a_grid(fields, records)) return false;
  if (!puzzle.value.present) return true;
  const Value value = values_.opened(puzzle.value);
  return !value.is_object() &&
         (!values_.read_grid(value, parsed_.grid, options_.size) || parsed_.grid.parts.empty());
}

// A list of givens must not be misread for want of an origin.
bool FieldParser::is_surely_no_list(const Value& cells, bool is_read, std::span<const Field> fields,
                                    Records& records) {
  const Value list = values_.opened(cells);
  if (!is_list_of_givens(list) || (list.is_list() && list.size() == 0)) return true;
  if (is_read) {
    const std::optional<Size> stated =
        size_in(values_.opened(find_part({}, size_names, fields, records).value));
    if (options_.size || !stated || stated == parsed_.grid.size) return true;
  }
  return builder_.fail(words_on_list_without_origin(options_));
}

// On one line, a few digits may be what is left of some clues.
bool FieldParser::is_picture(const Value& cells, std::span<const Field> fields, Records& records) {
  solution_values_.next_record();
  return !options_.is_solutions_file && find_clues(0, fields, records).empty() &&
         find_clues(1, fields, records).empty() &&
         solution_values_.read_grid(cells, parsed_.solution, options_.size) &&
         (!cells.is_text() ||
          std::min(parsed_.solution.size.rows, parsed_.solution.size.columns) > 2 ||
          cells.text.find_first_not_of("0123456789,/ \t\r\n") != npos);
}

// Clues under a name that is not known would go unjudged.
bool FieldParser::has_no_other_clues(const Field& picture, std::span<const Field> fields) {
  if (!options_.puzzle_field.empty()) return true;
  for (const std::span<const Field> level : {std::span<const Field>(members_), fields}) {
    for (const Field& field : level) {
      const bool is_a_grid =
          field.name == picture.name || is_any_name(field.name, solution_names) ||
          field.name == solution_path_ ||
          (level.data() == members_.data() && is_any_name(field.name, options_.kind->fields));
      if (is_a_grid || !may_hold_clues(values_.opened(field.value), parsed_.solution.size))
        continue;
      return builder_.fail(
          fmt::format("the field {} may hold clues, which would not be checked. Say where they are "
                      "with {} and {}. "
                      "To judge the picture alone, pass {}.",
                      in_quotes(field.name), in_message({Setting::field, "rows=PATH"}),
                      in_message({Setting::field, "columns=PATH"}),
                      in_message({Setting::puzzle_field, std::string(picture.name)})));
    }
  }
  is_unlike_outlines_ = true;
  return true;
}

bool FieldParser::read_puzzle(const Field& puzzle, std::span<const Field> fields,
                              Records& records) {
  constexpr int entries_of_a_given = 3;
  members_.clear();
  search_.spare_nothing();
  is_puzzle_an_object_ = false;
  const Kind kind = options_.kind;
  const Value cells = open_puzzle(puzzle, fields, records);
  const bool has_grid = kind->cells != CellsAre::none || (cells.exists && !cells.is_object());

  bool is_read = !has_grid || read_sized_cells(cells, fields, records);
  if (has_grid && has_run_lists(kind) && (!is_read || parsed_.grid.parts.empty()) &&
      is_picture(cells, fields, records))
    return has_no_other_clues(puzzle, fields) && accept_picture();
  if (is_read && has_grid &&
      (builder_.may_have_walls_swapped() || builder_.may_be_of_signed_colours(parsed_.grid)))
    minus_one_is_blank_ = integer_in(find_part({}, {&blank_field, 1}, fields, records).value) == -1;
  is_read =
      is_read && (kind->may_lack_parts() || read_parts(has_grid, fields, records)) && accept_grid();
  if (!options_.origin && options_.may_list_givens() &&
      (!is_read || parsed_.grid.size.columns == entries_of_a_given))
    is_read = is_surely_no_list(cells, is_read, fields, records) && is_read;
  if (!is_read) {
    propose_words(cells);
    return false;
  }
  return !kind->may_lack_parts() || read_signs(fields, records);
}

}  // namespace gridsieve
