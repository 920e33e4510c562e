// Grids and paths within the values of fields.
#include <fmt/format.h>

#include "formats/table/fields.hpp"
#include "formats/table/loose_json.hpp"
#include "io/escape.hpp"
#include "spelling/cell_words.hpp"
#include "spelling/spellings.hpp"

namespace gridsieve {

using simdjson::dom::element_type;

Value ValueReader::opened(Value value) {
  const std::string_view text = value.text;
  if (!may_hold_json(text)) return value;
  if (parsers_used_ == parsers_.size()) parsers_.emplace_back();
  const ParsedJson parsed = parse_json(parsers_[parsers_used_], text);
  if (parsed.error != simdjson::SUCCESS) return value;
  ++parsers_used_;
  return Value(parsed.value);
}

Value ValueReader::descend(Value value, std::string_view dotted_path) {
  while (!dotted_path.empty()) {
    const std::optional<Json> outer = opened(value).json;
    if (!outer) return {};
    std::optional<Json> inner;
    std::string_view rest = dotted_path;
    const std::string_view step = take_until(rest, '.');
    if (simdjson::dom::object object; outer->get(object) == simdjson::SUCCESS) {
      for (const auto member : object) {
        // A key may have dots of its own.
        if (member.key == dotted_path) return Value(member.value);
        if (member.key == step) inner = member.value;
      }
    } else if (Json item; outer->at(parse_number<std::size_t>(step).value_or(npos)).get(item) ==
                          simdjson::SUCCESS) {
      inner = item;
    }
    if (!inner) return {};
    value = Value(*inner);
    dotted_path = rest;
  }
  return value;
}

bool ValueReader::add_cell(Json cell) {
  switch (cell.type()) {
    case element_type::INT64: return builder_.add_integer(cell.get_int64().value_unsafe());
    case element_type::NULL_VALUE: return builder_.add_field("null");
    case element_type::BOOL: return builder_.add_integer(cell.get_bool().value_unsafe() ? 1 : 0);
    case element_type::STRING: return builder_.add_field(trim(cell.get_string().value_unsafe()));
    default: break;
  }
  const std::string text = simdjson::minify(cell);
  const bool added = builder_.add_field(text);
  builder_.problem.at = nullptr;
  return added;
}

bool ValueReader::read_array(simdjson::dom::array array, Board& board,
                             std::optional<Size> expected) {
  const auto is_row = [&](Json item) {
    std::string_view text;
    return item.is_array() ||
           (item.get(text) == simdjson::SUCCESS && !is_single_cell(text, builder_.options));
  };
  // Outside Binario a grid may be so narrow that its rows look like cells.
  const bool narrow_rows = builder_.options.traits().has_narrow_grids() && array.size() > 0 &&
                           (*array.begin()).is_string();
  if (array.size() > 0 && !narrow_rows && !is_row(*array.begin())) {
    if (!builder_.start_flat(board, array.size(), expected)) return false;
    for (const Json cell : array) {
      if (!add_cell(cell)) return false;
    }
    return builder_.finish();
  }
  builder_.start(board);
  for (const Json row : array) {
    if (std::string_view text; row.get(text) == simdjson::SUCCESS) {
      builder_.note_comments_in(text);
      if (!builder_.add_row(split_row(content(text), builder_.options))) return false;
      continue;
    }
    simdjson::dom::array cells;
    if (row.get(cells) != simdjson::SUCCESS)
      return builder_.fail("a row must be a string or an array.");
    for (const Json cell : cells) {
      if (!add_cell(cell)) return false;
    }
    if (!builder_.end_row()) return false;
  }
  return builder_.finish();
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
  if (!value.json) return read_any_grid(builder_, value.text, board, expected);
  simdjson::dom::array array;
  if (value.json->get(array) == simdjson::SUCCESS) return read_array(array, board, expected);
  return builder_.fail("a grid is a string, an array of row strings, or an array of arrays.");
}

void ValueReader::find_grids(const std::string& path, Value value, std::vector<std::string>& paths,
                             int depth) {
  constexpr int deepest = 6;
  constexpr std::size_t most_paths = 8;

  if (depth > deepest || paths.size() == most_paths || !may_open_more()) return;
  value = opened(value);
  // Any digit is a 1x1 grid of some kind, and no use to hear of.
  const int least = std::max(builder_.options.traits().min_side, 2);
  if (read_grid(value, scratch_, builder_.options.size) &&
      std::min(scratch_.size.rows, scratch_.size.columns) >= least) {
    paths.push_back(path);
  } else if (simdjson::dom::object object;
             value.json && value.json->get(object) == simdjson::SUCCESS) {
    for (const auto member : object)
      find_grids(fmt::format("{}.{}", path, member.key), Value(member.value), paths, depth + 1);
  } else if (Json first; value.json && value.json->at(0).get(first) == simdjson::SUCCESS) {
    // A path to the first of several grids would leave the others unread.
    const std::size_t before = paths.size();
    if (Json second; value.json->at(1).get(second) == simdjson::SUCCESS)
      find_grids(path + ".1", Value(second), paths, depth + 1);
    if (paths.size() == before) return find_grids(path + ".0", Value(first), paths, depth + 1);
    paths.resize(before);
  }
}

}  // namespace gridsieve
