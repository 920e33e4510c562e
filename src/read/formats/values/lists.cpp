#include "read/formats/values/lists.hpp"

#include "read/spelling/cell_words.hpp"

namespace gridsieve {
namespace {

using Names = std::initializer_list<std::string_view>;

Value member_named(const Value& object, Names names) {
  Value found;
  object.for_each_member([&](std::string_view name, const Value& member) {
    if (std::ranges::count(names, plain_name(name)) > 0) found = member;
  });
  return found;
}

std::optional<Coordinates> pair_of(const Value& row, const Value& column) {
  const std::optional<std::int64_t> first = integer_in(row);
  const std::optional<std::int64_t> second = first ? integer_in(column) : std::nullopt;
  return second ? std::optional(Coordinates{*first, *second}) : std::nullopt;
}

// Calls `use(coordinates, cell)` for each given. Returns false at something else.
template <class Use>
bool all_givens(const Value& list, Use use) {
  const auto add = [&](std::optional<Coordinates> place, const Value& cell) {
    const bool is_given = place && cell.exists && !cell.is_list() && !cell.is_object();
    if (is_given) use(*place, cell);
    return is_given;
  };
  if (list.is_list()) {
    return list.all_items([&](const auto& each) {
      const Value item(each);
      if (item.is_object())
        return add(coordinates_in(item), member_named(item, {"value", "v", "cell", "clue"}));
      const std::size_t length = item.is_list() ? item.size() : 0;
      if (length == 2) return add(coordinates_in(item.item(0)), item.item(1));
      return length == 3 && add(pair_of(item.item(0), item.item(1)), item.item(2));
    });
  }
  bool are_givens = list.is_object();
  list.for_each_member([&](std::string_view key, const Value& cell) {
    are_givens = are_givens && add(coordinates_in(key), cell);
  });
  return are_givens;
}

}  // namespace

std::string plain_name(std::string_view name, std::size_t longest) {
  std::string plain;
  for (const char c : name.size() <= longest ? name : "") {
    if (!parts_name(c)) plain += to_lower(c);
  }
  return plain;
}

std::optional<bool> truth_in(const Value& value) {
  if (value.json)
    return value.json->is_bool() ? std::optional(value.json->get_bool().value_unsafe())
                                 : std::nullopt;
  const bool* truth = std::get_if<bool>(&value.datum.number);
  return value.datum.type == Datum::Type::number && truth != nullptr ? std::optional(*truth)
                                                                     : std::nullopt;
}

std::optional<std::int64_t> integer_outside_json(const Value& value) {
  if (value.is_text()) return parse_number<std::int32_t>(value.text);

  const Number& number = value.datum.number;
  if (value.datum.type != Datum::Type::number || std::holds_alternative<bool>(number))
    return std::nullopt;
  return std::visit([](auto each) { return as_whole_number(static_cast<double>(each)); }, number);
}

std::optional<Coordinates> coordinates_in(const Value& value) {
  if (value.is_text()) return coordinates_in(value.text);
  if (value.is_object())
    return pair_of(member_named(value, {"row", "r"}), member_named(value, {"col", "column", "c"}));
  return value.is_list() && value.size() == 2 ? pair_of(value.item(0), value.item(1))
                                              : std::nullopt;
}

std::optional<Size> size_in(const Value& value) {
  std::optional<Coordinates> sides = pair_of(value, value);
  if (!sides && value.is_text()) {
    std::string_view rest = value.text;
    const std::string_view rows = take_until(rest, 'x');
    sides = pair_of(Value(trim(rows)), Value(trim(rest)));
  }
  if (value.is_object())
    sides = pair_of(member_named(value, {"rows", "height"}),
                    member_named(value, {"cols", "columns", "width"}));
  if (!sides) sides = coordinates_in(value);
  if (!sides) return std::nullopt;
  return Size{static_cast<int>(sides->row), static_cast<int>(sides->column)};
}

bool is_list_of_givens(const Value& value) {
  return all_givens(value, [](Coordinates, const Value&) {});
}

bool read_list_of_givens(ValueReader& values, BoardBuilder& builder, const Value& list,
                         std::optional<Size> size, Board& board) {
  if (!size) return refuse_list_without_size(builder);
  std::vector<Coordinates> places;
  std::vector<Value> cells;
  all_givens(list, [&](Coordinates place, const Value& cell) {
    places.push_back(place);
    cells.push_back(cell);
  });
  return read_givens(builder, places, *size, board,
                     [&](std::size_t index) { return values.add_cell(cells[index]); });
}

}  // namespace gridsieve
