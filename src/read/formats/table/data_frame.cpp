#include "read/formats/table/data_frame.hpp"

#include "read/formats/table/jsonl.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

struct FrameColumn {
  std::string_view name;
  std::vector<Json> cells;
  std::vector<std::string_view> keys;  // of its rows, if they have any
};
using FrameColumns = std::vector<FrameColumn>;

FrameColumns columns_of_split(simdjson::dom::array names, simdjson::dom::array rows) {
  FrameColumns columns;
  for (const Json name : names) columns.push_back({Value(name).text});
  for (const Json row : rows) {
    simdjson::dom::array cells;
    if (row.get(cells) != simdjson::SUCCESS || cells.size() != columns.size()) return {};
    auto column = columns.begin();
    for (const Json cell : cells) (column++)->cells.push_back(cell);
  }
  return columns;
}

FrameColumns columns_of(simdjson::dom::object table) {
  if (simdjson::dom::array names, rows; table["columns"].get(names) == simdjson::SUCCESS &&
                                        table["data"].get(rows) == simdjson::SUCCESS)
    return columns_of_split(names, rows);
  FrameColumns columns;
  for (const auto [name, value] : table) {
    FrameColumn& column = columns.emplace_back(FrameColumn{name});
    if (simdjson::dom::array cells; value.get(cells) == simdjson::SUCCESS) {
      for (const Json cell : cells) column.cells.push_back(cell);
    } else if (simdjson::dom::object keyed; value.get(keyed) == simdjson::SUCCESS) {
      for (const auto [key, cell] : keyed) {
        column.keys.push_back(key);
        column.cells.push_back(cell);
      }
    }
    if (column.cells.empty() || column.cells.size() != columns[0].cells.size() ||
        column.keys != columns[0].keys)
      return {};
  }
  return columns;
}

bool is_puzzle_column(std::string_view name, const ReadOptions& options) {
  return options.puzzle_field.empty() ? is_any_name(name, options.kind->fields)
                                      : is_name(name, options.puzzle_field);
}

// One record may look the same, with its puzzle as a list of rows or an object of its own.
bool holds_many_grids(const FrameColumn& column, Json whole, const ReadOptions& options) {
  BoardBuilder builder(options);
  ValueReader values(builder);
  Board board;
  const auto is_grid = [&](Json cell) {
    values.next_record();
    return values.read_grid(Value(cell), board, options.size) && board.size.cells() > 1 &&
           size_problem(board.size, options.kind, options.rules).empty();
  };
  if (column.keys.empty())
    return is_record_list(whole, options) && !is_grid(whole) &&
           std::ranges::any_of(column.cells, is_grid);
  return first_in_column(whole) || std::ranges::all_of(column.cells, is_grid);
}

}  // namespace

bool has_numbered_keys(simdjson::dom::object object) {
  for (const auto member : object) {
    if (!parse_number<std::int64_t>(member.key)) return false;
  }
  return object.size() > 0;
}

std::optional<Json> first_in_column(Json value) {
  simdjson::dom::object object;
  if (value.get(object) != simdjson::SUCCESS || !has_numbered_keys(object)) return std::nullopt;
  return (*object.begin()).value;
}

std::optional<std::string> rows_of_data_frame(Json value, const ReadOptions& options) {
  simdjson::dom::object table;
  if (!options.records_path.empty() || value.get(table) != simdjson::SUCCESS) return std::nullopt;
  const FrameColumns columns = columns_of(table);
  const auto puzzles = std::ranges::find_if(
      columns, [&](const FrameColumn& column) { return is_puzzle_column(column.name, options); });
  const bool is_split = !columns.empty() && table[columns[0].name].error() != simdjson::SUCCESS;
  if (Json whole; !is_split && (puzzles == columns.end() ||
                                table[puzzles->name].get(whole) != simdjson::SUCCESS ||
                                !holds_many_grids(*puzzles, whole, options)))
    return std::nullopt;
  const bool wants_index = options.id_field == pandas_index &&
                           std::ranges::count(columns, pandas_index, &FrameColumn::name) == 0;
  std::vector<std::string> index;
  for (const std::string_view key : wants_index ? columns[0].keys : std::vector<std::string_view>())
    append_json_string(index.emplace_back(), key);
  if (simdjson::dom::array labels;
      wants_index && is_split && table[pandas_index].get(labels) == simdjson::SUCCESS) {
    for (const Json label : labels) index.push_back(simdjson::minify(label));
  }
  std::string lines;
  for (std::size_t row = 0; row < columns[0].cells.size(); ++row) {
    for (const FrameColumn& column : columns) {
      lines += &column == columns.data() ? '{' : ',';
      append_json_string(lines, column.name);
      lines.append(":").append(simdjson::minify(column.cells[row]));
    }
    if (row < index.size())
      lines.append(",\"").append(pandas_index).append("\":").append(index[row]);
    lines += "}\n";
  }
  return lines;
}

bool starts_with_a_column(std::string_view line) {
  line = trim(line);
  if (!take_start(line, "{")) return false;
  take_until(line, ':');
  return trim(line).starts_with('[');
}

bool starts_like_data_frame(std::string_view line) {
  // Detection has seen as much of it as a record may have.
  if (starts_with_a_column(line) && 2 * line.size() > max_record_bytes) return true;
  if (line.starts_with("{\"columns\":") || line.starts_with("{\"schema\":")) return true;
  const auto take_key = [&] {
    line = trim(line);
    const std::string_view key = take_start(line, "{\"") ? take_until(line, '"') : "";
    return take_start(line, ":") && parse_number(key);
  };
  const bool is_by_row = take_key();
  return is_by_row ? trim(line).starts_with('{') : take_key();
}

}  // namespace gridsieve
