#pragma once

#include <cstdint>

namespace gridsieve {

// Text that may differ from one record to the next.
enum class Hole : std::uint8_t {
  none,
  puzzle,  // or the finished grid
  solution,
  ignored_grid,  // one that is neither judged nor worth a warning
  json_string,   // with its quotes
  inner_string,  // what is between the quotes of a string in JSON that is itself in a string
  json_number,
  csv_field,         // not quoted
  quoted_csv_field,  // with its quotes
  label,             // the rest of a line
  digits,            // in a title
  record_start,      // nothing: what came before was a title
  end,
};

// What the text in a hole must surely not be, for the general reader to have no warning about it.
enum class Doubt : std::uint8_t {
  nothing,
  own_size_grid,  // a grid of the record's size, or JSON
  json,
  any_grid,
  row,  // of a grid that is a list
  grid_in_label,
};

struct HoleRule {
  Hole hole = Hole::none;
  Doubt doubt = Doubt::nothing;
  bool is_id = false;
  char limit = '\0';  // for a CSV field its delimiter, and for digits how many there may be
  friend bool operator==(const HoleRule&, const HoleRule&) = default;
};

}  // namespace gridsieve
