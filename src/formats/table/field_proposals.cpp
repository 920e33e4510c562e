// For a record whose puzzle was not found: the options that might lead to it.
#include "formats/table/data_frame.hpp"
#include "formats/table/fields.hpp"
#include "formats/table/jsonl.hpp"

namespace gridsieve {

void FieldParser::propose_lists(const std::string& path, const Value& value, int depth) {
  constexpr int deepest = 3;
  if (!value.json || depth > deepest || !(value.json->is_array() || value.json->is_object()))
    return;
  options_.propose({{"records", path}});
  if (simdjson::dom::object object;
      value.json->get(object) == simdjson::SUCCESS && !has_numbered_keys(object)) {
    for (const auto member : object)
      propose_lists(std::string(path).append(".").append(member.key), Value(member.value),
                    depth + 1);
  }
}

// Pairs come first: a puzzle alone would leave its solution unchecked.
void FieldParser::propose_fields(std::span<const Field> fields) {
  constexpr std::size_t most_paths = 4;
  if (options_.proposals == nullptr) return;
  std::vector<std::string> paths;
  for (const Field& field : fields) {
    // A column of a data frame is named, not one of its cells.
    std::optional<Json> cell = field.value.json ? first_in_column(*field.value.json) : std::nullopt;
    if (Json first; field.value.json && is_record_list(*field.value.json, options_) &&
                    field.value.json->at(0).get(first) == simdjson::SUCCESS && !first.is_object())
      cell = first;
    values_.find_grids(std::string(field.name), cell ? Value(*cell) : field.value, paths);
  }

  paths.resize(std::min(paths.size(), most_paths));
  for (const std::string& puzzle : paths) {
    for (const std::string& solution : paths) {
      const bool is_default = std::ranges::count(solution_names, solution) > 0;
      if (puzzle != solution && !is_default && options_.traits().has_puzzles)
        options_.propose({{"puzzle_field", puzzle}, {"solution_field", solution}});
    }
  }
  for (const std::string& puzzle : paths) options_.propose({{"puzzle_field", puzzle}});
  if (!options_.records_path.empty()) return;
  options_.propose({{"records", "."}});
  for (const Field& field : fields) propose_lists(std::string(field.name), field.value, 1);
}

}  // namespace gridsieve
