#include "read/formats/values/field_values.hpp"

#include <fmt/format.h>
#include <utility>

#include "read/formats/values/loose_json.hpp"
#include "read/spelling/cell_words.hpp"
#include "read/spelling/list_bytes.hpp"
#include "read/spelling/marks.hpp"
#include "read/spelling/spellings.hpp"

namespace gridsieve {

namespace {

Datum as_cell(const Datum& datum) { return datum; }

Datum as_cell(Json json) {
  using simdjson::dom::element_type;
  switch (json.type()) {
    case element_type::INT64: return Datum::of(json.get_int64().value_unsafe());
    case element_type::UINT64: return Datum::of(json.get_uint64().value_unsafe());
    case element_type::DOUBLE: return Datum::of(json.get_double().value_unsafe());
    case element_type::BOOL: return Datum::of(json.get_bool().value_unsafe());
    case element_type::STRING: return Datum::of(json.get_string().value_unsafe());
    case element_type::NULL_VALUE: return {};
    default: return {.type = Datum::Type::list};
  }
}

char list_byte_of(const Datum& cell) {
  if (cell.type == Datum::Type::null) return ListBytes::null;
  if (cell.type == Datum::Type::text) return ListBytes::of(cell.text);
  const auto as_real = [](auto number) { return static_cast<double>(number); };
  const auto whole = cell.type == Datum::Type::number
                         ? as_whole_number(std::visit(as_real, cell.number))
                         : std::nullopt;
  return whole ? ListBytes::of(*whole) : ListBytes::odd;
}

char list_byte_of(Json cell) {
  if (cell.type() == simdjson::dom::element_type::INT64)
    return ListBytes::of(cell.get_int64().value_unsafe());
  if (cell.type() == simdjson::dom::element_type::STRING)
    return ListBytes::of(cell.get_string().value_unsafe());
  return list_byte_of(as_cell(cell));
}

// Empty if it is too large, or has a row that is no list.
[[gnu::flatten]] std::string_view list_bytes_of(const Value& list, bool has_rows,
                                                ListBytes::Buffer& bytes) {
  char* next = bytes.data();
  const auto add = [&](const auto& cell) {
    *next++ = list_byte_of(cell);
    return true;
  };
  const auto add_row = [&](const auto& item) {
    const Value row(item);
    if (!row.is_list() || row.size() > max_side) return false;
    row.all_items(add);
    *next++ = ListBytes::row_end;
    return true;
  };
  const bool is_plain = has_rows ? list.size() <= max_side && list.all_items(add_row)
                                 : list.size() <= bytes.size() && list.all_items(add);
  return {bytes.data(), is_plain ? next : bytes.data()};
}

}  // namespace

Value ValueReader::opened(const Value& value) {
  const std::string_view text = value.text;
  if (!may_hold_json(text)) return value;
  if (parsers_used_ == parsers_.size()) parsers_.emplace_back();
  const ParsedJson parsed = parse_json(parsers_[parsers_used_], text);
  if (parsed.error != simdjson::SUCCESS) return value;
  ++parsers_used_;
  return Value(parsed.value);
}

void ValueReader::replace(Value& earlier, const Value& later) {
  if (earlier.exists) {
    std::array<std::string, 2> storage;
    has_met_key_twice |= earlier.spelt(storage[0]) != later.spelt(storage[1]);
  }
  earlier = later;
}

bool ValueReader::is_step(std::string_view name, std::string_view step, bool is_loose) {
  if (!is_loose) return name == step;
  const bool is_same = !contains(step, '*') && is_name(name, step) && !is_name(name, "");
  has_matched_loosely |= is_same;
  return is_same;
}

void ValueReader::add_all_at(const Value& value, std::string_view path, std::vector<Value>& found) {
  const std::size_t star = star_in(path);
  const Value all = descend(value, path.substr(0, star));
  if (star == npos) return found.push_back(all);
  const std::string_view rest = path.substr(std::min(star + 2, path.size()));
  const Value list = opened(all);
  if (!list.is_list()) return add_all_at(all, rest, found);
  list.all_items([&](const auto& item) {
    add_all_at(Value(item), rest, found);
    return true;
  });
}

Value ValueReader::descend(Value value, std::string_view dotted_path) {
  while (!dotted_path.empty()) {
    const Value outer = opened(value);
    std::string_view rest = dotted_path;
    const std::string_view step = take_until(rest, '.');
    const std::optional<std::int64_t> index =
        outer.is_list() ? parse_number<std::int64_t>(step) : std::nullopt;
    value = index ? outer.item(*index + (*index < 0 ? outer.size() : 0)) : Value();
    // A key may have dots of its own.
    Value whole;
    for (const bool is_loose : {false, true}) {
      outer.for_each_member([&](std::string_view name, const Value& member) {
        const bool is_whole = is_step(name, dotted_path, is_loose);
        if (is_whole || is_step(name, step, is_loose)) replace(is_whole ? whole : value, member);
      });
      if (whole.exists || value.exists) break;
    }
    if (whole.exists || !value.exists) return whole;
    dotted_path = rest;
  }
  return value;
}

// "1.00" is a cell among cells, and a row among rows.
bool is_list_of_cells(const Value& list, const ReadOptions& options) {
  const auto is_cell = [&](const auto& item) { return is_single_cell(Value(item).text, options); };
  const Value first = list.item(0);
  if (!first.is_text()) return !first.is_list();
  if (!first.exists || !is_single_cell(first.text, options)) return false;
  const int least = options.kind->min_side;
  const bool may_be_row = std::ssize(first.text) >= least && first.text.size() > 2 &&
                          options.alphabet.are_cells(first.text);
  return !may_be_row ||
         (list.size() >= static_cast<std::size_t>(least) * least && list.all_items(is_cell));
}

bool ValueReader::add_cell(const Datum& cell) {
  switch (cell.type) {
    case Datum::Type::number: return add_number(builder_, cell.number);
    case Datum::Type::null: return builder_.add_field("null");
    case Datum::Type::text: return builder_.add_field(trim(cell.text));
    case Datum::Type::foreign:
      builder_.not_a_cell(cell.name());
      builder_.problem.at = nullptr;
      return false;
    default: return builder_.fail("it is nested more deeply than the rows and cells of one grid.");
  }
}

bool ValueReader::add_cell(const Value& cell) {
  return add_cell(cell.json        ? as_cell(*cell.json)
                  : cell.is_text() ? Datum::of(cell.text)
                                   : cell.datum);
}

bool ValueReader::read_list(const Value& list, Board& board, std::optional<Size> expected) {
  if (const auto array = list.datum.array();
      array && read_plain_numbers(*array, builder_, narrower_, board))
    return true;
  const auto add = [&](const auto& cell) { return add_cell(as_cell(cell)); };
  // A grid may be so narrow that its rows look like cells.
  const Value first = list.item(0);
  const bool has_rows = (first.is_text() && builder_.options.kind->has_narrow_grids()) ||
                        !is_list_of_cells(list, builder_.options);
  if (!has_rows && !builder_.start_flat(board, list.size(), expected)) return false;
  if (has_rows) builder_.start(board);
  if (ListBytes::Buffer bytes; builder_.add_plain_list(list_bytes_of(list, has_rows, bytes)))
    return true;
  if (!has_rows) return list.all_items(add) && builder_.finish();
  const auto add_row = [&](const auto& item) {
    const Value row(item);
    if (row.is_list()) return row.all_items(add) && builder_.end_row();
    if (!row.is_text()) return builder_.fail("a row must be a string or an array.");
    builder_.note_comments_in(row.text);
    return builder_.add_row(split_row(content(row.text), builder_.options));
  };
  return list.all_items(add_row) && builder_.finish();
}

bool ValueReader::read_grid(const Value& value, Board& board, std::optional<Size> expected) {
  if (may_hold_json(value.text)) {
    const Value inner = opened(value);
    if (inner.json) return read_grid(inner, board, expected);
    // Rows in brackets, as Python prints one after another.
    if (contains(trim(value.text), '\n') && read_any_grid(builder_, value.text, board, expected))
      return true;
    return builder_.fail(
        contains(value.text, " ...")
            ? "NumPy has shortened it with three dots. Save array.tolist()."
            : "it starts like JSON or a Python list, but is neither. Is it cut off?");
  }
  if (value.is_text()) return read_any_grid(builder_, value.text, board, expected);
  if (value.is_list()) return read_list(value, board, expected);
  return builder_.fail("a grid is a string, an array of row strings, or an array of arrays.");
}

std::optional<CellList> ValueReader::as_list_of_cells(const Value& value) {
  const std::string_view text = trim(value.spelt(spelt_));
  std::optional<CellList> list = cell_list_at_start(text, options().kind);
  return list && list->text == text ? list : std::nullopt;
}

bool ValueReader::read_solution(const Value& value, Board& board, Size puzzle) {
  const std::optional<int> origin = options().origin;
  const std::optional<CellList> list = origin ? as_list_of_cells(value) : std::nullopt;
  return list ? list->read(*origin, puzzle, board) : read_grid(value, board, puzzle);
}

void ValueReader::find_grids(const std::string& path, Value value, std::vector<std::string>& paths,
                             int depth) {
  constexpr int deepest = 6;
  constexpr std::size_t most_paths = 8;

  if (depth > deepest || paths.size() == most_paths || !may_open_more()) return;
  value = opened(value);
  // Any digit is a 1x1 grid of some kind, and no use to hear of.
  const int least = std::max(builder_.options.kind->min_side, 2);
  if (read_grid(value, scratch_, builder_.options.size) &&
      std::min(scratch_.size.rows, scratch_.size.columns) >= least) {
    paths.push_back(path);
  } else if (value.is_object()) {
    value.for_each_member([&](std::string_view name, const Value& member) {
      find_grids(fmt::format("{}.{}", path, name), member, paths, depth + 1);
    });
  } else if (const Value first = value.item(0); first.exists) {
    // A path to the first of several grids would leave the others unread.
    const std::size_t before = paths.size();
    if (const Value second = value.item(1); second.exists)
      find_grids(path + ".1", second, paths, depth + 1);
    if (paths.size() == before) return find_grids(path + ".0", first, paths, depth + 1);
    paths.resize(before);
  }
}

}  // namespace gridsieve
