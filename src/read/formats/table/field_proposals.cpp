// For a record whose puzzle was not found: the options that might lead to it.
#include <fmt/ranges.h>
#include <map>
#include <utility>
#include "read/formats/table/data_frame.hpp"
#include "read/formats/table/fields.hpp"
#include "read/formats/table/jsonl.hpp"
#include "read/formats/values/lists.hpp"
#include "read/spelling/spellings.hpp"
#include "system/io/escape.hpp"

namespace gridsieve {

namespace {

// What a record's fields say about its kind.
struct KindClues {
  void add(std::string_view name, const Value& value, int depth) {
    constexpr std::size_t longest_name = 48;
    const std::string words = plain_name(value.text, longest_name);
    for (const Kind kind : kinds) {
      const auto is_in_words = [&](std::string_view known) {
        return contains(words, plain_name(known));
      };
      if (kind->has_puzzles() &&
          (is_in_words(kind->name) || std::ranges::any_of(kind->other_names, is_in_words)))
        named.push_back(kind);
      for (const Part& part : kind->parts)
        has_line_clues |= part.lies == Part::Lies::beside_columns && value.is_list() &&
                          is_any_name(name, part.fields) && !value.item(0).is_text();
    }
    if (depth < 2)
      value.for_each_member(
          [&](std::string_view inner, const Value& member) { add(inner, member, depth + 1); });
  }

  std::span<const Kind> kinds;
  std::vector<Kind> named;  // as a data set names its task
  bool has_line_clues = false;
};

}  // namespace

bool FieldParser::speaks_of_other_kind(std::span<const Field> fields) const {
  const Kind own = options_.kind;
  KindClues clues{options_.known_kinds};
  for (const Field& field : fields) clues.add(field.name, field.value, 0);
  // Tango is often called Binario.
  const auto is_own = [&](Kind kind) {
    return kind == own || (kind->has_open_blanks() && own->has_open_blanks());
  };
  const bool reads_line_clues =
      std::ranges::count(own->parts, Part::Lies::beside_columns, &Part::lies) > 0;
  return (clues.has_line_clues && !reads_line_clues) ||
         (!clues.named.empty() && std::ranges::none_of(clues.named, is_own));
}

// Those nearest the top come first, since only a few proposals are kept.
void FieldParser::propose_lists(std::span<const Field> fields) {
  constexpr int deepest = 3;
  constexpr std::size_t most_members = 32;
  std::vector<std::pair<std::string, Value>> level;
  for (const Field& field : fields) level.emplace_back(field.name, field.value);
  for (int depth = 1; depth <= deepest; ++depth) {
    for (const auto& [path, value] : std::exchange(level, {})) {
      if (!value.json || !(value.is_list() || value.is_object())) continue;
      options_.propose({{Setting::records, path}});
      simdjson::dom::object object;
      if (value.json->get(object) != simdjson::SUCCESS || has_numbered_keys(object)) continue;
      for (const auto member : object) {
        if (level.size() < most_members)
          level.emplace_back(std::string(path).append(".").append(member.key), Value(member.value));
      }
    }
  }
}

// Of three words, the commonest is taken for the blank.
void FieldParser::propose_words(const Value& cells) {
  constexpr std::size_t most_words = 3;
  if (options_.proposals == nullptr || options_.alphabet.is_custom()) return;
  std::vector<std::string_view> words;
  std::map<std::string_view, int> counts;
  const auto add = [&](const Value& value, int depth, const auto& add_within) -> void {
    if (depth > 0 && count_characters(value.text) > 0 && !options_.alphabet.are_cells(value.text) &&
        counts[value.text]++ == 0)
      words.push_back(value.text);
    if (depth == 2) return;
    value.for_each_member(
        [&](std::string_view, const Value& member) { add_within(member, depth + 1, add_within); });
    if (!value.is_list()) return;
    value.all_items([&](const auto& item) {
      add_within(Value(item), depth + 1, add_within);
      return true;
    });
  };
  add(values_.opened(cells), 0, add);
  if (words.empty() || words.size() > most_words ||
      std::ranges::all_of(words, [](std::string_view word) { return count_characters(word) == 1; }))
    return;
  if (words.size() == most_words)
    std::iter_swap(
        std::ranges::max_element(words, {}, [&](std::string_view word) { return counts[word]; }),
        words.end() - 1);
  options_.propose({{Setting::words, fmt::format("{}", fmt::join(words, ","))}});
}

// A file of many genres mostly has a field that names each link's.
std::string FieldParser::propose_genres(std::span<const Field> fields) {
  const auto link = std::ranges::find_if(
      fields, [](const Field& field) { return !genre_of_link(trim(field.value.text)).empty(); });
  if (link == fields.end()) return {};
  const std::string_view genre = genre_of_link(trim(link->value.text));
  const auto named = std::ranges::find_if(
      fields, [&](const Field& field) { return equal_ignoring_case(field.value.text, genre); });
  const bool is_default =
      options_.puzzle_field == link->name || is_any_name(link->name, usual_puzzle_fields);
  for (const Kind kind : options_.known_kinds) {
    if (named == fields.end() || !has_links(kind) || (options_.kind_given && kind != options_.kind))
      continue;
    std::string value(kind_of_link(trim(link->value.text)) == kind ? genre : genre_in_links(kind));
    if (is_upper(named->value.text[0])) value[0] = to_upper(value[0]);
    Remedy remedy{{Setting::where, fmt::format("{}={}", named->name, value)}};
    if (!options_.kind_given) remedy.push_back({Setting::kind, kind});
    if (!is_default) remedy.push_back({Setting::puzzle_field, std::string(link->name)});
    options_.propose(std::move(remedy));
  }
  return fmt::format("The field {} links to a puzzle of the genre {}.", in_quotes(link->name),
                     in_quotes(genre));
}

// Pairs come first: a puzzle alone would leave its solution unchecked.
void FieldParser::propose_fields(std::span<const Field> fields) {
  constexpr std::size_t most_paths = 4;
  if (options_.proposals == nullptr) return;
  std::vector<std::string> paths;
  for (const Field& field : fields) {
    if (options_.kind->is_marking() && field.value.is_object())
      options_.propose({{Setting::puzzle_field, std::string(field.name)}});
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
      if (puzzle != solution && !is_default && options_.kind->has_puzzles())
        options_.propose({{Setting::puzzle_field, puzzle}, {Setting::solution_field, solution}});
    }
  }
  for (const std::string& puzzle : paths) options_.propose({{Setting::puzzle_field, puzzle}});
  if (!options_.records_path.empty()) return;
  options_.propose({{Setting::records, "."}});
  propose_lists(fields);
}

}  // namespace gridsieve
