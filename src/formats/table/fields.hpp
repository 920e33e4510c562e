// Records with named fields: what `csv`, `json`, `jsonl` and tables in memory share.
#pragma once

#include <deque>
#include <span>
#include <vector>

#include "formats/array/number_cells.hpp"
#include "formats/fast/fast_parser.hpp"
#include "formats/record_parser.hpp"
#include "formats/table/value.hpp"
#include "spelling/answer/answer.hpp"

namespace gridsieve {

// The names that are looked for when no flag gives one, best first.
inline constexpr std::array<std::string_view, 6> puzzle_names{"puzzle", "problem", "question",
                                                              "grid",   "board",   "url"};
inline constexpr std::array<std::string_view, 2> solution_names{"solution", "answer"};

// Fields that add rules which are not applied here.
inline constexpr std::array<std::string_view, 2> rule_names{"signs", "constraints"};

inline bool is_rule_name(std::string_view name) {
  return std::ranges::any_of(
      rule_names, [&](std::string_view known) { return equal_ignoring_case(name, known); });
}

struct Field {
  Field() = default;
  template <class Source>
  Field(std::string_view its_name, Source source) : name(its_name), value(source) {}

  std::string_view name;
  Value value;
};

// Whether a list has the cells of a grid or of a row, and not rows.
bool is_list_of_cells(const Value& list, const ReadOptions& options);

// Reads values as grids, and finds values within them. Text that holds JSON counts as that JSON.
class ValueReader {
 public:
  explicit ValueReader(BoardBuilder& builder) : builder_(builder), narrower_(builder.options.isa) {}

  // Values found before this call end with it.
  void next_record() {
    parsers_used_ = 0;
    has_met_key_twice = false;
  }
  [[nodiscard]] const ReadOptions& options() const { return builder_.options; }

  // Searches stop opening strings after a few, since each takes a parser.
  [[nodiscard]] bool may_open_more() const { return parsers_used_ <= 32; }

  // The JSON that text holds, or else the value as it is.
  Value opened(const Value& value);
  // Of two values with one key the last counts, as in most JSON libraries.
  void replace(Value& earlier, const Value& later);
  // A negative index counts from the end.
  Value descend(Value value, std::string_view dotted_path);
  bool read_grid(const Value& value, Board& board, std::optional<Size> expected);

  // The next part of the grid that was read last: text as on a line, or a list with an item for
  // each row of that.
  bool read_part(const Value& value, const Part& part);
  // Adds the dotted paths of the grids within a field.
  void find_grids(const std::string& path, Value value, std::vector<std::string>& paths,
                  int depth = 0);

  bool has_met_key_twice = false;  // with different values

 private:
  bool read_list(const Value& list, Board& board, std::optional<Size> expected);
  bool add_cell(const Datum& cell);

  BoardBuilder& builder_;
  Narrower narrower_;
  std::deque<simdjson::dom::parser> parsers_;
  std::size_t parsers_used_ = 0;
  Board scratch_;
  std::string part_text_;
};

// Which fields of a record hold what, for its outline.
struct FieldRoles {
  std::string_view puzzle;  // the paths; empty where there is none
  std::string_view solution;
  std::string_view id;
  Doubt others;  // what the other fields must not be
  OutlineFacts facts;
};

class FieldParser : public RecordParser {
 public:
  explicit FieldParser(const ReadOptions& options)
      : RecordParser(options), values_(builder_), fast_(options_) {}

 protected:
  // Reads the record that has these fields into `parsed_`.
  bool read_fields(std::span<const Field> fields, Records& records);
  // Reads a record that is just a value, with no fields.
  bool read_bare_value(const Value& value, Records& records);
  // Makes the record a pair.
  void read_solution(const Value& value, Records& records);
  // Of the record that was read last.
  [[nodiscard]] bool is_puzzle_or_solution(const Field& field) const {
    return &field == puzzle_ || &field == solution_;
  }

  // Of the record that was read last. Nothing if its fields are such that the fast path cannot take
  // the like.
  [[nodiscard]] std::optional<FieldRoles> roles_in(std::span<const Field> fields) const;

  ValueReader values_;
  FastParser fast_;

 private:
  // By `path`, or if that is empty by the default `names`. The result may be `found`.
  const Field& find(std::span<const Field> fields, std::string_view path,
                    std::span<const std::string_view> names, Field& found, Records& records);
  std::vector<std::string> grid_paths(std::span<const Field> fields);
  // Parts that the grid lacks are looked for among the fields.
  bool read_bare_grid(const Value& grid, Records& records, std::span<const Field> fields = {});
  bool meets_conditions(std::span<const Field> fields, Records& records);
  bool keep_solution_text(std::span<const Field> fields, Records& records);
  // These two are in field_proposals.cpp.
  void propose_fields(std::span<const Field> fields);
  void propose_lists(std::span<const Field> fields);
  bool read_solution_alone(std::span<const Field> fields, const Field& solution, Records& records);
  void look_at_other_fields(std::span<const Field> fields, const Field* id, Records& records);
  // `path_` leads to the value.
  void look_within(std::string_view name, const Value& given, int depth, Records& records);
  [[nodiscard]] std::string names_of_grids() const;
  // Of a reply, only what counts of it.
  std::string_view text_of_solution(const Value& value, Records& records);

  AnswerReader answers_{options_};
  std::array<Field, 3> found_;
  const Field* puzzle_ = nullptr;
  const Field* solution_ = nullptr;
  bool puzzle_is_solution_ = false;  // there is no field for a puzzle
  std::string path_;
  Board other_grid_;
  std::string id_text_;
  std::string solution_text_;
};

}  // namespace gridsieve
