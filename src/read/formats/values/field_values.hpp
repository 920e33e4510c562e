// Grids and paths within the values of fields.
#pragma once

#include <deque>
#include <vector>

#include "read/formats/array/number_cells.hpp"
#include "read/formats/values/value.hpp"
#include "read/spelling/cell_lists.hpp"

namespace gridsieve {

struct Field {
  Field() = default;
  template <class Source>
  Field(std::string_view its_name, Source source) : name(its_name), value(source) {}

  std::string_view name;
  Value value;
};

inline bool is_filled(const Value& value) {
  return value.present && (!value.is_text() || !trim(value.text).empty());
}

// Whether a list has the cells of a grid or of a row, and not rows.
bool is_list_of_cells(const Value& list, const ReadOptions& options);

// Where the first step of a path that is a * starts, or npos.
inline std::size_t star_in(std::string_view path) {
  for (std::size_t at = path.find('*'); at != npos; at = path.find('*', at + 1)) {
    if ((at == 0 || path[at - 1] == '.') && (at + 1 == path.size() || path[at + 1] == '.'))
      return at;
  }
  return npos;
}

// Reads values as grids, and finds values within them. Text that holds JSON counts as that JSON.
class ValueReader {
 public:
  explicit ValueReader(BoardBuilder& builder) : builder_(builder), narrower_(builder.options.isa) {}

  // Values found before this call end with it.
  void next_record() {
    parsers_used_ = 0;
    has_met_key_twice = has_matched_loosely = false;
  }
  [[nodiscard]] BoardBuilder& builder() const { return builder_; }
  [[nodiscard]] const ReadOptions& options() const { return builder_.options; }

  // Searches stop opening strings after a few, since each takes a parser.
  [[nodiscard]] bool may_open_more() const { return parsers_used_ <= 32; }

  // The JSON that text holds, or else the value as it is.
  Value opened(const Value& value);
  // Of two values with one key the last counts, as in most JSON libraries.
  void replace(Value& earlier, const Value& later);
  // A negative index counts from the end.
  Value descend(Value value, std::string_view dotted_path);
  // The same, where a step * stands for each item of a list.
  void add_all_at(const Value& value, std::string_view path, std::vector<Value>& found);
  // A step of a path is a name as it is spelt, or else loosely, as `is_name` has it.
  bool is_step(std::string_view name, std::string_view step, bool is_loose);
  bool read_grid(const Value& value, Board& board, std::optional<Size> expected);

  // In a marking kind it may be a list of cells.
  bool read_solution(const Value& value, Board& board, Size puzzle);
  // Nothing unless the value is such a list, and no more.
  std::optional<CellList> as_list_of_cells(const Value& value);

  // Gives the builder its next cell.
  bool add_cell(const Value& cell);
  // Adds the dotted paths of the grids within a field.
  void find_grids(const std::string& path, Value value, std::vector<std::string>& paths,
                  int depth = 0);

  bool has_met_key_twice = false;  // with different values
  bool has_matched_loosely = false;

 private:
  bool read_list(const Value& list, Board& board, std::optional<Size> expected);
  bool add_cell(const Datum& cell);

  BoardBuilder& builder_;
  Narrower narrower_;
  std::deque<simdjson::dom::parser> parsers_;
  std::size_t parsers_used_ = 0;
  Board scratch_;
  std::string spelt_;
};

}  // namespace gridsieve
