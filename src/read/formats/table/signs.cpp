#include "read/formats/table/signs.hpp"

#include <fmt/format.h>

#include "system/io/escape.hpp"

namespace gridsieve {
namespace {

// Under a key such as isDifferent, true means the opposite.
Symbol sign_in(const Value& value, std::string_view key = {}) {
  const std::optional<bool> truth = truth_in(value);
  if (!truth) return sign_named(value.text);
  take_start(key, "is");
  return *truth == (sign_named(key) == Symbol::one) ? Symbol::one : Symbol::zero;
}

bool is_no_sign(const Value& value) {
  if (!value.present || integer_in(value) == 0) return true;
  return value.is_text() && ((value.text.size() < 2 && has_only(value.text, "._- ")) ||
                             equal_ignoring_case(value.text, "none"));
}

// Of the first end's row and column, of the second's, and of each end as an index.
constexpr std::array<std::array<std::string_view, 7>, 6> keys_of_numbers{
    {{"r1", "row1", "fromrow", "startrow"},
     {"c1", "col1", "column1", "fromcol", "startcol"},
     {"r2", "row2", "torow", "endrow"},
     {"c2", "col2", "column2", "tocol", "endcol"},
     {"a", "from", "cell1", "start", "startidx", "idx1", "index1"},
     {"b", "to", "cell2", "end", "endidx", "idx2", "index2"}}};

// It counts any number of items, and keeps the first.
template <class Kept, std::size_t Most>
class FirstFew {
 public:
  void add(Kept item) { items_[std::min(count_++, Most)] = item; }
  [[nodiscard]] std::size_t size() const { return count_; }
  [[nodiscard]] bool empty() const { return count_ == 0; }
  Kept operator[](std::size_t index) const { return items_[index]; }

 private:
  std::array<Kept, Most + 1> items_{};
  std::size_t count_ = 0;
};

bool is_pair_in_json(Json value, Coordinates& pair) {
  simdjson::dom::array list;
  if (value.get(list) != simdjson::SUCCESS || list.size() != 2) return false;
  auto item = list.begin();
  const std::optional<std::int64_t> row = integer_in(*item);
  const std::optional<std::int64_t> column = integer_in(*++item);
  pair = {row.value_or(0), column.value_or(0)};
  return row && column;
}

// The first letter tells most names apart, without a call.
bool is_among(std::span<const std::string_view> names, std::string_view name) {
  return !name.empty() && std::ranges::any_of(names, [&](std::string_view each) {
    return each.size() == name.size() && each[0] == name[0] && each == name;
  });
}

}  // namespace

Symbol sign_named(std::string_view word) {
  static constexpr std::array<std::string_view, 6> equal{"=",     "==",     "eq",
                                                         "equal", "equals", "same"};
  static constexpr std::array<std::string_view, 9> different{
      "x", "×", "!=", "≠", "diff", "different", "opposite", "notequal", "notequals"};
  const std::string plain = plain_name(word);
  if (is_among(equal, plain)) return Symbol::zero;
  return is_among(different, plain) ? Symbol::one : Symbol::none;
}

// What one item of a list says.
struct SignReader::Item {
  // A number in an object counts only under a known key.
  [[gnu::noinline]] void add(const Value& value, const std::string* key, int depth) {
    constexpr int deepest = 2;
    if (const std::optional<std::int64_t> number = integer_in(value)) {
      if (key == nullptr) numbers.add(*number);
      for (std::size_t i = 0; key != nullptr && i < keyed.size(); ++i) {
        if (is_among(keys_of_numbers[i], *key)) keyed[i] = number;
      }
    } else if (const auto end = depth > 0 ? coordinates_in(value) : std::nullopt) {
      ends.add(*end);
    } else if (value.is_list()) {
      if (depth == deepest || value.size() > longest) return;
      value.all_items([&](const auto& each) {
        add_item(each, depth + 1);
        return true;
      });
    } else if (const Symbol sign = sign_in(value, key != nullptr ? std::string_view(*key) : "");
               sign != Symbol::none) {
      (value.is_text() ? words : truths) |= sign == Symbol::one ? 2U : 1U;
    } else if (depth < deepest) {
      value.for_each_member([&](std::string_view name, const Value& member) {
        const std::string plain = plain_name(name);
        add(member, &plain, depth + 1);
      });
    }
  }

  void add_item(const Datum& item, int depth) { add(Value(item), nullptr, depth); }
  // The usual ones need no Value.
  void add_item(Json item, int depth) {
    if (Coordinates end{}; is_pair_in_json(item, end)) return ends.add(end);
    if (std::string_view word;
        item.get(word) == simdjson::SUCCESS && (word == "=" || word == "x")) {
      words |= word == "x" ? 2U : 1U;
      return;
    }
    add(Value(item), nullptr, depth);
  }

  void add_whole(const Datum& item) { add(Value(item), nullptr, 0); }
  [[gnu::flatten]] void add_whole(Json item) {
    simdjson::dom::array list;
    if (item.get(list) != simdjson::SUCCESS || list.size() > longest)
      return add(Value(item), nullptr, 0);
    for (const Json each : list) add_item(each, 1);
  }

  // Counted from 0. Nothing unless there are just two.
  std::optional<std::array<Coordinates, 2>> two_ends(Size size, int origin) {
    const auto has = [&](int first, int end) {
      return std::all_of(&keyed[first], keyed.data() + end,
                         [](auto each) { return each.has_value(); });
    };
    const int first = has(0, 4) ? 0 : 4;
    for (int i = first; ends.empty() && (first == 0 || has(4, 6)) && i < (first == 0 ? 4 : 6); ++i)
      numbers.add(*keyed[i]);
    if (ends.empty() && numbers.size() == 2) {
      const auto at = [&](std::int64_t index) {
        return Coordinates{(index - origin) / size.columns, (index - origin) % size.columns};
      };
      return std::array{at(numbers[0]), at(numbers[1])};
    }
    if (numbers.size() % 2 != 0 || 2 * ends.size() + numbers.size() != 4) return std::nullopt;
    for (std::size_t i = 0; i < numbers.size(); i += 2) ends.add({numbers[i], numbers[i + 1]});
    const auto at = [&](Coordinates end) {
      return Coordinates{end.row - origin, end.column - origin};
    };
    return std::array{at(ends[0]), at(ends[1])};
  }

  // Two ends and a sign, as a list.
  static constexpr std::size_t longest = 5;

  FirstFew<Coordinates, 2> ends;
  FirstFew<std::int64_t, 4> numbers;
  std::array<std::optional<std::int64_t>, keys_of_numbers.size()> keyed;
  // A bit for each sign that it names. Beside a word, a truth is about something else.
  unsigned words = 0;
  unsigned truths = 0;
};

void SignReader::start(Size size, int origin) {
  size_ = size;
  origin_ = origin;
  signs_.clear();
}

bool SignReader::fail(std::string_view why, const Value& value) {
  fault_ = why;
  at_fault_ = value;
  return false;
}

std::string SignReader::problem() const {
  constexpr std::size_t longest = 100;
  std::string storage;
  return fmt::format("{} {}", in_quotes(at_fault_.spelt(storage), longest), fault_);
}

[[gnu::flatten]] std::string_view SignReader::add_sign(Item& item, Symbol usual) {
  const auto ends = item.two_ends(size_, origin_);
  if (!ends) return "is not two cells and a sign. Write [[row, column], [row, column], \"=\"].";
  unsigned named = item.words != 0 || usual != Symbol::none ? item.words : item.truths;
  if (usual != Symbol::none) named |= usual == Symbol::one ? 2U : 1U;
  if (named != 1 && named != 2) return "does not name one sign. Write = or x.";
  const auto [a, b] = *ends;
  if (std::min({a.row, a.column, b.row, b.column}) < 0 || std::max(a.row, b.row) >= size_.rows ||
      std::max(a.column, b.column) >= size_.columns)
    return origin_ == 0 ? "has an end outside the grid, whose rows and columns count from 0."
                        : "has an end outside the grid, whose rows and columns count from 1.";
  if (std::abs(a.row - b.row) + std::abs(a.column - b.column) != 1)
    return "joins cells that are not neighbours.";
  signs_.push_back(
      {{static_cast<int>(std::min(a.row, b.row)), static_cast<int>(std::min(a.column, b.column))},
       a.row == b.row ? 0 : 1,
       named == 2});
  return {};
}

bool SignReader::read_items(const Value& list, Symbol usual) {
  if (!list.is_list())
    return fail(
        "is not a list of signs, a list of ends for one sign, or one of two matrices that fit the "
        "grid.",
        list);
  return list.all_items([&](const auto& each) {
    Item item;
    item.add_whole(each);
    const std::string_view fault = add_sign(item, usual);
    return fault.empty() || fail(fault, Value(each));
  });
}

bool SignReader::has_shape(const Value& list, int part) const {
  const std::size_t rows = size_.rows - part;
  const std::size_t columns = size_.columns - 1 + part;
  return list.is_list() && list.size() == rows && list.all_items([&](const auto& each) {
    const Value row(each);
    return row.is_list() ? row.size() == columns && !row.item(0).is_list()
                         : row.is_text() && count_characters(row.text) == columns;
  });
}

bool SignReader::read_matrix(const Value& list, int part) {
  Cell cell{-1, 0};
  const auto add = [&](const auto& each) {
    const Value entry(each);
    const Symbol sign = sign_in(entry);
    if (sign != Symbol::none) signs_.push_back({cell, part, sign == Symbol::one});
    ++cell.column;
    return sign != Symbol::none || is_no_sign(entry) ||
           fail("is in a matrix, but is no sign. Write =, x, or null for none.", entry);
  };
  return list.all_items([&](const auto& each) {
    const Value row(each);
    cell = {cell.row + 1, 0};
    for (std::string_view rest = row.text; !rest.empty();) {
      if (!add(take_character(rest))) return false;
    }
    return row.is_text() || row.all_items(add);
  });
}

bool SignReader::read(const Value& value, Size size, int origin, std::string_view field) {
  start(size, origin);
  if (const Symbol sign = sign_named(field); sign != Symbol::none) return read_items(value, sign);
  std::array<Value, 2> two;
  std::size_t count = value.is_list() ? value.size() : 0;
  if (count == two.size()) two = {value.item(0), value.item(1)};
  // Arrow gives every record the keys of all.
  value.for_each_member([&](std::string_view name, const Value& member) {
    if (member.present && count++ < two.size() && sign_named(name) == Symbol::none)
      two[count - 1] = member;
  });
  for (const int right : {0, 1}) {
    if (count == two.size() && has_shape(two[right], 0) && has_shape(two[1 - right], 1))
      return read_matrix(two[right], 0) && read_matrix(two[1 - right], 1);
  }
  if (!value.is_object()) return read_items(value, Symbol::none);
  bool is_read = true;
  value.for_each_member([&](std::string_view name, const Value& member) {
    is_read = is_read && (!member.present || read_items(member, sign_named(name)));
  });
  return is_read;
}

bool SignReader::holds_signs(const Value& value, Size size) {
  return (read(value, size, 0) || read(value, size, 1)) && !signs_.empty();
}

bool SignReader::is_two_ends(const Value& item, Size size) {
  Item found;
  found.add(item, nullptr, 0);

  for (const int origin : {0, 1}) {
    start(size, origin);
    for (const Symbol usual : {Symbol::zero, Symbol::one}) {
      if (Item copy = found; add_sign(copy, usual).empty()) return true;
    }
  }
  return false;
}

bool SignReader::is_matrix_below_cells(const Value& list, Size size) {
  start(size, 0);
  return has_shape(list, 1) && read_matrix(list, 1);
}

}  // namespace gridsieve
