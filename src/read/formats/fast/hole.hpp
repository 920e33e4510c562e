#pragma once

#include <cstdint>

namespace gridsieve {

// Text that may differ from one record to the next.
enum class Hole : std::uint8_t {
  none,
  puzzle,  // or the finished grid
  solution,
  json_value,
  first_members,  // of an object, up to one whose key is among the KeyNames
  more_members,   // the same, each behind its comma
  inner_string,   // what is between the quotes of a string in JSON that is itself in a string
  inner_number,
  csv_fields,
  rest_of_line,
  title,
  record_start,  // nothing: what came before was a title
  end,
};

// What the text in a hole must be, or must not hold, for the general reader to pass over it.
enum class Doubt : std::uint8_t {
  nothing,
  own_size_grid,  // one that the record lacks, or a field that adds rules
  any_grid,       // the same, but a grid of any size would be taken for the puzzle
  label,
  title,
  lower_title,  // under another
  comment,      // behind its #
};

struct HoleRule {
  Hole hole = Hole::none;
  Doubt doubt = Doubt::nothing;
  bool is_id = false;
  bool is_reply = false;
  std::uint8_t condition = 0;  // from 1: the first of those that are about this value
  // These are for `csv_fields`.
  char delimiter = '\0';
  bool starts_row = false;
  std::uint16_t count = 1;
  friend bool operator==(const HoleRule&, const HoleRule&) = default;
};

enum class Written : std::uint8_t {
  plainly,
  as_json_string,
  as_json_list,
  as_other_json,
  as_csv_field,
  as_quoted_csv_field
};

// What filled a hole that is not a grid, or a string or a list within that.
struct HoleText {
  const char* begin;  // without quotes
  const char* end;
  std::uint32_t items;  // of a list; of a title, its `title_width`
  Written written;
  Doubt doubt;
};

}  // namespace gridsieve
