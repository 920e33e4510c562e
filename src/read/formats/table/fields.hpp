// Records with named fields: what `csv`, `json`, `jsonl` and tables in memory share.
#pragma once

#include <span>
#include <vector>

#include "read/formats/fast/fast_parser.hpp"
#include "read/formats/record_parser.hpp"
#include "read/formats/table/field_holes.hpp"
#include "read/formats/table/field_roles.hpp"

namespace gridsieve {

class FieldParser : public RecordParser {
 public:
  explicit FieldParser(const ReadOptions& options)
      : RecordParser(options), values_(builder_), holes_(options_), fast_(options_, &holes_) {}

 protected:
  // Reads the record that has these fields into `parsed_`.
  bool read_fields(std::span<const Field> fields, Records& records);
  // Reads a record that is just a value, with no fields.
  bool read_bare_value(const Value& value, Records& records);
  // Makes the record a pair. In a reply, `path` leads on from the value, to each item at a *.
  bool read_solution(const Value& value, Records& records, std::string_view path = {});
  // Adds the record that was read last, and one for each further reply in it.
  void add_with_replies(bool readable, const Location& location, Records& records);
  // Of the record that was read last.
  [[nodiscard]] bool is_puzzle_or_solution(const Field& field) const {
    return &field == puzzle_ || &field == solution_;
  }

  // Of the record that was read last, whose bytes are `text`. Nothing unless the fast path should
  // learn it, and can.
  std::optional<FieldRoles> roles_to_teach(bool readable, std::string_view text,
                                           const Records& records);
  void teach(const Outline& outline, const FieldRoles& roles);

  [[nodiscard]] std::string_view path_of_replies() const { return path_of_replies_; }

  ValueReader values_;
  FieldHoles holes_;
  FastParser fast_;

 private:
  // By `path`, or if that is empty by the default `names`. The result may be `found`.
  const Field& find(std::span<const Field> fields, std::string_view path,
                    std::span<const std::string_view> names, Field& found, Records& records);
  std::vector<std::string> grid_paths(std::span<const Field> fields);

  // These are in puzzle_parts.cpp.
  const Field& find_puzzle(std::span<const Field> fields, Records& records);
  // Parts that the grid lacks are looked for among the fields.
  bool read_puzzle(const Field& puzzle, std::span<const Field> fields, Records& records);
  // As `find`, but first among the `members_`.
  Field find_part(std::string_view path, std::span<const std::string_view> names,
                  std::span<const Field> fields, Records& records);
  // Every field with one of those names, by their order: in the puzzle's own object, or else among
  // these.
  void find_all(std::span<const std::string_view> names, std::span<const Field> fields,
                std::vector<Field>& found);
  // The first that is filled, from the puzzle's own object outwards.
  const Field& find_solution(std::span<const Field> fields, Records& records);
  Value open_puzzle(const Field& puzzle, std::span<const Field> fields, Records& records);
  // A grid, or a list of givens.
  bool read_cells(ValueReader& values, const Value& cells, std::optional<Size> size, Board& board);
  bool read_sized_cells(const Value& cells, std::span<const Field> fields, Records& records);
  // Those that give a part. They last until the next call for it.
  std::span<const Field> find_clues(std::size_t index, std::span<const Field> fields,
                                    Records& records);
  // In a kind whose puzzles have no grid, it may be in nothing but lists.
  bool has_clues_for_a_grid(std::span<const Field> fields, Records& records);
  bool has_puzzle_in_clues(const Field& puzzle, std::span<const Field> fields, Records& records);
  bool accept_part(std::size_t index, const Field& field);
  bool read_parts(bool has_grid, std::span<const Field> fields, Records& records);
  // It leaves the picture in `parsed_.solution`.
  bool is_picture(const Value& cells, std::span<const Field> fields, Records& records);
  bool has_no_other_clues(const Field& picture, std::span<const Field> fields);
  bool read_signs(std::span<const Field> fields, Records& records);
  bool add_signs(const Field& field);
  bool is_surely_no_list(const Value& cells, bool is_read, std::span<const Field> fields,
                         Records& records);
  bool read_reply(const Value& reply, Records& records);
  // Returns the first, and keeps the others for `add_with_replies`.
  Value take_replies(const Value& value, std::string_view path);
  bool meets_conditions(std::span<const Field> fields, Records& records);
  void keep_values(std::span<const Field> fields, Records& records);
  bool keep_solution_text(std::span<const Field> fields, Records& records);
  // These five are in field_proposals.cpp.
  [[nodiscard]] bool speaks_of_other_kind(std::span<const Field> fields) const;
  // If a field holds a link, it returns a sentence that says so.
  std::string propose_genres(std::span<const Field> fields);
  void propose_words(const Value& cells);
  void propose_fields(std::span<const Field> fields);
  void propose_lists(std::span<const Field> fields);
  bool refuse_puzzle(std::span<const Field> fields, const Field& puzzle, const Field& solution);
  bool read_solution_alone(std::span<const Field> fields, const Field& solution, Records& records);
  bool look_at_other_fields(std::span<const Field> fields, const Field* id, Records& records);
  void name_grids(std::string& names) const;
  // The solution's path before any * in it, and from there on.
  const std::size_t star_ = options_.has_replies ? star_in(options_.solution_field) : npos;
  const std::string_view solution_path_ =
      trim(std::string_view(options_.solution_field).substr(0, star_),
           [&](char c) { return star_ != npos && c == '.'; });
  const std::string_view path_of_replies_ =
      star_ == npos ? "" : std::string_view(options_.solution_field).substr(star_);
  ValueReader solution_values_{solution_builder_};
  ReplyReader replies_{options_};
  std::vector<Value> further_replies_;
  std::string key_twice_;            // the name of a field that is judged, and has two values
  std::string nested_solution_;      // its path
  bool is_unlike_outlines_ = false;  // in a way that the fast path does not know
  std::array<Field, 3> found_;
  const Field clues_{"clues", Value()};  // stands for the fields of a puzzle without a grid
  const Field* puzzle_ = nullptr;
  const Field* solution_ = nullptr;
  bool puzzle_is_solution_ = false;  // there is no field for a puzzle
  bool is_unwanted_ = false;         // it does not meet a condition
  std::vector<Field>
      members_;  // of the object that holds the puzzle's grid, unless that is the record
  std::string_view holder_;  // its path
  bool is_puzzle_an_object_ = false;

  std::vector<std::vector<Field>> of_parts_{options_.kind->parts.size()};
  std::vector<std::pair<std::size_t, const Field*>> named_;  // with the places of their names
  Board part_again_;
  SignReader signs_;
  FieldSearch search_{values_};
  std::string id_text_;
  std::string solution_text_;
};

}  // namespace gridsieve
