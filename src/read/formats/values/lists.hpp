// Coordinates, sizes and lists of givens in the values of fields.
#pragma once

#include "read/formats/values/field_values.hpp"
#include "read/spelling/cell_words.hpp"
#include "read/spelling/given_list.hpp"

namespace gridsieve {

inline constexpr std::array<std::string_view, 3> size_names{"size", "grid_size", "n"};

// In lower case, and without dashes, underscores and spaces. Empty if it is longer than that.
std::string plain_name(std::string_view name, std::size_t longest = 15);

// Only from true and false.
std::optional<bool> truth_in(const Value& value);

// Also from 3.0 and "3", but not from true.
[[gnu::always_inline]] inline std::optional<std::int64_t> integer_in(Json json) {
  using simdjson::dom::element_type;
  constexpr std::int64_t largest = 1'000'000'000;
  if (json.type() == element_type::DOUBLE) return as_whole_number(json.get_double().value_unsafe());
  if (json.type() != element_type::INT64) return std::nullopt;
  const std::int64_t whole = json.get_int64().value_unsafe();
  return whole >= -largest && whole <= largest ? std::optional(whole) : std::nullopt;
}
std::optional<std::int64_t> integer_outside_json(const Value& value);
[[gnu::always_inline]] inline std::optional<std::int64_t> integer_in(const Value& value) {
  return value.json ? integer_in(*value.json) : integer_outside_json(value);
}
// From [2, 3], "2,3" or {"row": 2, "col": 3}.
std::optional<Coordinates> coordinates_in(const Value& value);
// From 6, [6, 8], "6x8" or {"rows": 6, "cols": 8}.
std::optional<Size> size_in(const Value& value);

// Items such as [row, column, cell], or an object of "row,column": cell. It may be empty.
bool is_list_of_givens(const Value& value);
bool read_list_of_givens(ValueReader& values, BoardBuilder& builder, const Value& list,
                         std::optional<Size> size, Board& board);

}  // namespace gridsieve
